//! How far the levers may go before the rules stop being the same game.

use std::ops::RangeInclusive;

#[derive(Debug)]
pub struct Limits {
    /// Costs stay between 1 / this and this times what they were.
    pub most_factor: f64,
    pub gaps: Vec<Gap>,
}

/// How far apart the positions of two neighbouring levers may be.
#[derive(Debug)]
pub struct Gap {
    pub earlier: usize,
    pub later: usize,
    pub most: f64,
}

impl Default for Limits {
    /// For percentages, which scale many costs alike.
    fn default() -> Self {
        Self { most_factor: 10.0, gaps: Vec::new() }
    }
}

impl Limits {
    /// Where a lever may stand, with the earlier ones where they are.
    pub fn range(&self, lever: usize, positions: &[f64]) -> RangeInclusive<f64> {
        let most = self.most_factor.ln();
        let Some(gap) = self.gaps.iter().find(|gap| gap.later == lever) else { return -most..=most };
        let earlier = positions[gap.earlier];
        (earlier - gap.most).clamp(-most, most)..=(earlier + gap.most).clamp(-most, most)
    }

    pub fn clamp(&self, position: f64, lever: usize, positions: &[f64]) -> f64 {
        let range = self.range(lever, positions);
        position.clamp(*range.start(), *range.end())
    }

    /// The earlier lever that holds this one back, unless it stands at the most factor.
    pub fn held_by(&self, lever: usize, positions: &[f64]) -> Option<usize> {
        let gap = self.gaps.iter().find(|gap| gap.later == lever)?;
        (positions[lever].abs() < self.most_factor.ln()).then_some(gap.earlier)
    }
}
