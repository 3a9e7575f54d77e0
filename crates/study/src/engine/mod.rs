//! What plays the games, and where a batch of them is played.

mod batch;
mod civ4;
mod executor;
mod freeciv;
mod interface;
mod launch;
mod process;
mod program;
mod reasons;
mod recorder;
mod regent;
mod scored;
mod threads;
mod usage;

pub use batch::{Batch, LostGame};
pub use civ4::Civ4;
pub(crate) use civ4::{check_charges, other_values};
pub use executor::{Cluster, Executor, work};
pub use freeciv::Freeciv;
pub(crate) use interface::recompile;
pub use interface::{Engine, OwnedSetup, Setup, Stop};
pub use process::Scratch;
pub use program::Program;
pub(crate) use regent::play_out;
pub use regent::{Regent, RegentWithHoldings, RegentWithReasons, RegentWithUsage};
pub use threads::in_parallel;
