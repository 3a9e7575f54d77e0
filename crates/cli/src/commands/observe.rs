//! `regent observe`.

use crate::console::Console;
use crate::flags::{BatchFlags, EngineFlags, SeatFlags};
use crate::outcome::Outcome;
use crate::print::print_real_games;
use clap::Args;
use regent_app::input::tolerance;
use regent_app::observe::{ObserveRequest, USUAL_TOLERANCE, observe};
use std::path::PathBuf;

#[derive(Args)]
pub struct Observe {
    /// Logs, tables, or folders that observe wrote. The format is recognised from the content
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Count the players who arrive within --tolerance of this turn, or of this percentage of the game; repeatable
    #[arg(long = "target", value_name = "ERA=TURN")]
    targets: Vec<String>,
    /// The margin around a target, in percent
    #[arg(long, value_name = "PERCENT", default_value_t = USUAL_TOLERANCE, value_parser = tolerance)]
    tolerance: f64,
    #[command(flatten)]
    seats: SeatFlags,
    #[command(flatten)]
    batch: BatchFlags,
    #[command(flatten)]
    engine: EngineFlags,
}

impl Observe {
    pub fn run(self, console: &Console) -> Outcome {
        let Self { files, targets, tolerance, seats, batch, engine } = self;
        let request = ObserveRequest {
            files,
            targets,
            tolerance,
            humans: seats.humans,
            batch: batch.request(),
            engine: engine.request(),
        };
        print_real_games(console, &observe(request, console)?)
    }
}
