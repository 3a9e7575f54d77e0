//! `regent compare`: what a change to the rules does.

mod sides;

pub use sides::load_against;

use super::batch::{BatchFlags, MOST_GAMES};
use super::engine::EngineFlags;
use super::text;
use crate::console::Console;
use crate::flags::tolerance;
use crate::outcome::{Outcome, Verdict};
use clap::{Args, value_parser};
use regent_game::VictoryKind;
use regent_rules::Fault;
use regent_study::analysis::compare::{Check, Comparison, Contender, Measure, Question, compare};
use regent_study::engine::{Engine, Regent};
use regent_study::experiment::{Experiment, Job, KnobStudy};
use regent_study::setup::era_to_reach;
use sides::{Plan, Side};
use std::path::PathBuf;

#[derive(Args)]
#[command(group = clap::ArgGroup::new("other").required(true).multiple(true).args(["against", "changes", "sweep"]))]
pub struct Compare {
    /// The baseline: another folder or file, a built-in, or a git revision of --rules
    #[arg(long, value_name = "PATH|REVISION")]
    against: Option<String>,
    /// A change to try: a key as for --set, option=NAME, or a flag of the table such as level=deity; repeatable
    #[arg(long = "change", value_name = "KEY=VALUE")]
    changes: Vec<String>,
    /// Try each of several values, and draw the response
    #[arg(long, value_name = "KEY=A,B,C")]
    sweep: Option<String>,
    /// Exit with status 1 on such a change: changed, 'medieval>5', '|arrival|>5%' or 'wars<-2'; repeatable
    #[arg(long = "fail-if", value_name = "CHECK")]
    checks: Vec<String>,
    /// The most pairs of games to play, for each value of a sweep
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u64).range(1..=MOST_GAMES))]
    games: u64,
    /// An arrival is settled once its change is known to so many percent of it, or to a third of the change
    #[arg(long, value_name = "PERCENT", default_value_t = 3.0, value_parser = tolerance)]
    precision: f64,
    /// Stop each game once its players have entered this era, and compare the arrivals alone
    #[arg(long, value_name = "ERA")]
    until: Option<String>,
    /// Print the summary for a pull request in place of the text, or write it to a file
    #[arg(long, value_name = "FILE", num_args = 0..=1)]
    markdown: Option<Option<PathBuf>>,
    #[command(flatten)]
    batch: BatchFlags,
    #[command(flatten)]
    engine: EngineFlags,
}

impl Compare {
    pub fn run(self, console: Console) -> Outcome {
        let plan = Plan::new(&self)?;
        let who = self.batch.who()?;
        if let Some(dialect) = self.engine.dialect()? {
            let (mut baseline, variants) = plan.knobs(dialect)?;
            let question = self.question(&plan, &baseline.label, |measure, name| match measure {
                Measure::Victory => Ok(name.into()),
                _ => Ok(KnobStudy::milestone(dialect, name)?.1),
            })?;
            let contenders = contenders(&variants);
            baseline.study.job = Job::compare(&experiments(&contenders), question.until.clone(), who);
            return self.play(console, &baseline.study, &contenders, &question, &*self.engine.start(who)?);
        }
        let (mut baseline, variants) = plan.rules(console)?;
        let question = self.question(&plan, &baseline.label, |measure, name| match measure {
            Measure::Victory => Ok(VictoryKind::find(name)?.name().into()),
            _ => {
                let reach = |side: &Side<regent_study::experiment::Study>| {
                    let rules = &side.study.compiled.rules;
                    era_to_reach(rules, &side.study.settings, name).map(|era| rules.eras[era].name.clone())
                };
                variants.iter().try_fold(reach(&baseline)?, |_, variant| reach(variant))
            }
        })?;
        let contenders = contenders(&variants);
        baseline.study.job = Job::compare(&experiments(&contenders), question.until.clone(), who);
        self.play(console, &baseline.study, &contenders, &question, &Regent)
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

    fn play(
        &self,
        console: Console,
        baseline: &dyn Experiment,
        contenders: &[Contender],
        question: &Question,
        engine: &dyn Engine,
    ) -> Outcome {
        let comment = self.markdown.as_ref().and_then(Option::as_deref);
        comment.map(Comparison::check_markdown_file).transpose()?;
        if let [only] = contenders {
            console.note(text::preview(&only.differences));
        }
        let played = self.batch.play(console, baseline, engine, |run| compare(run, contenders, question))?;
        let Some((findings, folder)) = played else { return Ok(Verdict::Done) };
        let Some(comparison) = &findings.comparison else { return Ok(Verdict::Done) };
        if let Some(path) = comment {
            // The run may have written a file of that name since.
            Comparison::check_markdown_file(path)?;
            regent_formats::store::write(path, comparison.markdown(&findings).as_bytes())?;
        }
        super::batch::answer(console, &findings, &folder, || match self.markdown {
            Some(None) => comparison.markdown(&findings),
            _ => text::findings(&findings, &folder),
        })?;
        Ok(if comparison.failed { Verdict::Missed } else { Verdict::Done })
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
