//! Which value to play next, from the noisy readings so far.
//!
//! From the first value it halves or doubles until the worth has passed its target, and then interpolates. It keeps no
//! state, so a resumed run asks for the same games.

use std::collections::BTreeMap;

/// How far it goes each way, in halvings or doublings.
const MOST_STEPS: usize = 8;
/// A value is worse than the first beyond noise at so many standard errors.
const CLEARLY: f64 = 3.0;

#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub value: i32,
    /// The worth less its target.
    pub gap: f64,
    pub error: f64,
}

pub struct Search<'v> {
    start: i32,
    /// Whether a higher value is likely to be worth less. The readings overrule it.
    is_a_cost: bool,
    tolerance: f64,
    is_valid: &'v dyn Fn(i32) -> bool,
}

impl<'v> Search<'v> {
    pub fn new(key: &str, start: i32, tolerance: f64, is_valid: &'v dyn Fn(i32) -> bool) -> Self {
        let field = key.split('.').nth(1).unwrap_or_default().to_lowercase();
        let is_a_cost = ["cost", "upkeep", "maintenance", "threshold"].iter().any(|word| field.contains(word));
        Self { start, is_a_cost, tolerance, is_valid }
    }

    /// A value that has a reading already is one to confirm.
    pub fn next(&self, readings: &[Reading]) -> i32 {
        let pooled = pooled(readings);
        let Some(&first) = pooled.get(&self.start) else { return self.start };
        let latest = readings.last().map_or(first, |last| pooled[&last.value]);
        let was_chosen = readings.len() == 1 || readings.iter().filter(|it| it.value == latest.value).count() > 1;
        if was_chosen && latest.gap.abs() <= self.tolerance / 2.0 {
            return latest.value;
        }
        let likely_way = if (first.gap > 0.0) == self.is_a_cost { 1 } else { -1 };
        let found = [likely_way, -likely_way].into_iter().find_map(|way| self.along(way, first, &pooled));
        found.or_else(|| Self::nearest(readings)).unwrap_or(self.start)
    }

    /// The value that is likely to miss least.
    pub fn nearest(readings: &[Reading]) -> Option<i32> {
        let miss = |it: &Reading| it.gap.hypot(it.error);
        pooled(readings).into_values().min_by(|one, other| miss(one).total_cmp(&miss(other))).map(|it| it.value)
    }

    /// `None` if the target does not lie that way.
    fn along(&self, way: i32, first: Reading, pooled: &BTreeMap<i32, Reading>) -> Option<i32> {
        let distance = |it: &Reading| i64::from(way) * (i64::from(it.value) - i64::from(self.start));
        let mut path: Vec<Reading> = pooled.values().copied().filter(|it| distance(it) >= 0).collect();
        path.sort_by_key(distance);
        // It aims a little short, so that where many values would do it takes the smallest edit.
        let left = |it: &Reading| first.gap.signum() * it.gap - self.tolerance / 5.0;
        let fitted = falling(path.iter().map(|it| (left(it), it.error.powi(-2))));
        match fitted.iter().position(|&left| left <= 0.0) {
            Some(0) => Some(self.start),
            Some(past) => {
                let [from, to] = [past - 1, past].map(|place| f64::from(path[place].value).asinh());
                let share = fitted[past - 1] / (fitted[past - 1] - fitted[past]);
                let value =
                    two_digits((from + share * (to - from)).sinh(), path[past - 1].value.abs_diff(path[past].value));
                // A value this near to one that was played would tell nothing new.
                let near = if share < 0.5 { path[past - 1] } else { path[past] };
                let is_near = near.gap.abs() <= self.tolerance / 2.0 && share.min(1.0 - share) < 0.25;
                Some(if is_near || !(self.is_valid)(value) { near.value } else { value })
            }
            None => {
                let last = *path.last()?;
                let is_worse = left(&last) - left(&first) > CLEARLY * last.error.hypot(first.error);
                self.step(last.value, way).filter(|_| !is_worse && path.len() <= MOST_STEPS)
            }
        }
    }

    /// A value below 0 often means something else, so one that starts above 0 stays there. So does a cost of 0.
    fn step(&self, value: i32, way: i32) -> Option<i32> {
        let next = match value.signum() * way {
            0 => way,
            1 => value.checked_mul(2)?,
            _ => value / 2,
        };
        let least = if self.start > 0 { i32::from(self.is_a_cost) } else { i32::MIN };
        (next >= least && (self.is_valid)(next)).then_some(next)
    }
}

/// One reading for each value.
fn pooled(readings: &[Reading]) -> BTreeMap<i32, Reading> {
    let mut pooled: BTreeMap<i32, Reading> = BTreeMap::new();
    for &new in readings {
        let pool = |old: &mut Reading| {
            let [own, other] = [old.error, new.error].map(|error| error.powi(-2));
            *old = Reading {
                gap: (own * old.gap + other * new.gap) / (own + other),
                error: (own + other).powf(-0.5),
                ..new
            };
        };
        pooled.entry(new.value).and_modify(pool).or_insert(new);
    }
    pooled
}

/// The weighted least-squares fit that never rises, by pooling adjacent violators.
fn falling(points: impl Iterator<Item = (f64, f64)>) -> Vec<f64> {
    let mut blocks: Vec<(f64, f64, usize)> = Vec::new();
    for (height, weight) in points {
        let mut block = (height, weight, 1);
        while let Some((height, weight, count)) = blocks.pop_if(|last| last.0 < block.0) {
            block = ((height * weight + block.0 * block.1) / (weight + block.1), weight + block.1, count + block.2);
        }
        blocks.push(block);
    }
    blocks.into_iter().flat_map(|(height, _, count)| std::iter::repeat_n(height, count)).collect()
}

/// A round number, unless the two values around it are too close for one.
fn two_digits(value: f64, span: u32) -> i32 {
    let step = 10_f64.powf(value.abs().max(1.0).log10().floor() - 1.0).max(1.0);
    let step = if f64::from(span) > step { step } else { 1.0 };
    ((value / step).round() * step) as i32
}
