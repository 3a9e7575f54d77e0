//! Rates and medians of things that each game gives several of.

use super::confidence::Confidence;
use super::descriptive::quantile;
use super::estimate::Estimate;
use statrs::distribution::{ContinuousCDF, Normal};

/// What one game adds to a rate: so many events in so much exposure, which is seats or turns.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Count {
    pub events: f64,
    pub exposure: f64,
}

impl std::iter::Sum for Count {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::default(), |sum, count| Self {
            events: sum.events + count.events,
            exposure: sum.exposure + count.exposure,
        })
    }
}

/// The counts of the games in which something could be counted, each under its game's number, in rising order.
#[derive(Clone, Debug, Default)]
pub struct Tally(Vec<(usize, Count)>);

impl FromIterator<(usize, Count)> for Tally {
    fn from_iter<I: IntoIterator<Item = (usize, Count)>>(games: I) -> Self {
        let mut tally = Self::default();
        games.into_iter().for_each(|(game, count)| tally.add(game, count));
        tally
    }
}

impl Tally {
    pub fn add(&mut self, game: usize, count: Count) {
        self.0.extend((count.exposure > 0.0).then_some((game, count)));
    }

    pub fn games(&self) -> usize {
        self.0.len()
    }

    pub fn total(&self) -> Count {
        self.0.iter().map(|&(_, count)| count).sum()
    }

    /// The variance of the total of events, from how the games scatter about the rate.
    fn variance(&self) -> f64 {
        let total = self.total();
        let games = self.games() as f64;
        let residual = |&(_, count): &(usize, Count)| count.events - count.exposure * total.events / total.exposure;
        self.0.iter().map(|game| residual(game).powi(2)).sum::<f64>() * games / (games - 1.0)
    }

    /// Events for each unit of exposure, with a 95% score interval for counts that scatter at least as Poisson's do.
    /// Unlike Student's it stays above 0, and does not shrink to a point when nothing has happened yet.
    pub fn rate(&self) -> Estimate {
        let Count { events, exposure } = self.total();
        let end = |side: f64| {
            let dispersion = if events > 0.0 { (self.variance() / events).max(1.0) } else { 1.0 };
            let reach = dispersion * Confidence::FIXED.errors(self.games())?.powi(2);
            Some(((events + reach / 2.0 + side * (reach * (events + reach / 4.0)).sqrt()) / exposure).max(0.0))
        };
        Estimate { estimate: (exposure > 0.0).then(|| events / exposure), low: end(-1.0), high: end(1.0) }
    }

    /// The chance that two equal rates would differ as much as these.
    ///
    /// Each game gives one term, so two players of one game are not taken for independent. The terms are measured from
    /// the pooled rate and scaled by their own size, which keeps the far tail honest for rare and skewed counts.
    pub fn p_value(&self, other: &Self) -> Option<f64> {
        let own = self.total();
        let others = other.total();
        let pooled = (own.events + others.events) / (own.exposure + others.exposure);
        let term = |count: Count, total: Count| (count.events - pooled * count.exposure) / total.exposure;
        let mut terms: Vec<(usize, f64)> = self.0.iter().map(|&(game, count)| (game, term(count, own))).collect();
        terms.extend(other.0.iter().map(|&(game, count)| (game, -term(count, others))));
        terms.sort_by_key(|&(game, _)| game);
        let by_game = terms.chunk_by(|a, b| a.0 == b.0).map(|game| game.iter().map(|term| term.1).sum::<f64>());
        let (sum, squares) = by_game.fold((0.0, 0.0), |(sum, squares), term| (sum + term, squares + term * term));
        // Rounding can leave terms of 1e-17 where the rates are the same in every game.
        let differ = (own.events / own.exposure - others.events / others.exposure).abs() > 1e-12;
        let p_value = || if differ { 2.0 * Normal::standard().sf(f64::abs(sum) / f64::sqrt(squares)) } else { 1.0 };
        (self.games().min(other.games()) > 0).then(p_value)
    }
}

/// The largest p-value that Holm's method calls a difference, with a chance of `risk` of calling any falsely.
pub fn holm_bar(p_values: impl Iterator<Item = f64>, risk: f64) -> Option<f64> {
    let mut sorted: Vec<f64> = p_values.collect();
    sorted.sort_by(f64::total_cmp);
    let passed = sorted.iter().enumerate().take_while(|&(place, &p)| p * (sorted.len() - place) as f64 <= risk);
    passed.last().map(|(_, &p)| p)
}

/// The median of all games' values together, with Woodruff's 95% interval.
pub fn pooled_median(games: &[Vec<f64>]) -> Estimate {
    let mut sorted = games.concat();
    sorted.sort_by(f64::total_cmp);
    let Some(median) = quantile(&sorted, 0.5) else { return Estimate::default() };
    let weight = |&value: &f64| f64::from(u8::from(value < median) + u8::from(value <= median)) / 2.0;
    let below = |values: &Vec<f64>| Count { events: values.iter().map(weight).sum(), exposure: values.len() as f64 };
    let tally: Tally = games.iter().map(below).enumerate().collect();
    let end = |side: f64| {
        // A few games can split evenly by luck, but their players are never better than independent.
        let variance = tally.variance().max(sorted.len() as f64 / 4.0);
        let reach = Confidence::FIXED.errors(tally.games())? * variance.sqrt() / sorted.len() as f64;
        quantile(&sorted, (0.5 + side * reach).clamp(0.0, 1.0))
    };
    Estimate { estimate: Some(median), low: end(-1.0), high: end(1.0) }
}
