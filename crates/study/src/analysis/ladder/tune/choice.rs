//! The ladder that a fitted response expects to do best.
//!
//! One coarse field cannot make a fine step, but several together can. So each level is first put on the path through
//! the ladder as it was, where that has the wanted height; and then one or two values at a time are moved at random,
//! for as long as that brings the criteria nearer without straying far from the path.

use super::criteria::Criteria;
use super::grid::{Grid, Rows};
use super::response::Response;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

const TRIES_FOR_EACH_LEVEL: usize = 2500;
/// The costs of doubt and of a field's squared distance from the path, beside that of a squared miss.
const DOUBT: f64 = 0.5;
const STRAYING: f64 = 0.3;
/// By how much a move may raise the cost at first. This falls to 0.
const FIRST_SLACK: f64 = 0.05;

pub struct Chooser<'c> {
    grid: &'c Grid,
    criteria: &'c Criteria,
    response: &'c Response,
    /// The positions on the path at which each level would have its wanted height.
    path: Vec<Vec<f64>>,
}

/// A ladder, and what is expected of each level.
#[derive(Clone)]
pub struct Forecast {
    pub rows: Rows,
    pub heights: Vec<f64>,
    variances: Vec<f64>,
    strayings: Vec<f64>,
}

pub fn point(grid: &Grid, level: usize, row: &[i32]) -> Vec<f64> {
    let mut point = grid.positions(row);
    point.push(level as f64 / (grid.levels.len() - 1) as f64);
    point
}

pub fn below(random: &mut SplitMix64, count: usize) -> usize {
    (random.next_u64() % count as u64) as usize
}

impl<'c> Chooser<'c> {
    /// The path leads through the rows of `start`, and on past its ends.
    pub fn new(grid: &'c Grid, criteria: &'c Criteria, response: &'c Response, start: &Rows) -> Self {
        const STOPS: i32 = 16;
        let last = start.len() - 1;
        let stations = start.iter().map(|row| grid.positions(row)).collect::<Vec<_>>();
        let along = |place: f64| -> Vec<f64> {
            let from = (place.max(0.0) as usize).min(last - 1);
            let ends = stations[from].iter().zip(&stations[from + 1]);
            ends.map(|(one, other)| one + (other - one) * (place - from as f64)).collect()
        };
        let heights: Vec<f64> = (0..=last).map(|level| response.at(&point(grid, level, &start[level])).0).collect();
        let on_path = |(level, wanted): (usize, f64)| {
            let own = point(grid, level, &start[level]);
            let stop = |stop: i32| {
                let place = f64::from(stop) / f64::from(STOPS);
                let mut point = own.clone();
                let fields = point.iter_mut().zip(along(place)).zip(&grid.fields);
                fields.filter(|(_, field)| field.movable[level]).for_each(|((own, moved), _)| *own = moved);
                // A tie goes to the place that is nearer to the level's own.
                ((response.at(&point).0 - wanted).abs() + 0.001 * (place - level as f64).abs(), point)
            };
            let stops = (-3 * STOPS..=(last as i32 + 3) * STOPS).map(stop);
            stops.min_by(|one, other| one.0.total_cmp(&other.0)).map_or(own.clone(), |(_, point)| point)
        };
        Self {
            grid,
            criteria,
            response,
            path: criteria.wanted(&heights).into_iter().enumerate().map(on_path).collect(),
        }
    }

    pub fn forecast(&self, rows: Rows) -> Forecast {
        let blank = vec![0.0; rows.len()];
        let mut forecast = Forecast { rows, heights: blank.clone(), variances: blank.clone(), strayings: blank };
        (0..forecast.rows.len()).for_each(|level| self.reckon(&mut forecast, level));
        forecast
    }

    fn reckon(&self, forecast: &mut Forecast, level: usize) {
        let point = point(self.grid, level, &forecast.rows[level]);
        (forecast.heights[level], forecast.variances[level]) = self.response.at(&point);
        forecast.strayings[level] = point.iter().zip(&self.path[level]).map(|(own, path)| (own - path).powi(2)).sum();
    }

    fn cost(&self, Forecast { heights, variances, strayings, .. }: &Forecast) -> f64 {
        self.criteria.misses(heights).map(|miss| miss * miss).sum::<f64>()
            + DOUBT * self.criteria.variances(heights, variances).sum::<f64>()
            + STRAYING * strayings.iter().sum::<f64>()
    }

    pub fn worst_miss(&self, forecast: &Forecast) -> f64 {
        self.criteria.misses(&forecast.heights).fold(0.0, f64::max)
    }

    fn rounded_path(&self, mut rows: Rows) -> Rows {
        for (level, row) in rows.iter_mut().enumerate() {
            for (place, field) in self.grid.fields.iter().enumerate().filter(|(_, field)| field.movable[level]) {
                row[place] = field.values[field.nearest(self.path[level][place])];
            }
        }
        self.grid.ordered(rows)
    }

    pub fn best(&self, present: &Rows) -> Forecast {
        let [present, fresh] = [present.clone(), self.rounded_path(present.clone())].map(|rows| self.forecast(rows));
        let mut now = if self.cost(&fresh) < self.cost(&present) { fresh } else { present };
        let free: Vec<usize> = (0..now.rows.len()).filter(|&level| self.criteria.free[level]).collect();
        let mut best = now.clone();
        let mut random = SplitMix64::seed_from_u64(1);
        let tries = TRIES_FOR_EACH_LEVEL * free.len();
        for done in 0..tries {
            let next = self.nudged(&now, free[done % free.len()], &mut random);
            let slack = FIRST_SLACK * (1.0 - 1.25 * done as f64 / tries as f64).max(0.0);
            if self.cost(&next) < self.cost(&now) + slack {
                now = next;
            }
            if self.cost(&now) < self.cost(&best) {
                best = now.clone();
            }
        }
        best
    }

    /// With up to three of one level's values moved, most by a single notch.
    fn nudged(&self, from: &Forecast, level: usize, random: &mut SplitMix64) -> Forecast {
        let mut next = from.clone();
        for _ in 0..=below(random, 3) {
            let place = below(random, self.grid.fields.len());
            let field = &self.grid.fields[place];
            let now = field.nearest(field.position(next.rows[level][place]));
            let notches = if below(random, 2) == 0 { 1 } else { 1 + below(random, 1 + field.values.len() / 4) };
            let moved = if below(random, 2) == 0 { now.saturating_sub(notches) } else { now + notches };
            self.grid.set(&mut next.rows, level, place, field.values[moved.min(field.values.len() - 1)]);
        }
        for level in 0..from.rows.len() {
            if next.rows[level] != from.rows[level] {
                self.reckon(&mut next, level);
            }
        }
        next
    }
}
