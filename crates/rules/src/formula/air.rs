//! Interception, air strikes, nukes and warming.

use super::chain::{Trace, define, given};
use crate::formula::Formulas;
use crate::formula::chain::percent;

/// One side of an interception.
#[derive(Clone, Copy, Debug)]
pub struct Flyer {
    /// Now, in hundredths.
    pub strength: i64,
    /// Its chance to intercept.
    pub interception: i32,
    pub is_aircraft: bool,
}

/// The numbers that hold for a whole interception.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dogfight {
    /// The attacker's chance of winning a round.
    pub attacker_percent: i32,
    pub damage_to_attacker: i32,
    pub damage_to_interceptor: i32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct WarmingFactors {
    pub building_unhealth: i32,
    pub explosions: i32,
    pub tiles: i32,
    pub land_tiles: i32,
    /// Land with a feature that spreads.
    pub wooded_tiles: i32,
}

impl<T: Trace> Formulas<'_, T> {
    pub fn dogfight(&self, attacker: Flyer, interceptor: Flyer) -> Dogfight {
        let defines = &self.rules.defines.air;
        let damage = |by: Flyer| {
            self.from(given("its chance to intercept", by.interception))
                .pct(define(defines.max_damage, "MAX_INTERCEPTION_DAMAGE"))
        };
        Dogfight {
            attacker_percent: self
                .from(given("the attacker's strength", attacker.strength))
                .times(given("percent", 100))
                .over(given("both strengths", attacker.strength.saturating_add(interceptor.strength)))
                .end_as("the attacker's odds in a round"),
            damage_to_attacker: damage(interceptor).end_as("damage to the attacker in a lost round"),
            damage_to_interceptor: match interceptor.is_aircraft {
                true => damage(attacker).end_as("damage to the interceptor in a lost round").max(defines.min_damage),
                false => 0,
            },
        }
    }

    /// Strengths are in hundredths: the attacker's now, and the defender's unhurt.
    pub fn strike_damage(&self, attacker: i64, defender: i64, city_modifier: i32) -> i32 {
        let mean = attacker.saturating_add(defender).saturating_add(1) / 2;
        self.from(define(self.rules.defines.air.strike_damage, "AIR_COMBAT_DAMAGE"))
            .times(given("the attacker's strength + the mean", attacker.saturating_add(mean)))
            .over(given("the defender's strength + the mean", defender.saturating_add(mean)))
            .at_least(1)
            .pct(given("the city's buildings", city_modifier).modifier())
            .end()
    }

    pub fn nuke_interception_percent(&self, interception: i32, evasion: i32) -> i32 {
        self.from(given("the best defence", interception)).pct(given("100 - its evasion", 100 - evasion)).end()
    }

    /// `roll` is the sum of the two dice.
    pub fn nuke_deaths(&self, population: i32, roll: i32, city_modifier: i32) -> i32 {
        self.from(given("population", population))
            .pct(given("NUKE_POPULATION_DEATH_BASE + the roll", self.rules.defines.nukes.death_percent + roll))
            .pct(given("the city's buildings", city_modifier).modifier())
            .at_most(given("all but one", population - 1))
            .at_least(0)
            .end()
    }

    /// The tries at warming in a turn, and the chance of each.
    pub fn warming(&self, world: &WarmingFactors) -> (i32, i32) {
        let defines = &self.rules.defines.nukes;
        let tries = self
            .from(given("buildings' unhealth", world.building_unhealth))
            .times(define(defines.warming_unhealth, "GLOBAL_WARMING_UNHEALTH_WEIGHT"))
            .over(given("all tiles", world.tiles))
            .plus(given("explosions, by their weight", percent(world.explosions, defines.warming_explosions)))
            .end_as("tries");
        let shelter =
            i64::from(defines.warming_forest) * i64::from(world.wooded_tiles) / i64::from(world.land_tiles.max(1));
        let chance = self.from(define(defines.warming_percent, "GLOBAL_WARMING_PROB")).minus(given("woods", shelter));
        (tries, chance.at_least(0).end_as("the chance of each"))
    }
}
