//! Plays pairs of games until every answer is settled or the budget is spent.

use super::check::{Check, CheckResult};
use super::difference::Difference;
use super::measure::{Readings, Scope};
use super::outcome::{Baseline, Compared, Comparison};
use super::subjects::{Edited, SubjectChange};
use super::sweep::{Response, Sweep};
use crate::analysis::pairs::Pairs;
use crate::analysis::result::StudyResult;
use crate::analysis::summary::{Sample, Summary};
use crate::engine::Stop;
use crate::experiment::{Experiment, Job, StoredSide};
use crate::run::Run;
use crate::setup::MeasuredSeats;
use crate::stats::{self, Confidence, Estimate, looks};
use regent_rules::Fault;

const RISK: f64 = 0.05;

/// What a comparison is asked.
#[derive(Clone)]
pub struct Question {
    /// What to call the run's own rules.
    pub baseline: String,
    pub who: MeasuredSeats,
    pub until: Option<String>,
    /// The most pairs for each variant.
    pub budget: u64,
    /// In percent of an arrival. See [`Change::is_settled`].
    pub precision: f64,
    pub checks: Vec<Check>,
    /// The key, and its value in each variant.
    pub sweep: Option<(String, Vec<String>)>,
}

/// Rules to hold against the baseline.
pub struct Contender<'a> {
    pub label: String,
    pub experiment: &'a dyn Experiment,
    pub differences: Vec<Difference>,
    pub edited: Vec<Edited>,
}

impl Job {
    pub fn compare(contenders: &[Contender], until: Option<String>, who: MeasuredSeats) -> Self {
        let sides = contenders.iter().map(|contender| StoredSide::of(contender.experiment)).collect();
        let owned = Edited::owned(contenders.iter().flat_map(|contender| &contender.edited));
        let owners = owned.into_iter().map(|edited| edited.owners).collect();
        Self::Compare { sides, who: until.is_some().then_some(who), until, owners }
    }
}

pub fn play_pairs(
    run: &mut Run,
    contenders: &[Contender],
    question: &Question,
) -> Result<StudyResult<Comparison>, Fault> {
    let mut variants = Vec::new();
    let mut most = 0;
    let mut games = 0;
    for (side, contender) in (1..).zip(contenders) {
        let (compared, played) = settle(run, side, contender, question, RISK / contenders.len() as f64)?;
        most = most.max(played);
        games += compared.summary.sample;
        variants.push(compared);
    }
    let last = variants.last().ok_or_else(|| Fault::new("there is nothing to compare"))?.summary.clone();
    let baseline =
        Baseline { label: question.baseline.clone(), summary: summary(run, run.experiment(), 0, most, question) };
    games += baseline.summary.sample;
    let comparison = Comparison {
        precision: question.precision,
        settled: variants.iter().all(|variant| variant.settled),
        failed: variants.iter().flat_map(|variant| &variant.checks).any(|check| check.failed),
        sweep: question.sweep.as_ref().map(|(key, values)| sweep(key, values, &variants)),
        subjects: variants.last().map(|variant| variant.subjects.clone()).unwrap_or_default(),
        baseline,
        variants,
    };
    let other_trusts = contenders.iter().filter_map(|contender| contender.experiment.reliability().trust).collect();
    Ok(StudyResult { other_trusts, ..StudyResult::new(comparison, question.who, games, last) })
}

/// Plays one variant and the baseline until a look settles every answer. Also returns the seeds that it took.
fn settle(
    run: &mut Run,
    side: usize,
    contender: &Contender,
    question: &Question,
    risk: f64,
) -> Result<(Compared, u64), Fault> {
    let sides = [run.variant(Vec::new())?, run.side(side, contender.experiment)?];
    let stop = Stop { era: question.until.as_deref(), who: question.who, turn: None };
    let is_same = StoredSide::of(run.experiment()) == StoredSide::of(contender.experiment);
    let mut looks = looks(question.budget, risk).into_iter().peekable();
    loop {
        let look = looks.next().expect("the last look ends the loop");
        for (variant, label) in sides.iter().zip([&question.baseline, &contender.label]) {
            run.play(variant, 0..look.games, stop, label)?;
        }
        let pairs = Pairs::new(&run.games(0..look.games), &run.games_of(side, 0..look.games));
        let scope = scope(&pairs, run.experiment(), contender, question);
        let readings = Readings::new(&pairs, &scope);
        let changes = readings.changes(look.risk);
        let (alike, subjects) = (readings.alike, SubjectChange::list(&contender.edited, &readings.usages, &changes));
        drop(readings);
        let checks: Vec<CheckResult> = question.checks.iter().map(|check| check.judge(&changes)).collect();
        let is_precise = changes.iter().all(|change| change.is_settled(question.precision));
        let settled = (is_same && alike == pairs.len())
            || (pairs.len() > 1 && is_precise && checks.iter().all(|check| check.settled));
        if settled || looks.peek().is_none() {
            let compared = Compared {
                label: contender.label.clone(),
                rules_hash: contender.experiment.rules_hash(),
                differences: contender.differences.clone(),
                pairs: pairs.len(),
                alike,
                summary: summary(run, contender.experiment, side, look.games, question),
                subjects,
                settled,
                changes,
                simulated: Vec::new(),
                checks,
            };
            return Ok((compared, look.games));
        }
    }
}

fn scope(pairs: &Pairs, baseline: &dyn Experiment, contender: &Contender, question: &Question) -> Scope {
    let experiments = [baseline, contender.experiment];
    let games = pairs.games();
    let [milestones, shared] = experiments.map(|experiment| experiment.milestones(&games, question.until.as_deref()));
    let named = question.checks.iter().filter_map(Check::milestone).map(String::from);
    let mut milestones: Vec<String> = milestones.into_iter().filter(|name| shared.contains(name)).collect();
    milestones.extend(named.filter(|name| !shared.contains(name)));
    let wars = experiments[0].tells_wars(&games);
    Scope {
        who: question.who,
        milestones,
        whole_games: question.until.is_none(),
        wars,
        owned: Edited::owned(&contender.edited),
    }
}

fn summary(run: &Run, experiment: &dyn Experiment, side: usize, games: u64, question: &Question) -> Summary {
    let games = &run.games_of(side, 0..games);
    Summary::new(
        Sample { games, experiment, who: question.who, confidence: Confidence::FIXED },
        question.until.as_deref(),
    )
}

impl StoredSide {
    fn of(experiment: &dyn Experiment) -> Self {
        Self { rules_hash: experiment.rules_hash(), setup: experiment.setup() }
    }
}

fn sweep(key: &str, values: &[String], variants: &[Compared]) -> Sweep {
    let mut sweep = Sweep { key: key.into(), values: values.into(), curves: Vec::new() };
    let numbers = sweep.numbers();
    let longest = variants.iter().max_by_key(|variant| variant.summary.eras.len());
    for era in longest.into_iter().flat_map(|variant| &variant.summary.eras).map(|era| &era.era) {
        let arrival = |variant: &Compared| {
            variant.summary.eras.iter().find(|own| own.era == *era).map(|own| own.arrival).unwrap_or_default()
        };
        let arrivals: Vec<Estimate> = variants.iter().map(arrival).collect();
        let points = numbers.iter().flatten().zip(&arrivals).filter_map(|(x, y)| Some((x.ln(), y.estimate?.ln())));
        let exponent = stats::slope(&points.collect::<Vec<_>>()).map(stats::rounded);
        if arrivals.iter().any(|arrival| arrival.estimate.is_some()) {
            sweep.curves.push(Response { era: era.clone(), arrivals, exponent });
        }
    }
    sweep
}
