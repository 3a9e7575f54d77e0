//! What a change does: paired games on a baseline and on each variant of it.
//!
//! Every interval of a comparison holds at once with probability 95%, wherever it stops. The risk is shared out among
//! the variants, the [`looks`] and the measures, so two equal rulesets show any change at all in at most 5% of runs.

mod change;
mod check;
mod difference;
mod measure;
mod sweep;

pub use change::{Change, Measure};
pub use check::{Check, CheckResult};
pub use difference::Difference;
pub use measure::{Pairs, Scope};
pub use sweep::{Response, Sweep};

use crate::stats::{Confidence, looks};
use crate::summary::Sample;
use crate::words::counted;
use crate::{Job, KeptSide, Run, Stop, Studied, Subject, Summary, Unplayed, Who};
use regent_rules::Fault;
use serde::{Deserialize, Serialize};

const RISK: f64 = 0.05;

/// What a comparison is asked.
pub struct Question {
    /// What to call the run's own rules.
    pub baseline: String,
    pub who: Who,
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
    pub subject: &'a dyn Subject,
    pub differences: Vec<Difference>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub baseline: Baseline,
    pub variants: Vec<Compared>,
    pub precision: f64,
    /// Whether every answer was settled before the games ran out.
    pub settled: bool,
    /// Whether a check failed.
    pub failed: bool,
    pub sweep: Option<Sweep>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Baseline {
    pub label: String,
    pub summary: Summary,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Compared {
    pub label: String,
    pub rules_hash: String,
    pub differences: Vec<Difference>,
    pub pairs: usize,
    /// The pairs whose two games went alike for every player.
    pub alike: usize,
    pub settled: bool,
    pub changes: Vec<Change>,
    pub checks: Vec<CheckResult>,
    pub summary: Summary,
}

impl Job {
    pub fn compare(variants: &[&dyn Subject], until: Option<String>, who: Who) -> Self {
        let sides = variants.iter().map(|&subject| KeptSide::of(subject)).collect();
        Self::Compare { sides, who: until.is_some().then_some(who), until }
    }
}

pub fn compare(run: &mut Run, contenders: &[Contender], question: &Question) -> Result<Studied<Comparison>, Fault> {
    let mut variants = Vec::new();
    let mut most = 0;
    let mut games = 0;
    for (side, contender) in (1..).zip(contenders) {
        let (compared, played) = settle(run, side, contender, question, RISK / contenders.len() as f64)?;
        most = most.max(played);
        games = games + compared.summary.sample;
        variants.push(compared);
    }
    let last = variants.last().ok_or_else(|| Fault::new("there is nothing to compare"))?.summary.clone();
    let baseline =
        Baseline { label: question.baseline.clone(), summary: summary(run, run.subject(), 0, most, question) };
    games += baseline.summary.sample;
    let comparison = Comparison {
        precision: question.precision,
        settled: variants.iter().all(|variant| variant.settled),
        failed: variants.iter().flat_map(|variant| &variant.checks).any(|check| check.failed),
        sweep: question.sweep.as_ref().map(|(key, values)| Sweep::new(key, values, &variants)),
        baseline,
        variants,
    };
    let other_trusts = contenders.iter().filter_map(|contender| contender.subject.standing().trust).collect();
    Ok(Studied { other_trusts, ..Studied::new(comparison, question.who, games, last) })
}

/// Plays one variant and the baseline until a look settles every answer. Also returns the seeds that it took.
fn settle(
    run: &mut Run,
    side: usize,
    contender: &Contender,
    question: &Question,
    risk: f64,
) -> Result<(Compared, u64), Fault> {
    let sides = [run.variant(Vec::new())?, run.side(side, contender.subject)?];
    let stop = Stop { era: question.until.as_deref(), who: question.who, turn: None };
    let is_same = KeptSide::of(run.subject()) == KeptSide::of(contender.subject);
    let mut looks = looks(question.budget, risk).into_iter().peekable();
    loop {
        let look = looks.next().expect("the last look ends the loop");
        for (variant, label) in sides.iter().zip([&question.baseline, &contender.label]) {
            run.play(variant, 0..look.games, stop, label)?;
        }
        let pairs = Pairs::new(&run.games(0..look.games), &run.games_of(side, 0..look.games));
        let changes = pairs.changes(&scope(&pairs, [run.subject(), contender.subject], question), look.risk);
        let checks: Vec<CheckResult> = question.checks.iter().map(|check| check.judge(&changes)).collect();
        let is_precise = changes.iter().all(|change| change.is_settled(question.precision));
        let settled = (is_same && pairs.alike() == pairs.len())
            || (pairs.len() > 1 && is_precise && checks.iter().all(|check| check.settled));
        if settled || looks.peek().is_none() {
            let compared = Compared {
                label: contender.label.clone(),
                rules_hash: contender.subject.rules_hash(),
                differences: contender.differences.clone(),
                pairs: pairs.len(),
                alike: pairs.alike(),
                summary: summary(run, contender.subject, side, look.games, question),
                settled,
                changes,
                checks,
            };
            return Ok((compared, look.games));
        }
    }
}

fn scope(pairs: &Pairs, subjects: [&dyn Subject; 2], question: &Question) -> Scope {
    let games = pairs.games();
    let [milestones, shared] = subjects.map(|subject| subject.milestones(&games, question.until.as_deref()));
    let named = question.checks.iter().filter_map(Check::milestone).map(String::from);
    let mut milestones: Vec<String> = milestones.into_iter().filter(|name| shared.contains(name)).collect();
    milestones.extend(named.filter(|name| !shared.contains(name)));
    let wars = subjects[0].tells_wars(&games);
    Scope { who: question.who, milestones, whole_games: question.until.is_none(), wars }
}

fn summary(run: &Run, subject: &dyn Subject, side: usize, games: u64, question: &Question) -> Summary {
    let games = &run.games_of(side, 0..games);
    Summary::new(Sample { games, subject, who: question.who, confidence: Confidence::FIXED }, question.until.as_deref())
}

impl Comparison {
    /// Each side's label and figures, the baseline's first.
    pub fn summaries(&self) -> Vec<(&str, &Summary)> {
        let variants = self.variants.iter().map(|variant| (variant.label.as_str(), &variant.summary));
        [(self.baseline.label.as_str(), &self.baseline.summary)].into_iter().chain(variants).collect()
    }

    pub fn headline(&self) -> String {
        let detected = self.variants.iter().flat_map(|variant| &variant.changes).filter(|change| change.detected);
        match (&self.sweep, detected.count()) {
            _ if self.failed => "A check failed".into(),
            _ if self.variants.iter().all(Compared::cannot_show) => "The edit cannot show in these games".into(),
            (Some(sweep), _) => format!("The response to {}", sweep.key),
            (None, 0) => "No detectable change".into(),
            (None, count) => counted(count, "change"),
        }
    }

    /// The differences that the rules say no game can show, and those that no game of any variant met.
    pub(crate) fn unplayed(&self) -> Vec<Unplayed> {
        let none_met = self.variants.iter().all(|variant| variant.alike == variant.pairs);
        let differences =
            self.variants.iter().flat_map(|it| it.differences.iter().map(|difference| (it.pairs, difference)));
        let unplayed = |(pairs, Difference { key, unplayed, why, .. }): (usize, &Difference)| match unplayed
            .clone()
            .zip(why.clone())
        {
            Some((status, why)) => Some(Unplayed { key: key.clone(), status, why }),
            None => none_met.then(|| Unplayed::unmet(key, pairs, false)),
        };
        differences.filter_map(unplayed).collect()
    }

    pub const INTERVALS: &str = "All the intervals hold together with 95% confidence.";
}

impl Compared {
    fn cannot_show(&self) -> bool {
        !self.differences.is_empty()
            && (self.alike == self.pairs || !self.differences.iter().any(Difference::is_played))
    }

    /// How the games ended, and what to do about it.
    pub fn ending(&self) -> String {
        let pairs = counted(self.pairs, "pair");
        match (self.alike == self.pairs, self.settled) {
            (true, _) => format!("In all {pairs} the two games went alike."),
            (false, true) => format!("Every answer was settled in {pairs} of games."),
            (false, false) => format!(
                "The games ran out at {pairs}, before every answer was settled. The same command with more --games \
                 goes on from here."
            ),
        }
    }
}

impl KeptSide {
    fn of(subject: &dyn Subject) -> Self {
        Self { rules_hash: subject.rules_hash(), table: subject.table() }
    }
}
