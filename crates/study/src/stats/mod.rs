//! Statistics as pure functions of numbers. Games are independent; the players of one game are not.

mod confidence;
mod descriptive;
mod estimate;
mod gain;
mod histogram;
mod looks;
pub mod paired;
mod running_mean;
mod survival;
mod tally;
mod waits;

pub use confidence::Confidence;
pub(crate) use descriptive::dot;
pub use descriptive::{mean, quantile, share, slope, variance};
pub(crate) use estimate::around;
pub use estimate::{Estimate, rounded};
pub use gain::{Gain, SeatPair};
pub(crate) use histogram::Histogram;
pub use looks::looks;
pub(crate) use running_mean::RunningMean;
pub use survival::{Survival, Wait};
pub use tally::{Count, Tally, holm_bar, pooled_median};
pub(crate) use waits::Waits;
