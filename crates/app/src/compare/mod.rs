//! What a change to the rules does.

mod request;
mod sides;

pub use request::{CompareRequest, USUAL_PRECISION};

use crate::batch::{Played, check_games};
use crate::problem::Problem;
use crate::progress::ProgressSink;
use regent_game::VictoryKind;
use regent_rules::Fault;
use regent_study::analysis::compare::{Check, Comparison, Contender, Measure, Question, play_pairs};
use regent_study::engine::{Engine, Regent};
use regent_study::experiment::{Experiment, Job, KnobStudy, Study};
use regent_study::setup::era_to_reach;
use regent_study::text::words::counted;
use sides::{Plan, Side};

pub fn compare(request: &CompareRequest, progress: &dyn ProgressSink) -> Result<Played, Problem> {
    check_games(request.games)?;
    let plan = Plan::new(request)?;
    let who = request.batch.who()?;
    if let Some(dialect) = request.engine.dialect()? {
        let (mut baseline, variants) = plan.knobs(dialect)?;
        let question = request.question(&plan, &baseline.label, |measure, name| match measure {
            Measure::Victory => Ok(name.into()),
            _ => Ok(KnobStudy::milestone(dialect, name)?.1),
        })?;
        let contenders = contenders(&variants);
        baseline.study.job = Job::compare(&experiments(&contenders), question.until.clone(), who);
        return request.play(progress, &baseline.study, &contenders, &question, &*request.engine.start(who)?);
    }
    let (mut baseline, variants) = plan.rules(progress)?;
    let question = request.question(&plan, &baseline.label, |measure, name| match measure {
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
    baseline.study.job = Job::compare(&experiments(&contenders), question.until.clone(), who);
    request.play(progress, &baseline.study, &contenders, &question, &Regent)
}

impl CompareRequest {
    fn play(
        &self,
        progress: &dyn ProgressSink,
        baseline: &dyn Experiment,
        contenders: &[Contender],
        question: &Question,
        engine: &dyn Engine,
    ) -> Result<Played, Problem> {
        self.markdown_file.as_deref().map(Comparison::check_markdown_file).transpose()?;
        if let [only] = contenders {
            // Said before the first game, so that a wrong command can be stopped.
            let played = only.differences.iter().filter(|difference| difference.is_played()).count();
            let differences = counted(only.differences.len(), "difference");
            progress.note(&format!("The two sides have {differences}; the games play {played}."));
        }
        let played = self.batch.play(progress, baseline, engine, |run| play_pairs(run, contenders, question))?;
        if let (Played::Run(run), Some(path)) = (&played, &self.markdown_file)
            && let Some(comparison) = &run.result.comparison
        {
            // The run may have written a file of that name since the first check.
            Comparison::check_markdown_file(path)?;
            regent_formats::store::write(path, comparison.markdown(&run.result).as_bytes())?;
        }
        Ok(played)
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
            return Err(Fault::new("games that stop at --until tell only arrivals, so that check cannot be made"));
        }
        Ok(Question {
            baseline: baseline.into(),
            who: self.batch.who()?,
            until: self.until.as_deref().map(|era| find(Measure::Arrival, era)).transpose()?,
            budget: self.games,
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
    };
    variants.iter().map(contender).collect()
}

fn experiments<'s>(contenders: &[Contender<'s>]) -> Vec<&'s dyn Experiment> {
    contenders.iter().map(|contender| contender.experiment).collect()
}
