//! The exact chance that each city becomes holy.

use super::chain::define;
use super::{Chance, Formulas, Trace};

/// No game rolls a larger die for it, and each side is tried.
const MOST_SIDES: i32 = 10_000;

#[derive(Clone, Copy, Debug)]
pub struct HolyCandidate {
    pub population: i32,
    pub religions: i32,
    pub is_capital: bool,
}

impl<T: Trace> Formulas<'_, T> {
    /// In the order of the city list, whose first wins a tie. `None` if there are too many rolls to count.
    pub fn holy_city_odds(&self, cities: &[HolyCandidate]) -> Option<Vec<Chance>> {
        let sides = self.from(define(self.rules.defines.holy_city_rand, "FOUND_RELIGION_CITY_RAND")).at_least(1).end();
        let all_rolls = (sides as u128).checked_pow(cities.len() as u32).filter(|_| sides <= MOST_SIDES)?;
        let untraced = self.untraced();
        // A score never falls as the roll rises, so each city's scores come sorted.
        let scores_of = |city: &HolyCandidate| {
            let score = |roll| untraced.holy_city_score(city.population, roll, city.religions, city.is_capital);
            (0..sides).map(score).collect::<Vec<_>>()
        };
        let scores: Vec<Vec<i32>> = cities.iter().map(scores_of).collect();
        let wins = |place: usize, own: i32| {
            let beaten = |(other, theirs): (usize, &Vec<i32>)| {
                theirs.partition_point(|&score| score < own || (score == own && other > place)) as u128
            };
            scores.iter().enumerate().filter(|&(other, _)| other != place).map(beaten).product::<u128>()
        };
        let chance = |place: usize| Chance::reduced(scores[place].iter().map(|&own| wins(place, own)).sum(), all_rolls);
        Some((0..cities.len()).map(chance).collect())
    }
}
