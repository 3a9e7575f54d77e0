//! The rules of Caveman2Cosmos on food, wild units and properties.

use super::chain::{define, field, given};
use super::formulas::PLAIN_GROWTH;
use super::{Formulas, Trace, narrow, percent};
use crate::tables::{Grant, Spawn, UnitType};

/// What the rate of a spawn on one landmass depends on.
#[derive(Clone, Copy, Debug)]
pub struct SpawnFactors {
    /// The tiles that fit it in the whole world.
    pub fitting_tiles: i32,
    /// In percent of the landmass.
    pub fitting_percent: i32,
    /// `None` for land on which no civilization has a city.
    pub owned_percent: Option<i32>,
    pub raging: bool,
}

/// A factor on the growth threshold after one more percentage.
pub fn compounded(factor: i32, modifier: i32) -> i32 {
    super::raised(factor, modifier).min(1000 * PLAIN_GROWTH)
}

/// A property's value after a turn. The decay is taken halfway through the turn's other changes.
pub fn property_after(value: i32, change: i32, decay_percent: i32) -> i32 {
    const MOST: i32 = 10_000_000;
    let decay = percent(value.saturating_add(change / 2), decay_percent);
    value.saturating_add(change).saturating_sub(decay).clamp(-MOST, MOST)
}

/// A chance of which each further part counts half as much as the part before, from 50 on.
pub fn tapered(chance: i32) -> i32 {
    let (mut kept, mut rest, mut span) = (0, chance, 50);
    while rest > span {
        (kept, rest, span) = (kept + span, (rest - span) / 2, span / 2);
    }
    kept + rest
}

impl<T: Trace> Formulas<'_, T> {
    /// The chance that an animal attacks what stands beside it.
    pub fn animal_attack_percent(&self, animal: &UnitType, level: i32, hit_points: i32) -> i32 {
        let by_level = self.game.barbarians.animal_attack_percent;
        match animal.faction {
            Some(_) => percent(percent(animal.aggression + level - 1, hit_points), by_level).saturating_mul(10),
            None => by_level,
        }
    }
    /// What so many of a city's citizens eat.
    #[inline]
    pub fn food_eaten(&self, eaters: i32, population: i32) -> i32 {
        let each = self.from(define(self.rules.defines.food_per_population, "FOOD_CONSUMPTION_PER_POPULATION"));
        let eaters = given("citizens who eat", eaters);
        if !self.rules.systems.rising_appetite {
            return each.times(eaters).end();
        }
        let tenths =
            each.times(given("in tenths", 10)).plus(given("one for each citizen past the first", population - 1));
        tenths.times(eaters).over(given("back from tenths", 10)).end()
    }

    /// The part of a surplus that is lost.
    #[inline]
    pub fn food_wasted(&self, surplus: i32, population: i32) -> i32 {
        /// Past this, each further food is as good as lost.
        const MOST_SUMMED: i32 = 2000;
        let Some(wastage) = self.rules.pacing.wastage else { return 0 };
        let excess = surplus - percent(self.untraced().food_eaten(population, population), wastage.safe_percent);
        let factor = f64::from(wastage.growth_factor) / 1000.0;
        let lost = |place: i32| (1.0 - factor) * factor * f64::from(place) / (1.0 + factor * f64::from(place));
        let sum: f64 = (1..=excess.min(MOST_SUMMED)).map(lost).sum();
        (sum + f64::from((excess - MOST_SUMMED).max(0)) * lost(MOST_SUMMED)) as i32
    }

    /// A tile that fits gets the unit with a chance of 1 in this, each turn.
    pub fn spawn_one_in(&self, spawn: &Spawn, factors: SpawnFactors) -> i32 {
        let on_one = 100 * i64::from(spawn.turns);
        let on_all = i64::from(spawn.global_turns) * i64::from(factors.fitting_tiles);
        let hundredths = match (on_one, on_all) {
            (0, turns) | (turns, 0) => turns,
            _ => (i128::from(on_one) * i128::from(on_all) / i128::from(on_one + on_all)) as i64,
        };
        let train = self.speed.scales.train;
        let turns = self
            .from(given("its turns, in hundredths", narrow(hundredths)))
            .pct_if(!spawn.ignores_speed, given("(the speed's iTrainPercent + 666) / 3", (i64::from(train) + 666) / 3))
            .pct(given("its civilization's iSpawnRateModifier", spawn.owner_modifier).modifier())
            .over(field("its define", spawn.rate_percent, &spawn.name, "rateOverrideDefineName"))
            .over(given("raging barbarians", 1 + i32::from(factors.raging)))
            .pct(given("50 + the percent of the landmass that fits", 50 + factors.fitting_percent));
        match factors.owned_percent {
            None => turns.times(given("no city is there", 10)),
            Some(owned) => {
                turns.times(given("percent", 100)).over(given("100 + twice the percent owned", 100 + 2 * owned))
            }
        }
        .at_least(1)
        .end()
    }

    pub fn granted(&self, grant: &Grant, roll: i32) -> i32 {
        percent(grant.amount.saturating_add(roll), grant.adaptation.map_or(100, |which| self.speed.adaptations[which]))
    }
}
