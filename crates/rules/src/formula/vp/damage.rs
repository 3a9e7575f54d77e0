//! Fights that are one exchange of damage, and what a city brings to them.

use crate::formula::chain::{define, given};
use crate::formula::{Formulas, Trace};

/// However many percentages count against a side, it keeps this one of its strength.
const LEAST_PERCENT: i32 = 10;

/// What a city's strength is made of. Strengths are in hundredths.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fortress {
    pub buildings: i32,
    pub modifier: i32,
    /// They count only for a city-state.
    pub citizens: i32,
    pub on_hills: bool,
    pub has_general: bool,
    /// In whole points.
    pub garrison: i32,
}

impl<T: Trace> Formulas<'_, T> {
    /// In hundredths, as `base` is. The percentages add, and never multiply.
    pub fn fighting_strength(&self, base: i32, modifiers: i32) -> i32 {
        let percent = modifiers.saturating_add(100).max(LEAST_PERCENT);
        self.from(given("strength, in hundredths", base)).pct(given("100 + its modifiers", percent)).at_least(1).end()
    }

    pub fn wound_modifier(&self, damage: i32) -> i32 {
        -damage * self.rules.defines.damage.wounded / 100
    }

    pub fn embarked_strength(&self, strength: i32) -> i32 {
        100 * self.rules.eras[self.era].embarked_defense + 20 * strength
    }

    /// The sides of the roll that is added to the least damage.
    pub fn damage_die(&self, is_ranged: bool) -> i32 {
        let defines = &self.rules.defines.damage;
        if is_ranged { defines.ranged_roll } else { defines.roll }
    }

    /// What a side of one strength does to a side of another.
    pub fn damage(&self, own: i32, other: i32, is_ranged: bool, roll: i32) -> i32 {
        let defines = &self.rules.defines.damage;
        let least = match is_ranged {
            true => define(defines.least_ranged, "RANGE_ATTACK_SAME_STRENGTH_MIN_DAMAGE"),
            false => define(defines.least, "ATTACK_SAME_STRENGTH_MIN_DAMAGE"),
        };
        let even = f64::from(self.from(least).plus(given("the roll", roll)).end_as("hundredths between equals"));
        let quarter = (f64::from(own.max(other)) / f64::from(own.min(other).max(1)) + 3.0) / 4.0;
        let factor = ((quarter * quarter * quarter * quarter + 1.0) / 2.0).min(1000.0);
        let hundredths = if own >= other { even * factor } else { even / factor };
        let scaled = given("that, scaled by (((greater / lesser + 3) / 4) ^ 4 + 1) / 2", hundredths as i64);
        self.from(scaled).over(given("back from hundredths", 100)).end()
    }

    pub fn city_strength(&self, city: &Fortress) -> i32 {
        let defines = &self.rules.defines.damage;
        let walls =
            self.from(given("its buildings", city.buildings)).pct(given("their modifier", city.modifier).modifier());
        let garrison =
            given("the garrison", 100 * (100 * i64::from(city.garrison) / i64::from(defines.garrison_divisor)));
        walls
            .plus(define(defines.city_strength, "CITY_STRENGTH_DEFAULT"))
            .and(
                define(defines.per_citizen, "CITY_STRENGTH_POPULATION_CHANGE")
                    .each("a city-state's citizens", city.citizens),
            )
            .and(define(defines.hill_strength, "CITY_STRENGTH_HILL_CHANGE").when(city.on_hills))
            .and(given("a general near", 200).when(city.has_general))
            .and(garrison)
            .at_least(1)
            .end()
    }

    pub fn city_hit_points(&self, population: i32, from_buildings: i32) -> i32 {
        let defines = &self.rules.defines.damage;
        self.from(define(defines.city_hit_points, "MAX_CITY_HIT_POINTS"))
            .and(given("its buildings", from_buildings))
            .plus(define(defines.per_citizen, "CITY_STRENGTH_POPULATION_CHANGE").each("for its citizens", population))
            .at_least(1)
            .end()
    }

    /// The part of a blow at a city that its garrison takes.
    pub fn garrison_share(&self, damage: i32, city_hit_points: i32) -> i32 {
        let garrison = 2 * i64::from(self.rules.defines.hit_points);
        (i64::from(damage) * garrison / (i64::from(city_hit_points) + garrison)) as i32
    }

    pub fn city_healing(&self, population: i32, from_buildings: i32, was_hurt: bool) -> i32 {
        let besieged = self.rules.defines.damage.city_heal + population + from_buildings / 1000;
        if was_hurt { besieged } else { 3 * besieged }
    }
}
