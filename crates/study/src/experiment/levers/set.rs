//! The levers of one calibration, and the edits that their positions come to.

use super::cost::Cost;
use super::limits::Limits;
use super::order::CostOrder;
use super::rounding::REFINEMENTS;
use crate::experiment::goal::Goal;
use nalgebra::{DMatrix, DVector};
use regent_rules::source::Edit;
use std::collections::BTreeMap;

/// How far rounding may move the mean of a lever's costs, in tolerances.
const MOST_ROUNDING_ERROR: f64 = 0.3;

pub struct Levers {
    pub(super) count: usize,
    pub(super) techs: Vec<Cost>,
    /// The units, buildings and projects that come with the techs, if production costs are to move.
    pub(super) builds: Vec<Cost>,
    pub(super) order: CostOrder,
    pub limits: Limits,
    /// For each tech, how much of each lever's position its price takes.
    pub reach: BTreeMap<String, Vec<f64>>,
    /// Whether the first lever is a global, on top of which the others act.
    pub(super) first_scales_all: bool,
    pub(super) build_share: f64,
    pub(super) rounding_error: f64,
}

impl Levers {
    /// For a search that will not be made.
    pub fn none() -> Self {
        Self::of(0, Vec::new(), Vec::new())
    }

    pub(super) fn of(count: usize, techs: Vec<Cost>, builds: Vec<Cost>) -> Self {
        Self {
            count,
            techs,
            builds,
            order: CostOrder::default(),
            limits: Limits::default(),
            reach: BTreeMap::new(),
            first_scales_all: false,
            build_share: 0.0,
            rounding_error: 0.0,
        }
    }

    pub(super) fn with_goal(self, goal: &Goal) -> Self {
        Self {
            builds: if goal.build_share > 0.0 { self.builds } else { Vec::new() },
            build_share: goal.build_share,
            rounding_error: MOST_ROUNDING_ERROR * goal.tolerance / 100.0,
            ..self
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// All that a patch may edit.
    pub fn costs(&self) -> impl Iterator<Item = &Cost> {
        self.techs.iter().chain(&self.builds).filter(|cost| !cost.is_fixed)
    }

    pub fn techs_of(&self, lever: usize) -> impl Iterator<Item = &Cost> {
        self.techs.iter().filter(move |cost| cost.scaling.lever == Some(lever))
    }

    pub fn builds_of(&self, lever: usize) -> impl Iterator<Item = &Cost> {
        self.builds.iter().filter(move |cost| cost.scaling.lever == Some(lever))
    }

    pub fn can_move(&self, lever: usize) -> bool {
        self.techs_of(lever).next().is_some()
    }

    /// How much of a lever's position is taken by the techs that are researched on the way from one target to the next.
    pub fn hold_on(&self, way: usize, lever: usize) -> f64 {
        let Some(way) = (0..=way).rfind(|&way| self.can_move(way)) else { return 0.0 };
        let total: f64 = self.techs_of(way).map(|cost| f64::from(cost.old)).sum();
        let own: f64 = self.techs_of(way).map(|cost| f64::from(cost.old) * cost.scaling.weight(lever)).sum();
        if lever == 0 && self.first_scales_all { 1.0 } else { own / total }
    }

    pub fn build_factor(&self, tech_factor: f64) -> f64 {
        1.0 + self.build_share * (tech_factor - 1.0)
    }

    pub fn edits(&self, positions: &[f64]) -> Vec<Edit> {
        self.edits_from(&BTreeMap::new(), positions)
    }

    /// With the factors applied to `start`, where it has a cost, and not to the files' value.
    pub fn edits_from(&self, start: &BTreeMap<String, i32>, positions: &[f64]) -> Vec<Edit> {
        let techs = self.techs.iter().zip(self.round_techs(start, positions)).map(|(cost, new)| cost.edit(new));
        let builds = self.builds.iter().map(|cost| {
            let factor = self.build_factor(cost.scaling.factor(positions));
            cost.edit(cost.rounded(value_in(start, cost) * factor.powf(cost.power), 0))
        });
        techs.chain(builds).flatten().collect()
    }

    /// Coarse steps move a lever's costs too far or not far enough. So nearby positions are rounded too, and the one
    /// that lands nearest is taken. Only if none is near enough do the steps get finer.
    fn round_techs(&self, start: &BTreeMap<String, i32>, positions: &[f64]) -> Vec<f64> {
        const TRIES: usize = 12;
        const DAMPING: f64 = 0.5;
        let scaled =
            |cost: &Cost, positions: &[f64]| value_in(start, cost) * cost.scaling.factor(positions).powf(cost.power);
        let mut exact: Vec<f64> = self.techs.iter().map(|cost| scaled(cost, positions)).collect();
        self.order.restore(&mut exact, |_, least| least);
        let mut best = exact.clone();
        let mut least_error = f64::INFINITY;
        for refinements in 0..=REFINEMENTS {
            let mut nearby = positions.to_vec();
            for _ in 0..TRIES {
                let mut round: Vec<f64> =
                    self.techs.iter().map(|it| it.rounded(scaled(it, &nearby), refinements)).collect();
                self.order.restore(&mut round, |place, least| self.techs[place].rounded_up(least, refinements));
                let errors: Vec<f64> =
                    (0..self.count).map(|lever| self.mean_log_ratio(lever, &round, &exact)).collect();
                let error = errors.iter().fold(0.0, |worst, error| error.abs().max(worst));
                if error < least_error {
                    least_error = error;
                    best = round;
                }
                nearby.iter_mut().zip(errors).for_each(|(position, error)| *position -= DAMPING * error);
            }
            if least_error <= self.rounding_error {
                break;
            }
        }
        best
    }

    /// Over a lever's techs, of which a dearer one weighs more.
    fn mean_log_ratio(&self, lever: usize, values: &[f64], others: &[f64]) -> f64 {
        let own = self.techs.iter().enumerate().filter(|(_, cost)| cost.scaling.lever == Some(lever));
        let total: f64 = own.clone().map(|(place, _)| others[place]).sum();
        own.map(|(place, cost)| others[place] / total * (values[place] / others[place]).ln() / cost.power).sum()
    }

    /// The positions that best explain these values of the techs, by least squares in which a dearer tech weighs more.
    pub fn positions_of(&self, values: &BTreeMap<String, i32>) -> Vec<f64> {
        /// Holds a lever without techs at 0.
        const RIDGE: f64 = 1e-9;
        let mut normal = DMatrix::identity(self.count, self.count) * RIDGE;
        let mut moved = DVector::zeros(self.count);
        for cost in self.techs.iter().filter(|cost| cost.scaling.lever.is_some() && cost.scaling.fade == 0.0) {
            let old = f64::from(cost.old);
            let weights = DVector::from_fn(self.count, |lever, _| cost.scaling.weight(lever));
            normal += &weights * weights.transpose() * old;
            moved += weights * old * (value_in(values, cost) / old).ln() / cost.power;
        }
        normal.lu().solve(&moved).map_or(vec![0.0; self.count], |positions| positions.data.into())
    }
}

fn value_in(values: &BTreeMap<String, i32>, cost: &Cost) -> f64 {
    values.get(&cost.key).copied().unwrap_or(cost.old).into()
}

#[cfg(test)]
mod tests {
    use super::Levers;
    use crate::experiment::levers::cost::{Cost, Scaling};
    use crate::experiment::levers::rounding::Rounding;

    /// The four rounds by which Caveman2Cosmos's authors tuned the tech global and two production globals.
    #[test]
    fn the_globals_follow_the_published_rule() {
        let rounds = [
            ([400, 70, 50], 11.05 / 8.25, [535, 90, 65]),
            ([500, 85, 60], 8.95 / 7.5, [595, 100, 70]),
            ([600, 100, 70], 10.0 / 8.4, [715, 115, 80]),
            ([600, 100, 70], 10.0 / 9.2, [650, 110, 75]),
        ];
        for (old, factor, new) in rounds {
            let [tech, builds @ ..] =
                old.map(|old| Cost::new(String::new(), old, Rounding::Fives, Scaling::of_one_lever(0)));
            let levers = Levers { build_share: 0.9, ..Levers::of(1, vec![tech], builds.into()) };
            assert_eq!(levers.edits(&[f64::ln(factor)]).iter().map(|edit| edit.new).collect::<Vec<_>>(), new);
        }
    }
}
