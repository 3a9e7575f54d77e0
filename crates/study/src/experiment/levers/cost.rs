//! One value that a calibration may edit.

use super::rounding::Rounding;
use crate::stats::dot;
use regent_rules::Source;
use regent_rules::source::{Edit, Origin};

#[derive(Clone, Debug)]
pub struct Cost {
    pub key: String,
    pub old: i32,
    pub rounding: Rounding,
    pub scaling: Scaling,
    /// The power of a factor that it takes: a half if the game applies it twice.
    pub power: f64,
    /// It is never edited, and only limits the costs before and after it in the tree.
    pub is_fixed: bool,
}

/// How a cost follows the levers.
#[derive(Clone, Debug, Default)]
pub struct Scaling {
    /// The lever that it is listed under. A cost past the last target has none.
    pub lever: Option<usize>,
    /// How much of each lever's position it takes.
    pub weights: Vec<f64>,
    /// How far that sum is then moved back towards 0.
    pub fade: f64,
}

impl Scaling {
    pub fn of_one_lever(lever: usize) -> Self {
        let weights = (0..=lever).map(|other| f64::from(other == lever)).collect();
        Self { lever: Some(lever), weights, fade: 0.0 }
    }

    pub fn weight(&self, lever: usize) -> f64 {
        self.weights.get(lever).copied().unwrap_or(0.0)
    }

    pub fn factor(&self, positions: &[f64]) -> f64 {
        let position = dot(&self.weights, positions);
        (position - position.clamp(-self.fade, self.fade)).exp()
    }
}

/// A record's type for its own cost, and otherwise the key.
pub fn cost_name(key: &str) -> &str {
    key.trim_end_matches(".iCost").trim_end_matches(".cost").trim_end_matches(".Cost")
}

impl Cost {
    pub fn new(key: String, old: i32, rounding: Rounding, scaling: Scaling) -> Self {
        Self { key, old, rounding, scaling, power: 1.0, is_fixed: false }
    }

    /// A cost of 0 or less means something else than a price, and one given by `--set` was chosen by the user.
    pub fn at(source: &Source, key: String, rounding: Rounding, scaling: Scaling) -> Option<Self> {
        let node = source.get(&key).ok().filter(|node| node.origin == Origin::File)?;
        node.text.parse().ok().filter(|&old| old > 0).map(|old| Self::new(key, old, rounding, scaling))
    }

    pub fn fixed(old: i32) -> Self {
        Self { is_fixed: true, ..Self::new(String::new(), old, Rounding::Plain, Scaling::default()) }
    }

    pub fn name(&self) -> String {
        cost_name(&self.key).into()
    }

    /// The nearest round number, or the old cost if that is nearer.
    pub fn rounded(&self, exact: f64, refinements: usize) -> f64 {
        let old = f64::from(self.old);
        let step = self.rounding.step(exact, refinements);
        let round = ((exact / step).round() * step).max(1.0);
        if (old - exact).abs() <= (round - exact).abs() || round > i32::MAX.into() { old } else { round }
    }

    /// The least round number from `least` up, or the old cost if that comes first.
    pub fn rounded_up(&self, least: f64, refinements: usize) -> f64 {
        let old = f64::from(self.old);
        let step = self.rounding.step(least, refinements);
        let round = (least / step).ceil() * step;
        if (least..round).contains(&old) { old } else { round }
    }

    pub fn edit(&self, new: f64) -> Option<Edit> {
        let new = new as i32;
        (new != self.old).then(|| Edit { key: self.key.clone(), old: self.old, new })
    }
}
