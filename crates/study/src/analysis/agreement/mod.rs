//! Simulated games held against summaries of games of the real Civ4 code.

mod arrival;
mod response;
mod set;

pub use response::{RealEdit, Response};
pub use set::{Figure, RealSet, Topic, arrival_error};
