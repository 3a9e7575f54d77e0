//! `regent tune`.

use crate::console::Console;
use crate::flags::BatchFlags;
use crate::outcome::Outcome;
use crate::print::print_played;
use crate::text::findings;
use clap::{ArgGroup, Args, value_parser};
use regent_app::batch::MOST_GAMES;
use regent_app::input::{tolerance, worth};
use regent_app::tune::{TuneRequest, USUAL_BUDGET, USUAL_TOLERANCE, tune};
use regent_study::experiment::WorthTarget;

#[derive(Args)]
#[command(group = ArgGroup::new("target").required(true).args(["worth", "like"]))]
#[command(mut_arg("who", |arg| arg.help("Whose score counts: the AI players', those with a human's handicaps, or with first everyone's")))]
#[command(mut_arg("human_seats", |arg| arg.help("How many players, from the first, get a human's handicaps [default: 0]")))]
pub struct Tune {
    /// The number to tune, as for --set
    #[arg(value_name = "TYPE.FIELD")]
    key: String,
    /// The percent of its final score that a player should gain by having the thing
    #[arg(long, value_name = "PERCENT", allow_hyphen_values = true, value_parser = worth)]
    worth: Option<f64>,
    /// Another thing of the kind, which it should be worth as much as
    #[arg(long, value_name = "TYPE")]
    like: Option<String>,
    /// By how many points the worth may miss
    #[arg(long, value_name = "POINTS", default_value_t = USUAL_TOLERANCE, value_parser = tolerance)]
    tolerance: f64,
    /// The most games to play, the search and the confirmation together
    #[arg(long, value_name = "N", default_value_t = USUAL_BUDGET, value_parser = value_parser!(u64).range(2..=MOST_GAMES))]
    games: u64,
    #[command(flatten)]
    batch: BatchFlags,
}

impl Tune {
    pub fn run(self, console: &Console) -> Outcome {
        let Self { key, worth, like, tolerance, games, batch } = self;
        let target = like.map(WorthTarget::Like).or(worth.map(WorthTarget::Worth)).expect("one of the two is required");
        let request = TuneRequest { key, target, tolerance, games, batch: batch.request() };
        print_played(console, &tune(request, console)?, findings)
    }
}
