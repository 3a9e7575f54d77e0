//! The commands that play batches of games, and those that use a run's folder afterwards.

mod apply;
mod batch;
mod calibrate;
mod compare;
mod engine;
mod layout;
mod observe;
mod progress;
mod replay;
mod shard;
mod simulate;
mod story;
mod text;
mod undo;
mod work;

pub use batch::{BatchFlags, MOST_GAMES, answer, folder, ladder_study};
pub use calibrate::{USUAL_BUDGET, USUAL_TOLERANCE, usual_build_share};
pub use compare::load_against;
pub use layout::Layout;
pub use progress::ProgressDisplay;
pub use text::{findings, not_simulated};

use crate::console::Console;
use crate::outcome::Outcome;
use clap::Subcommand;

#[derive(Subcommand)]
pub enum LabCommand {
    /// Play a batch of games: when the eras arrive, who wins, how many wars there are
    Simulate(simulate::Simulate),
    /// Play paired games on two versions of the rules, and tell what the change does
    Compare(compare::Compare),
    /// Find the costs at which eras arrive on the turns that you name, or even out the levels, and confirm that on fresh games
    Calibrate(Box<calibrate::Calibrate>),
    /// Read real games' logs, or a typed table, into game records
    Observe(observe::Observe),
    /// Write the edits of a calibration or a fitted calendar, or values of your own, into the rule files
    Apply(apply::Apply),
    /// Take back the last apply, byte for byte
    Undo(undo::Undo),
    /// Play a run's game again from the rules that the run kept, and check that it ends the same or tell its story
    Replay(replay::Replay),
    #[command(hide = true)]
    Work(work::Work),
}

impl LabCommand {
    pub fn run(self, console: Console) -> Outcome {
        match self {
            Self::Simulate(command) => command.run(console),
            Self::Compare(command) => command.run(console),
            Self::Calibrate(command) => command.run(console),
            Self::Observe(command) => command.run(console),
            Self::Apply(command) => command.run(console),
            Self::Undo(command) => command.run(console),
            Self::Replay(command) => command.run(console),
            Self::Work(command) => command.run(),
        }
    }
}
