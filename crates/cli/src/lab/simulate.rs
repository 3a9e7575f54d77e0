//! `regent simulate`: one batch on the rules as they are.

use super::batch::{BatchFlags, MOST_GAMES};
use crate::console::Console;
use crate::outcome::{Outcome, Verdict};
use clap::{Args, value_parser};
use regent_study::{Job, era_to_reach, simulate};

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
}

impl Simulate {
    pub fn run(self, console: Console) -> Outcome {
        let (who, mut until) = (self.batch.who()?, None);
        let study = self.batch.study(console, |rules, settings| {
            until = self.until.as_deref().map(|era| era_to_reach(rules, settings, era)).transpose()?;
            Ok(Job::simulate(until.map(|era| rules.eras[era].name.clone()), who, self.reasons))
        })?;
        let findings = self.batch.conduct(console, &study, |run| simulate(run, self.games, who, until))?;
        Ok(if findings.lost.is_empty() { Verdict::Done } else { Verdict::Missed })
    }
}
