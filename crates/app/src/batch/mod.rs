//! What the jobs that keep a run share: their request, and the way from an experiment to a finished run.

mod civ4;
mod engine;
mod knobs;
mod play;
mod played;
mod request;

pub(crate) use civ4::{no_stand_in, on_the_expansion, or_regent};
pub use engine::{EngineKind, EngineRequest};
pub(crate) use knobs::knob_study;
pub use played::{Played, Written};
pub use request::{BatchRequest, ExecutorRequest, MOST_GAMES, Reports};
pub(crate) use request::{check_games, run_folder};
