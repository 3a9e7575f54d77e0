//! What a tuned ladder must show: each step even, or each level on its target.

use super::{Gauge, Wish};
use crate::ladder::standing::Showings;
use crate::ladder::tuning::{LEAST_STEP, LevelAim};
use crate::stats::{Confidence, rounded};

#[derive(Clone, Copy, Debug)]
enum Claim {
    /// The step from a rung to the next is as large as the mean one between two kept rungs.
    Even {
        from: usize,
        ends: [usize; 2],
    },
    Target {
        rung: usize,
        value: f64,
    },
}

pub struct Claims {
    each: Vec<Claim>,
    pub gauge: Gauge,
    tolerance: f64,
    /// For each rung, whether it may be edited.
    pub free: Vec<bool>,
}

impl Claims {
    pub fn new(wish: &Wish, levels: &[String]) -> Self {
        let place = |name: &String| levels.iter().position(|level| level == name);
        let targets = wish.targets.iter().filter_map(|it| Some((place(&it.level)?, it.value)));
        let is_free = |(rung, name): (usize, &String)| match wish.targets.is_empty() {
            true => rung > 0 && rung + 1 < levels.len() && !wish.kept.contains(name),
            false => targets.clone().any(|(aimed, _)| aimed == rung),
        };
        let free: Vec<bool> = levels.iter().enumerate().map(is_free).collect();
        let kept: Vec<usize> = (0..levels.len()).filter(|&rung| !free[rung] && wish.targets.is_empty()).collect();
        let stretches = kept.windows(2).map(|ends| [ends[0], ends[1]]).filter(|ends| ends[1] > ends[0] + 1);
        let steps = stretches.flat_map(|ends| (ends[0]..ends[1]).map(move |from| Claim::Even { from, ends }));
        let each = steps.chain(targets.map(|(rung, value)| Claim::Target { rung, value })).collect();
        Self { each, gauge: wish.gauge(), tolerance: wish.tolerance, free }
    }

    /// Whether a claim needs a rung's games.
    pub fn needs(&self, rung: usize) -> bool {
        self.each.iter().any(|claim| match *claim {
            Claim::Even { from, .. } => rung == from || rung == from + 1,
            Claim::Target { rung: aimed, .. } => rung == aimed,
        })
    }

    fn even_step([first, last]: [usize; 2], heights: &[f64]) -> f64 {
        (heights[first] - heights[last]) / (last - first) as f64
    }

    /// Whether, of two kept rungs, the later is no harder.
    pub fn has_no_fall(&self, heights: &[f64]) -> bool {
        let is_level = |ends| Self::even_step(ends, heights) < LEAST_STEP;
        self.each.iter().any(|claim| matches!(*claim, Claim::Even { ends, .. } if is_level(ends)))
    }

    /// By how much a claim may miss, in height.
    fn leeway(&self, claim: Claim, heights: &[f64]) -> f64 {
        match claim {
            Claim::Even { ends, .. } => self.tolerance / 100.0 * Self::even_step(ends, heights).max(LEAST_STEP),
            Claim::Target { value, .. } => {
                let [least, most] = self.gauge.band(value, self.tolerance).map(|end| self.gauge.height(end));
                (most - least) / 2.0
            }
        }
    }

    /// The height that each rung should have, given those of the kept ones.
    pub fn wanted(&self, heights: &[f64]) -> Vec<f64> {
        let mut wanted = heights.to_vec();
        for &claim in &self.each {
            match claim {
                Claim::Even { from, ends } => wanted[from + 1] = wanted[from] - Self::even_step(ends, heights),
                Claim::Target { rung, value } => wanted[rung] = self.gauge.height(value),
            }
        }
        wanted
    }

    /// Each claim's miss, as a share of its leeway.
    pub fn misses<'c>(&'c self, heights: &'c [f64]) -> impl Iterator<Item = f64> + 'c {
        self.each.iter().map(move |&claim| {
            let miss = match claim {
                Claim::Even { from, ends } => heights[from] - heights[from + 1] - Self::even_step(ends, heights),
                Claim::Target { rung, value } => heights[rung] - self.gauge.height(value),
            };
            miss.abs() / self.leeway(claim, heights)
        })
    }

    /// Each claim's variance in squared leeways, if the rungs' heights vary independently.
    pub fn variances<'c>(&'c self, heights: &'c [f64], variances: &'c [f64]) -> impl Iterator<Item = f64> + 'c {
        self.each.iter().map(move |&claim| {
            let variance = match claim {
                Claim::Even { from, .. } => variances[from] + variances[from + 1],
                Claim::Target { rung, .. } => variances[rung],
            };
            variance / self.leeway(claim, heights).powi(2)
        })
    }

    pub fn judge(&self, levels: &[String], games: &[Showings], confidence: Confidence) -> Vec<LevelAim> {
        let heights: Vec<f64> = games.iter().map(|games| self.gauge.read(games).0).collect();
        let aim = |&claim: &Claim| {
            let (rung, from, target, after) = match claim {
                Claim::Even { from, ends } => {
                    let size = games[from + 1].log_shift(&games[from], confidence);
                    (from + 1, Some(levels[from].clone()), Self::even_step(ends, &heights).max(LEAST_STEP), size)
                }
                Claim::Target { rung, value } => (rung, None, value, self.gauge.estimate(&games[rung], confidence)),
            };
            let allowed = self.gauge.band(target, self.tolerance);
            LevelAim {
                level: levels[rung].clone(),
                from,
                gauge: self.gauge,
                target: rounded(target),
                allowed: allowed.map(rounded),
                after: after.rounded(),
                within: after.lies_within(allowed[0], allowed[1]),
            }
        };
        self.each.iter().map(aim).collect()
    }
}
