//! `regent simulate`: one batch on the rules as they are.

use super::batch::{BatchFlags, MOST_GAMES};
use super::engine::EngineFlags;
use crate::console::Console;
use crate::outcome::{Outcome, Verdict};
use clap::{Args, value_parser};
use regent_rules::Fault;
use regent_study::analysis::{StudyResult, find_idle_overrides, simulate};
use regent_study::engine::Stop;
use regent_study::experiment::{Job, KnobStudy};
use regent_study::setup::era_to_reach;

#[derive(Args)]
pub struct Simulate {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u64).range(1..=MOST_GAMES))]
    games: u64,
    /// Stop each game once its players have entered this era, which is much faster
    #[arg(long, value_name = "ERA")]
    until: Option<String>,
    /// Keep every decision in games.jsonl, with its reason and the numbers that decided it
    #[arg(long)]
    reasons: bool,
    #[command(flatten)]
    batch: BatchFlags,
    #[command(flatten)]
    engine: EngineFlags,
}

impl Simulate {
    pub fn run(self, console: Console) -> Outcome {
        let who = self.batch.who()?;
        let mut until = None;
        let findings = if let Some(dialect) = self.engine.dialect()? {
            if self.reasons {
                return Err(Fault::new("only Regent's own engine gives --reasons").into());
            }
            until = self.until.as_deref().map(|name| KnobStudy::milestone(dialect, name)).transpose()?.map(|it| it.1);
            let study = self.batch.knob_study(dialect, Job::simulate(until.clone(), who, false))?;
            let engine = self.engine.start(who)?;
            self.batch.conduct_on(console, &study, &*engine, |run| simulate(run, self.games, who, until.as_deref()))?
        } else {
            let study = self.batch.study(console, |rules, settings| {
                let era = self.until.as_deref().map(|era| era_to_reach(rules, settings, era)).transpose()?;
                until = era.map(|era| rules.eras[era].name.clone());
                Ok(Job::simulate(until.clone(), who, self.reasons))
            })?;
            self.batch.conduct(console, &study, |run| {
                let StudyResult { games, summary, other_trusts, .. } =
                    simulate(run, self.games, who, until.as_deref())?;
                let found =
                    find_idle_overrides(run, &study, self.games, Stop { era: until.as_deref(), who, turn: None });
                Ok(StudyResult { found, who, games, summary, other_trusts })
            })?
        };
        Ok(if findings.is_none_or(|found| found.lost.is_empty()) { Verdict::Done } else { Verdict::Missed })
    }
}
