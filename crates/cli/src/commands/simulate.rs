//! `regent simulate`.

use crate::console::Console;
use crate::flags::{BatchFlags, EngineFlags};
use crate::outcome::Outcome;
use crate::print::print_played;
use crate::text::findings;
use clap::{Args, value_parser};
use regent_app::batch::MOST_GAMES;
use regent_app::simulate::{SimulateRequest, USUAL_GAMES, simulate};

#[derive(Args)]
pub struct Simulate {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = USUAL_GAMES, value_parser = value_parser!(u64).range(1..=MOST_GAMES))]
    games: u64,
    /// Stop each game once its players have entered this era, which is much faster
    #[arg(long, value_name = "ERA")]
    until: Option<String>,
    /// Keep the research, wars and deals in games.jsonl, each with its reason and the numbers that decided it
    #[arg(long)]
    reasons: bool,
    #[command(flatten)]
    batch: BatchFlags,
    #[command(flatten)]
    engine: EngineFlags,
}

impl Simulate {
    pub fn run(self, console: &Console) -> Outcome {
        let Self { games, until, reasons, batch, engine } = self;
        let request = SimulateRequest { games, until, reasons, batch: batch.request(), engine: engine.request() };
        print_played(console, &simulate(&request, console)?, findings)
    }
}
