//! What each game's reading of its levels gives, and the helpers that they share.

use regent_rules::Ruleset;
use regent_rules::formula::{Formulas, Scale};

/// A key, a label, and the value for one player in one era.
pub type Figure = (&'static str, &'static str, Option<f64>);

/// One game's reading of its levels.
pub trait Reading {
    /// The rules to make the [`Formulas`] from.
    fn rules(&self) -> &Ruleset;

    fn figures(&self, formulas: Formulas, scale: Scale) -> Vec<Figure>;

    /// The advantages that are in no level's fields.
    fn unlisted(&self) -> Vec<String>;
}

pub fn amount(value: i32) -> Option<f64> {
    Some(value.into())
}

/// To a tenth of a percent.
pub fn percent_of(value: i32, plain: i32) -> Option<f64> {
    (plain > 0).then(|| (1000.0 * f64::from(value) / f64::from(plain)).round() / 10.0)
}

/// The percent of the listed hut results that are of some kind.
pub fn huts(formulas: &Formulas, is_wanted: fn(&regent_rules::Goody) -> bool) -> Option<f64> {
    let results = &formulas.own.own.goodies;
    percent_of(
        results.iter().filter(|&&id| is_wanted(&formulas.rules.goodies[id])).count() as i32,
        results.len() as i32,
    )
}
