//! `regent balance`.

use crate::console::Console;
use crate::flags::BatchFlags;
use crate::outcome::Outcome;
use crate::print::print_played;
use crate::text::findings;
use clap::{Args, value_parser};
use regent_app::balance::{BalanceRequest, USUAL_GAMES, USUAL_MARGIN, balance};
use regent_app::batch::MOST_GAMES;
use regent_app::input::tolerance;

#[derive(Args)]
#[command(mut_arg("who", |arg| arg.help("Whose score counts: the AI players', those with a human's handicaps, or with first everyone's")))]
#[command(mut_arg("human_seats", |arg| arg.help("How many players, from the first, get a human's handicaps [default: 0]")))]
pub struct Balance {
    /// What to rank: traits, leaders, civilizations, units, buildings, civics, techs, promotions or improvements
    #[arg(long)]
    kind: String,
    /// Measure only these, which takes far fewer games
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    only: Vec<String>,
    /// How many games to play, two on each seed
    #[arg(long, value_name = "N", default_value_t = USUAL_GAMES, value_parser = value_parser!(u64).range(2..=MOST_GAMES))]
    games: u64,
    /// By how many points of worth a strong or a weak thing differs from the typical one
    #[arg(long, value_name = "POINTS", default_value_t = USUAL_MARGIN, value_parser = tolerance)]
    margin: f64,
    #[command(flatten)]
    batch: BatchFlags,
}

impl Balance {
    pub fn run(self, console: &Console) -> Outcome {
        let Self { kind, only, games, margin, batch } = self;
        let request = BalanceRequest { kind, only, games, margin, batch: batch.request() };
        print_played(console, &balance(request, console)?, findings)
    }
}
