//! The parts of a request that many jobs share: which rules to load, and the setup of a game on them.

mod baseline;
mod change;
mod options;
mod percent;
mod rules;
mod setup;

pub(crate) use baseline::{load_against, load_beside, revision_in, with_baseline};
pub use options::engine_options;
pub use percent::{share, tolerance, worth};
pub use rules::{Loaded, read_rules};
pub use setup::{MOST_TURNS, ScaleRequest, SetupRequest};
pub(crate) use setup::{check_start, find_leader};
