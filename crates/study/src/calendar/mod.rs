//! A calendar held against the eras, and new rows that fit them. No game is played: all of this is exact.

mod arithmetic;
mod checkpoints;
mod eras;
mod fit;
mod folder;
mod historical;
mod lengths;
mod schedule;
mod typed;

pub use checkpoints::{Basis, CalendarOptions, Checkpoint, Plan};
pub use eras::{EraRow, RouteToTech, count_warnings};
pub use fit::{Fit, FittedRow, FittedSpeed, Steps};
pub use historical::HistoricalEra;
pub use schedule::{Milestone, Schedule, TurnDate, targets};
