//! Which costs move for which target, and the patch that comes of moving them.
//!
//! Each target has a *lever*, whose *position* is the logarithm of a factor on the costs that lead to it.

mod choose;
mod cost;
mod knobs;
mod limits;
mod order;
mod percentages;
mod rounding;
mod set;
mod speed;
mod tree;

pub use cost::{Cost, cost_name};
pub use knobs::knob_levers;
pub use set::Levers;
