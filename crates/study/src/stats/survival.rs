//! The share of players that have arrived by each turn, when some are not seen to arrive.
//!
//! The curve is Kaplan and Meier's: a player who leaves the sample counts until then. Turns are whole, so the curve is
//! a staircase; quantiles are read from the line through the middles of its steps, which without ties or censoring
//! gives the ordinary median.
//!
//! The median's interval is Woodruff's: the turns at which the curve crosses one half, give or take the error of the
//! curve at the median. That error comes from leaving out one *game* at a time, so it allows for the likeness of the
//! players of a game.

use super::confidence::Confidence;
use super::estimate::Estimate;

/// One player's wait for a milestone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait {
    /// The turn of arrival, or the last turn on which the player could have arrived.
    pub turn: i32,
    pub arrived: bool,
}

#[derive(Clone, Debug)]
pub struct Survival {
    steps: Vec<Step>,
    /// Each step's turn, and the share that had arrived halfway up it.
    middles: Vec<(f64, f64)>,
    arrived_in_the_end: f64,
    games: usize,
    /// The standard error of the curve's height at the median.
    error: f64,
}

#[derive(Clone, Copy, Debug)]
struct Step {
    turn: i32,
    waiting: usize,
    arriving: usize,
}

impl Survival {
    pub fn new(games: &[Vec<Wait>]) -> Self {
        let mut waits: Vec<Wait> = games.concat();
        waits.sort_unstable_by_key(|wait| wait.turn);
        let mut steps = Vec::new();
        let mut waiting = waits.len();
        for same_turn in waits.chunk_by(|a, b| a.turn == b.turn) {
            let arriving = same_turn.iter().filter(|wait| wait.arrived).count();
            steps.extend((arriving > 0).then_some(Step { turn: same_turn[0].turn, waiting, arriving }));
            waiting -= same_turn.len();
        }
        let (middles, arrived_in_the_end) = climb(steps.iter().copied());
        let mut curve = Self { steps, middles, arrived_in_the_end, games: games.len(), error: 0.0 };
        // A few games can agree by chance, so the error is never taken as less than that of independent players.
        curve.error = curve.jackknife_error(games).max(0.5 / (waits.len().max(1) as f64).sqrt());
        curve
    }

    /// The turn by which that share had arrived, if it ever did.
    pub fn quantile(&self, share: f64) -> Option<f64> {
        turn_at(&self.middles, self.arrived_in_the_end, share)
    }

    pub fn median(&self, confidence: Confidence) -> Estimate {
        let end = |side: f64| self.quantile(0.5 + side * confidence.errors(self.games)? * self.error);
        Estimate { estimate: self.quantile(0.5), low: end(-1.0), high: end(1.0) }
    }

    /// Whether the games show that fewer than half the players arrive while they last.
    pub fn falls_short(&self, confidence: Confidence) -> bool {
        confidence.errors(self.games).is_some_and(|errors| self.arrived_in_the_end + errors * self.error < 0.5)
    }

    /// The median's standard error as a share of the median.
    pub fn relative_error(&self) -> Option<f64> {
        let Estimate { estimate, low, high } = self.median(Confidence::FIXED).map(|turn| turn.max(0.5).ln());
        let half_width = high.map_or(estimate? - low?, |high| (high - low.unwrap_or(high)) / 2.0);
        Some(half_width / Confidence::FIXED.errors(self.games)?)
    }

    fn jackknife_error(&self, games: &[Vec<Wait>]) -> f64 {
        // Where no median is reached, the lower bound comes from the end of the curve.
        let Some(turn) = self.quantile(0.5).or(self.middles.last().map(|&(turn, _)| turn)) else { return 0.0 };
        let height_without = |game: &Vec<Wait>| {
            let steps = self.steps.iter().map(|step| Step {
                waiting: step.waiting - game.iter().filter(|wait| wait.turn >= step.turn).count(),
                arriving: step.arriving - game.iter().filter(|wait| wait.arrived && wait.turn == step.turn).count(),
                ..*step
            });
            interpolate(climb(steps).0.into_iter(), turn).unwrap_or(0.0)
        };
        let heights: Vec<f64> = games.iter().map(height_without).collect();
        let count = heights.len() as f64;
        let mean = heights.iter().sum::<f64>() / count;
        (heights.iter().map(|height| (height - mean).powi(2)).sum::<f64>() * (count - 1.0) / count).sqrt()
    }
}

/// Games in a form that gives the median of any resample of them in one pass.
pub(super) struct Resampler(Vec<(usize, Wait)>);

impl Resampler {
    pub fn new(games: impl Iterator<Item = Vec<Wait>>) -> Self {
        let numbered = games.enumerate().flat_map(|(game, waits)| waits.into_iter().map(move |wait| (game, wait)));
        let mut waits: Vec<_> = numbered.collect();
        waits.sort_unstable_by_key(|(_, wait)| wait.turn);
        Self(waits)
    }

    /// With so many copies of each game.
    pub fn median(&self, copies: &[usize]) -> Option<f64> {
        let mut waiting: usize = self.0.iter().map(|&(game, _)| copies[game]).sum();
        let steps = self.0.chunk_by(|a, b| a.1.turn == b.1.turn).map(|same_turn| {
            let arriving = same_turn.iter().filter(|(_, wait)| wait.arrived).map(|&(game, _)| copies[game]).sum();
            let step = Step { turn: same_turn[0].1.turn, waiting, arriving };
            waiting -= same_turn.iter().map(|&(game, _)| copies[game]).sum::<usize>();
            step
        });
        let (middles, arrived_in_the_end) = climb(steps.filter(|step| step.arriving > 0));
        turn_at(&middles, arrived_in_the_end, 0.5)
    }
}

fn turn_at(middles: &[(f64, f64)], arrived_in_the_end: f64, share: f64) -> Option<f64> {
    const SLACK: f64 = 1e-9;
    if share <= 0.0 || share > arrived_in_the_end + SLACK {
        return None;
    }
    interpolate(middles.iter().map(|&(turn, share)| (share, turn)), share)
}

/// The middle of each step, and the height after the last.
fn climb(steps: impl Iterator<Item = Step>) -> (Vec<(f64, f64)>, f64) {
    let mut arrived = 0.0;
    let middle = |step: Step| {
        let rise = (1.0 - arrived) * step.arriving as f64 / step.waiting.max(1) as f64;
        arrived += rise;
        (f64::from(step.turn), arrived - rise / 2.0)
    };
    (steps.map(middle).collect(), arrived)
}

/// The line through points in rising order of x, which is level before the first and after the last.
fn interpolate(mut points: impl Iterator<Item = (f64, f64)>, x: f64) -> Option<f64> {
    let mut before = points.next()?;
    for after in points {
        if x <= before.0 {
            break;
        }
        if x < after.0 {
            return Some(before.1 + (after.1 - before.1) * (x - before.0) / (after.0 - before.0));
        }
        before = after;
    }
    Some(before.1)
}
