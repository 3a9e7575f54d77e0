//! Whipping, buying and drafting.

use super::chain::{define, field, given};
use super::{Formulas, Trace, percent, raised};
use crate::ids::{HurryId, UnitTypeId};

/// The price of finishing a city's order at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hurrying {
    pub gold: i32,
    pub citizens: i32,
    /// What the order gains; a whip can give more than it needs.
    pub hammers: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft {
    pub citizens: i32,
    pub min_population: i32,
    pub anger_turns: i32,
}

fn ceil_div(value: i64, divisor: i64) -> i32 {
    let divisor = divisor.max(1);
    ((value + divisor - 1) / divisor).clamp(0, i32::MAX.into()) as i32
}

impl<T: Trace> Formulas<'_, T> {
    /// `modifiers` are the item's own and the player's; `hammer_percent` is what the city's hammers count for on it.
    pub fn hurrying(
        &self,
        hurry: HurryId,
        remaining: i32,
        fresh: bool,
        modifiers: [i32; 2],
        hammer_percent: i32,
    ) -> Hurrying {
        let hurry = &self.rules.hurries[hurry];
        let newness = if fresh { self.rules.defines.new_hurry_modifier } else { 0 };
        let price_percent = [modifiers[0], newness, modifiers[1]].into_iter().fold(100, raised).max(1);
        let need = i64::from(ceil_div(i64::from(remaining) * i64::from(price_percent), 100));
        let per_citizen = self.stored_overflow(hurry.hammers_per_citizen, self.speed.hurry_percent);
        let gold = ceil_div(need * i64::from(hurry.gold_per_hammer), 1);
        if per_citizen <= 0 {
            return Hurrying { gold, citizens: 0, hammers: remaining };
        }
        let unmodified = ceil_div(need * need, percent(need as i32, hammer_percent).into());
        let citizens = ceil_div(unmodified.into(), per_citizen.into()).max(1);
        let hammers =
            self.stored_overflow(percent(citizens.saturating_mul(per_citizen), hammer_percent), price_percent);
        Hurrying { gold, citizens, hammers: hammers.max(remaining) }
    }

    pub fn whip_anger_turns(&self) -> i32 {
        self.anger_turns(self.rules.defines.whip_anger_turns, "HURRY_ANGER_DIVISOR")
    }

    pub fn draft_anger_turns(&self) -> i32 {
        self.anger_turns(self.rules.defines.draft_anger_turns, "CONSCRIPT_ANGER_DIVISOR")
    }

    pub fn defiance_anger_turns(&self) -> i32 {
        self.anger_turns(self.rules.defines.defiance.anger_turns, "DEFY_RESOLUTION_ANGER_DIVISOR")
    }

    fn anger_turns(&self, turns: i32, name: &'static str) -> i32 {
        let speed = self.of_speed(self.speed.anger_percent, "iHurryConscriptAngerPercent");
        self.from(define(turns, name)).pct(speed).at_least(1).end_as("turns of anger")
    }

    pub fn draft(&self, unit: UnitTypeId) -> Draft {
        let unit = &self.rules.units[unit];
        let defines = &self.rules.defines;
        let citizens = self
            .from(field("unscaled cost", unit.cost, &unit.name, "iCost"))
            .over(define(defines.draft_cost_per_population, "CONSCRIPT_POPULATION_PER_COST"))
            .at_least(1)
            .end_as("citizens taken");
        let min_population = self
            .from(given("citizens taken", citizens))
            .plus(define(defines.draft_min_population, "CONSCRIPT_MIN_CITY_POPULATION"))
            .end_as("the smallest city that can draft it");
        Draft { citizens, min_population, anger_turns: self.draft_anger_turns() }
    }

    pub fn drafts_per_turn(&self, from_civics: i32) -> i32 {
        self.from(given("drafts that the civics allow", from_civics))
            .pct(self.of_world(self.world.draft_modifier, "iMaxConscriptModifier").modifier())
            .end()
    }
}
