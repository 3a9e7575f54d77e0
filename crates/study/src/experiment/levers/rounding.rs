//! Round numbers for costs.

use std::sync::Arc;

const STEPS: [i32; 7] = [1, 5, 10, 50, 100, 500, 1000];
/// How often a step can be made finer.
pub const REFINEMENTS: usize = 3;

#[derive(Clone, Debug)]
pub enum Rounding {
    /// To 5 from 100 up, to 10 from 1,000 and to 100 from 10,000.
    Plain,
    /// To a multiple of 5, as Caveman2Cosmos keeps its globals.
    Fives,
    /// As round as those of these sorted costs that are of the same size, and at least as round as `Plain`.
    Like(Arc<[i32]>),
}

impl Rounding {
    pub fn like(costs: impl IntoIterator<Item = i32>) -> Self {
        let mut costs: Vec<i32> = costs.into_iter().filter(|&cost| cost > 0).collect();
        costs.sort_unstable();
        Self::Like(costs.into())
    }

    /// What a cost of that size is a multiple of. Each refinement takes the next smaller step.
    pub fn step(&self, cost: f64, refinements: usize) -> f64 {
        let plain = match cost {
            20.0.. if matches!(self, Self::Fives) => 5,
            ..100.0 => 1,
            ..1_000.0 => 5,
            ..10_000.0 => 10,
            _ => 100,
        };
        let Self::Like(costs) = self else { return plain.into() };
        STEPS[usual_step(costs, cost).saturating_sub(refinements)].max(plain).into()
    }
}

/// The place in [`STEPS`] of the largest that divides three quarters of the costs nearest to `cost`.
fn usual_step(sorted: &[i32], cost: f64) -> usize {
    const NEIGHBOURS: usize = 8;
    const LEAST_STEPS_IN_A_COST: f64 = 4.0;
    let above = sorted.partition_point(|&own| f64::from(own) < cost);
    let end = (above + NEIGHBOURS / 2).max(NEIGHBOURS).min(sorted.len());
    let near = &sorted[end.saturating_sub(NEIGHBOURS)..end];
    let is_usual = |&step: &i32| {
        let multiples = near.iter().filter(|&own| own % step == 0).count();
        f64::from(step) * LEAST_STEPS_IN_A_COST <= cost && 4 * multiples >= 3 * near.len()
    };
    STEPS.iter().rposition(is_usual).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::Rounding;

    #[test]
    fn the_step_is_that_of_the_mods_costs_of_the_same_size() {
        let cheap = [30, 40, 70, 70, 90, 110, 110, 130];
        let dear = [1100, 1300, 1300, 1700, 1900, 2300, 2700, 2950];
        let rounding = Rounding::like(cheap.into_iter().chain(dear));
        assert_eq!([33.0, 75.0, 1850.0, 30_000.0].map(|cost| rounding.step(cost, 0)), [5.0, 10.0, 100.0, 100.0]);
        assert_eq!([1, 2, 3].map(|refinements| rounding.step(1850.0, refinements)), [50.0, 10.0, 10.0]);
        assert_eq!([77.0, 333.0].map(|cost| Rounding::like([37, 141, 412]).step(cost, 0)), [1.0, 5.0]);
    }
}
