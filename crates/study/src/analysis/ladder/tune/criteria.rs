//! What a tuned ladder must show: each step even, or each level on its target.

use crate::analysis::ladder::result::LevelGames;
use crate::analysis::ladder::tuning::{LEAST_STEP, LevelTargetResult};
use crate::experiment::{LadderGoal, Metric};
use crate::stats::{Confidence, rounded};

#[derive(Clone, Copy, Debug)]
enum Criterion {
    /// The step from a level to the next is as large as the mean one between two kept levels.
    Even {
        from: usize,
        ends: [usize; 2],
    },
    Target {
        index: usize,
        value: f64,
    },
}

pub struct Criteria {
    each: Vec<Criterion>,
    pub metric: Metric,
    tolerance: f64,
    /// For each level, whether it may be edited.
    pub free: Vec<bool>,
}

impl Criteria {
    pub fn new(goal: &LadderGoal, levels: &[String]) -> Self {
        let place = |name: &String| levels.iter().position(|level| level == name);
        let targets = goal.targets.iter().filter_map(|it| Some((place(&it.level)?, it.value)));
        let is_free = |(index, name): (usize, &String)| match goal.targets.is_empty() {
            true => index > 0 && index + 1 < levels.len() && !goal.kept.contains(name),
            false => targets.clone().any(|(aimed, _)| aimed == index),
        };
        let free: Vec<bool> = levels.iter().enumerate().map(is_free).collect();
        let kept: Vec<usize> = (0..levels.len()).filter(|&index| !free[index] && goal.targets.is_empty()).collect();
        let stretches = kept.windows(2).map(|ends| [ends[0], ends[1]]).filter(|ends| ends[1] > ends[0] + 1);
        let steps = stretches.flat_map(|ends| (ends[0]..ends[1]).map(move |from| Criterion::Even { from, ends }));
        let each = steps.chain(targets.map(|(index, value)| Criterion::Target { index, value })).collect();
        Self { each, metric: goal.metric(), tolerance: goal.tolerance, free }
    }

    /// Whether a criterion needs a level's games.
    pub fn needs(&self, index: usize) -> bool {
        self.each.iter().any(|criterion| match *criterion {
            Criterion::Even { from, .. } => index == from || index == from + 1,
            Criterion::Target { index: aimed, .. } => index == aimed,
        })
    }

    fn even_step([first, last]: [usize; 2], heights: &[f64]) -> f64 {
        (heights[first] - heights[last]) / (last - first) as f64
    }

    /// Whether, of two kept levels, the later is no harder.
    pub fn has_no_fall(&self, heights: &[f64]) -> bool {
        let is_level = |ends| Self::even_step(ends, heights) < LEAST_STEP;
        self.each.iter().any(|criterion| matches!(*criterion, Criterion::Even { ends, .. } if is_level(ends)))
    }

    /// By how much a criterion may miss, in height.
    fn leeway(&self, criterion: Criterion, heights: &[f64]) -> f64 {
        match criterion {
            Criterion::Even { ends, .. } => self.tolerance / 100.0 * Self::even_step(ends, heights).max(LEAST_STEP),
            Criterion::Target { value, .. } => {
                let [least, most] = self.metric.band(value, self.tolerance).map(|end| self.metric.height(end));
                (most - least) / 2.0
            }
        }
    }

    /// The height that each level should have, given those of the kept ones.
    pub fn wanted(&self, heights: &[f64]) -> Vec<f64> {
        let mut wanted = heights.to_vec();
        for &criterion in &self.each {
            match criterion {
                Criterion::Even { from, ends } => wanted[from + 1] = wanted[from] - Self::even_step(ends, heights),
                Criterion::Target { index, value } => wanted[index] = self.metric.height(value),
            }
        }
        wanted
    }

    /// Each criterion's miss, as a share of its leeway.
    pub fn misses<'c>(&'c self, heights: &'c [f64]) -> impl Iterator<Item = f64> + 'c {
        self.each.iter().map(move |&criterion| {
            let miss = match criterion {
                Criterion::Even { from, ends } => heights[from] - heights[from + 1] - Self::even_step(ends, heights),
                Criterion::Target { index, value } => heights[index] - self.metric.height(value),
            };
            miss.abs() / self.leeway(criterion, heights)
        })
    }

    /// Each criterion's variance in squared leeways, if the levels' heights vary independently.
    pub fn variances<'c>(&'c self, heights: &'c [f64], variances: &'c [f64]) -> impl Iterator<Item = f64> + 'c {
        self.each.iter().map(move |&criterion| {
            let variance = match criterion {
                Criterion::Even { from, .. } => variances[from] + variances[from + 1],
                Criterion::Target { index, .. } => variances[index],
            };
            variance / self.leeway(criterion, heights).powi(2)
        })
    }

    pub fn judge(&self, levels: &[String], games: &[LevelGames], confidence: Confidence) -> Vec<LevelTargetResult> {
        let heights: Vec<f64> = games.iter().map(|games| self.metric.read(games).0).collect();
        let aim = |&criterion: &Criterion| {
            let (index, from, target, after) = match criterion {
                Criterion::Even { from, ends } => {
                    let size = games[from + 1].log_shift(&games[from], confidence);
                    (from + 1, Some(levels[from].clone()), Self::even_step(ends, &heights).max(LEAST_STEP), size)
                }
                Criterion::Target { index, value } => {
                    (index, None, value, self.metric.estimate(&games[index], confidence))
                }
            };
            let allowed = self.metric.band(target, self.tolerance);
            LevelTargetResult {
                level: levels[index].clone(),
                from,
                metric: self.metric,
                target: rounded(target),
                allowed: allowed.map(rounded),
                after: after.rounded(),
                within: after.lies_within(allowed[0], allowed[1]),
            }
        };
        self.each.iter().map(aim).collect()
    }
}
