//! What the jobs that keep a run share: their request, and the way from an experiment to a finished run.

mod engine;
mod play;
mod played;
mod request;

pub(crate) use engine::knob_study;
pub use engine::{EngineKind, EngineRequest};
pub use played::{Played, Written};
pub use request::{BatchRequest, ExecutorRequest, MOST_GAMES, Reports};
pub(crate) use request::{check_games, run_folder};
