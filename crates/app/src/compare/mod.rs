//! What a change to the rules does.

mod request;
mod showing;
mod sides;

pub use request::{CompareRequest, USUAL_PRECISION};

use crate::batch::{Played, check_games};
use crate::problem::Problem;
use crate::progress::ProgressSink;
use regent_game::VictoryKind;
use regent_rules::Fault;
use regent_study::analysis::StudyResult;
use regent_study::analysis::calibrate::RealCost;
use regent_study::analysis::compare::{Check, Comparison, Contender, Edited, Measure, Question, play_pairs};
use regent_study::engine::{Civ4, Engine, Regent, RegentWithUsage};
use regent_study::experiment::{Experiment, Job, KnobStudy, Study};
use regent_study::run::Run;
use regent_study::setup::era_to_reach;
use regent_study::text::words::counted;
use sides::{Plan, Side};
use std::collections::BTreeSet;

const USUAL_PAIRS: u64 = 200;
/// A few players' scores take more games to measure than the arrivals of all.
const USUAL_PAIRS_FOR_OWNERS: u64 = 600;
const FEW_OWNED: usize = 4;
const USUAL_REAL_PAIRS: u64 = 48;

pub fn compare(request: &CompareRequest, progress: &dyn ProgressSink) -> Result<Played, Problem> {
    request.games.map(check_games).transpose()?;
    let plan = Plan::new(request)?;
    let who = request.batch.who()?;
    if let Some(dialect) = request.engine.dialect()? {
        let (mut baseline, variants) = plan.knobs(dialect)?;
        let question = request.question(&plan, &baseline.label, |measure, name| match measure {
            Measure::Victory => Ok(name.into()),
            _ => Ok(KnobStudy::milestone(dialect, name)?.1),
        })?;
        let contenders = contenders(&variants);
        baseline.study.job = Job::compare(&contenders, question.until.clone(), who);
        let engine = request.engine.start(who)?;
        return request
            .play(progress, &baseline.study, &contenders, &*engine, |run| play_pairs(run, &contenders, &question));
    }
    let ((mut baseline, variants), civ4) = plan.rules(&request.engine.adapt(&request.batch)?, progress)?;
    let mut question = request.question(&plan, &baseline.label, |measure, name| match measure {
        Measure::Victory => Ok(VictoryKind::find(name)?.name().into()),
        _ => {
            let reach = |side: &Side<Study>| {
                let rules = &side.study.compiled.rules;
                era_to_reach(rules, &side.study.settings, name).map(|era| rules.eras[era].name.clone())
            };
            variants.iter().try_fold(reach(&baseline)?, |_, variant| reach(variant))
        }
    })?;
    let contenders = contenders(&variants);
    baseline.study.job = Job::compare(&contenders, question.until.clone(), who);
    let edited = || variants.iter().flat_map(|variant| &variant.edited);
    if request.games.is_none() && civ4.is_none() && (1..=FEW_OWNED).contains(&Edited::owned(edited()).len()) {
        question.budget = USUAL_PAIRS_FOR_OWNERS;
    }
    let counting =
        RegentWithUsage { types: edited().map(|it| it.name.clone()).collect::<BTreeSet<_>>().into_iter().collect() };
    let engine: &dyn Engine = match &civ4 {
        Some(civ4) => civ4,
        None if counting.types.is_empty() => &Regent,
        None => &counting,
    };
    request.play(progress, &baseline.study, &contenders, engine, |run| {
        let simulated =
            request.engine.confirms.then(|| request.simulate(progress, &baseline.study, &variants, &question));
        let simulated = simulated.transpose()?.into_iter().flat_map(|comparison| comparison.variants);
        let mut result = play_pairs(run, &contenders, &question)?;
        for (real, simulated) in result.found.variants.iter_mut().zip(simulated) {
            real.simulated = simulated.changes;
        }
        Ok(result)
    })
}

impl CompareRequest {
    fn play(
        &self,
        progress: &dyn ProgressSink,
        baseline: &dyn Experiment,
        contenders: &[Contender],
        engine: &dyn Engine,
        play: impl FnOnce(&mut Run) -> Result<StudyResult<Comparison>, Fault>,
    ) -> Result<Played, Problem> {
        self.markdown_file.as_deref().map(Comparison::check_markdown_file).transpose()?;
        if let [only] = contenders {
            // Said before the first game, so that a wrong command can be stopped.
            let played = only.differences.iter().filter(|difference| difference.is_played()).count();
            let differences = counted(only.differences.len(), "difference");
            let shown = if played < only.differences.len() {
                format!(", of which the games can show {played}")
            } else {
                String::new()
            };
            progress.note(&format!("The two versions have {differences}{shown}."));
        }
        let played = self.batch.play(progress, baseline, engine, play)?;
        if let (Played::Run(run), Some(path)) = (&played, &self.markdown_file)
            && let Some(comparison) = &run.result.comparison
        {
            // The run may have written a file of that name since the first check.
            Comparison::check_markdown_file(path)?;
            regent_formats::store::write(path, comparison.markdown(&run.result).as_bytes())?;
        }
        Ok(played)
    }

    /// Plays the same comparison on Regent's own engine, and says what the real games will take.
    fn simulate(
        &self,
        progress: &dyn ProgressSink,
        baseline: &Study,
        variants: &[Side<Study>],
        question: &Question,
    ) -> Result<Comparison, Fault> {
        let simulated = |side: &Side<Study>| Side {
            label: side.label.clone(),
            study: Study { mod_copy: None, ..side.study.clone() },
            differences: Vec::new(),
            edited: side.edited.clone(),
        };
        let variants: Vec<_> = variants.iter().map(simulated).collect();
        self.batch.in_simulation(progress, baseline, |run| {
            let result =
                play_pairs(run, &contenders(&variants), &Question { budget: USUAL_PAIRS, ..question.clone() })?;
            let games = question.budget * (variants.len() as u64 + 1);
            let seconds_a_game = Civ4::seconds_for(&run.games(0..USUAL_PAIRS));
            self.batch.announce(progress, "at most", RealCost { games, seconds_a_game });
            Ok(result.found)
        })
    }

    fn question(
        &self,
        plan: &Plan,
        baseline: &str,
        find: impl Fn(Measure, &str) -> Result<String, Fault>,
    ) -> Result<Question, Fault> {
        let check = |text: &String| Check::parse(text, &find).map_err(|fault| fault.in_file("--fail-if", None));
        let checks = self.checks.iter().map(check).collect::<Result<Vec<_>, _>>()?;
        if self.until.is_some() && !checks.iter().all(Check::suits_stopped_games) {
            return Err(Fault::new("games that stop at --until tell only arrivals, so that check cannot be made")
                .hint("leave out --until, or check an era"));
        }
        Ok(Question {
            baseline: baseline.into(),
            who: self.batch.who()?,
            until: self.until.as_deref().map(|era| find(Measure::Arrival, era)).transpose()?,
            budget: self.games.unwrap_or(if self.engine.is_civ4() { USUAL_REAL_PAIRS } else { USUAL_PAIRS }),
            precision: self.precision,
            checks,
            sweep: plan.sweep.clone(),
        })
    }
}

fn contenders<'s, S: Experiment>(variants: &'s [Side<S>]) -> Vec<Contender<'s>> {
    let contender = |side: &'s Side<S>| Contender {
        label: side.label.clone(),
        experiment: &side.study,
        differences: side.differences.clone(),
        edited: side.edited.clone(),
    };
    variants.iter().map(contender).collect()
}
