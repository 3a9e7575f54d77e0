//! Statistics as pure functions of numbers. Games are independent; the players of one game are not.

mod confidence;
mod descriptive;
mod estimate;
mod gain;
mod looks;
pub mod paired;
mod survival;
mod tally;

pub use confidence::Confidence;
pub(crate) use descriptive::dot;
pub use descriptive::{mean, quantile, share, slope, variance};
pub(crate) use estimate::around;
pub use estimate::{Estimate, rounded};
pub use gain::{Gain, SeatPair};
pub use looks::looks;
pub use survival::{Survival, Wait};
pub use tally::{Count, Tally, holm_bar, pooled_median};
