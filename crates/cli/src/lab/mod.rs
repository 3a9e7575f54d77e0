//! The commands that play batches of games.

use crate::console::Console;
use crate::flags::{RulesFlags, TableFlags};
use crate::outcome::{Outcome, Verdict};
use clap::{Args, Subcommand};
use regent_study::{Engine, GameRecord, Regent, Stop};

#[derive(Subcommand)]
pub enum LabCommand {
    /// Play a batch of games
    Simulate(Simulate),
}

impl LabCommand {
    pub fn run(self, console: Console) -> Outcome {
        match self {
            Self::Simulate(command) => command.run(console),
        }
    }
}

#[derive(Args)]
pub struct Simulate {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1)]
    games: u64,
    /// Game i uses seed S + i
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    rules: RulesFlags,
    #[command(flatten)]
    table: TableFlags,
}

impl Simulate {
    fn run(self, console: Console) -> Outcome {
        let rules = self.rules.load(console)?.compiled.rules;
        let settings = self.table.settings(&rules)?;
        let play = |game| Regent.play(&rules, &settings, self.seed.wrapping_add(game), Stop::default());
        let records = (0..self.games).map(play).collect::<Result<Vec<_>, _>>()?;
        let line = |record: &GameRecord| format!("{}\n", serde_json::json!(record));
        console.answer(&records, || records.iter().map(line).collect())?;
        Ok(Verdict::Done)
    }
}
