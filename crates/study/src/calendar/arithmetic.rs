//! A speed's formulas, and shares in percent.

use regent_rules::formula::{Formulas, Role, Scale};
use regent_rules::{EraId, Id, Ruleset, SpeedId};

pub fn formulas(rules: &Ruleset, speed: SpeedId) -> Formulas<'_> {
    Formulas::new(rules, Scale { speed, ..Scale::standard(rules) }, Role::Human, EraId::new(0))
}

/// A share in percent, to so many decimals.
pub fn in_percent(share: f64, decimals: i32) -> f64 {
    let scale = 10_f64.powi(decimals);
    (share * 100.0 * scale).round() / scale
}
