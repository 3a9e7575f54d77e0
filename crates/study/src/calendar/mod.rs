//! A calendar held against the eras, and new rows that fit them. No game is played: all of this is exact.

mod checkpoints;
mod eras;
mod fit;
mod folder;
mod historical;
mod lengths;
mod schedule;
mod typed;

pub use checkpoints::{Basis, Checkpoint, Plan, Wishes};
pub use eras::{EraRow, RouteToTech, count_warnings};
pub use fit::{Fit, FittedRow, FittedSpeed, Steps};
pub use historical::HistoricalEra;
pub use schedule::{Milestone, Schedule, TurnDate, targets};

use regent_rules::formula::{Formulas, Role, Scale};
use regent_rules::{EraId, Id, Ruleset, SpeedId};

fn formulas(rules: &Ruleset, speed: SpeedId) -> Formulas<'_> {
    Formulas::new(rules, Scale { speed, ..Scale::standard(rules) }, Role::Human, EraId::new(0))
}

/// A share in percent, to so many decimals.
fn in_percent(share: f64, decimals: i32) -> f64 {
    let scale = 10_f64.powi(decimals);
    (share * 100.0 * scale).round() / scale
}
