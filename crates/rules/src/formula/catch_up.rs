//! What speeds up the research of a player who is behind: Win for Losing, tech diffusion and its welfare.

use super::chain::{define, given};
use super::{Formulas, Trace};
use crate::ids::Id;

/// A player's cities and population, each beside the largest team's.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub cities: [i32; 2],
    pub population: [i32; 2],
}

/// Who knows a tech, as one player sees it. The three counts are of met teams that know it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spread {
    pub teams_alive: i32,
    pub met: i32,
    /// With open borders, or the player's vassals.
    pub close: i32,
    /// Of the others, those at war with the player, or its master.
    pub hostile: i32,
    pub distant: i32,
}

/// A player's tech score and whole score, each beside the best among itself and those that it has met.
#[derive(Clone, Copy, Debug)]
pub struct Lag {
    pub tech_score: [i32; 2],
    pub score: [i32; 2],
}

impl Spread {
    fn exposure(self) -> f64 {
        let [alive, met, close, hostile, distant] =
            [self.teams_alive.max(1), self.met, self.close, self.hostile, self.distant].map(f64::from);
        let knowing = close + hostile + distant;
        let weight = 2.0 * close + hostile + 0.5 * distant;
        let weight = match 3.0 * knowing {
            thirds if thirds < alive => weight / 100.0,
            thirds if thirds > 2.0 * alive => weight * 3.0,
            _ => weight,
        };
        weight * met / alive
    }

    pub fn is_known(self) -> bool {
        self.exposure() > 0.0
    }
}

/// `amount * base ^ power`, with a half rounded up.
fn decayed(amount: i32, base: f64, power: f64) -> i32 {
    libm::floor(f64::from(amount) * libm::pow(base, power) + 0.5) as i32
}

fn in_percent([own, best]: [i32; 2]) -> i64 {
    if own >= best { 100 } else { 100 * i64::from(own) / i64::from(best.max(1)) }
}

impl<T: Trace> Formulas<'_, T> {
    /// The percentage that Win for Losing adds. There is none in the first era.
    pub fn win_for_losing(&self, size: Size) -> i32 {
        if self.era.index() == 0 {
            return self.from(given("Win for Losing waits for the second era", 0)).end();
        }
        let size = self
            .from(given("cities, in percent of the largest team's", in_percent(size.cities)))
            .plus(given("population, in percent of the largest team's", in_percent(size.population)))
            .over(given("for their mean", 2))
            .subtotal("size");
        self.from(given("the largest team", 100)).minus(size).end_as("Win for Losing")
    }

    pub fn diffusion(&self, spread: Spread) -> i32 {
        let most = self.rules.pacing.diffusion_modifier;
        self.from(define(most, "TECH_DIFFUSION_KNOWN_TEAM_MODIFIER"))
            .minus(given("this times 0.85 to the power of the exposure", decayed(most, 0.85, spread.exposure())))
            .end_as("diffusion")
    }

    /// What diffusion adds for a laggard, on a tech that [`Spread::is_known`].
    pub fn welfare(&self, lag: Lag) -> i32 {
        let pacing = &self.rules.pacing;
        let [own, best] = lag.score;
        let shortfall = self
            .from(define(pacing.welfare_threshold, "TECH_DIFFUSION_WELFARE_THRESHOLD"))
            .minus(given("tech score, in percent of the best", in_percent(lag.tech_score)))
            .end_as("shortfall");
        if shortfall <= 0 || best <= own {
            return self.from(given("no welfare for one who keeps up", 0)).end();
        }
        let left = decayed(pacing.welfare_modifier, 0.98, shortfall.into());
        self.from(define(pacing.welfare_modifier, "TECH_DIFFUSION_WELFARE_MODIFIER"))
            .minus(given("this times 0.98 to the power of the shortfall", left))
            .times(given("the best score", best))
            .over(given("its own score", own))
            .end_as("welfare")
    }
}
