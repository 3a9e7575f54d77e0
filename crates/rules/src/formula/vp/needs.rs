//! Happiness from needs.

use crate::effect::Stat;
use crate::formula::chain::{define, given};
use crate::formula::{Formulas, Trace};
use crate::tables::HandicapField;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// For the mean of food and production.
    Distress,
    Poverty,
    Illiteracy,
    Boredom,
}

impl Need {
    pub const ALL: [Self; 4] = [Self::Distress, Self::Poverty, Self::Illiteracy, Self::Boredom];

    pub fn name(self) -> &'static str {
        ["distress", "poverty", "illiteracy", "boredom"][self as usize]
    }

    /// The effect that changes it.
    pub fn stat(self) -> Stat {
        [Stat::DistressNeed, Stat::PovertyNeed, Stat::IlliteracyNeed, Stat::BoredomNeed][self as usize]
    }

    /// The effect that takes citizens off it.
    pub fn relief(self) -> Stat {
        [Stat::DistressRelief, Stat::PovertyRelief, Stat::IlliteracyRelief, Stat::BoredomRelief][self as usize]
    }
}

/// What raises all four needs of a city alike.
#[derive(Clone, Copy, Debug, Default)]
pub struct NeedModifiers {
    pub is_capital: bool,
    /// Puppets aside.
    pub cities: i32,
    pub population: i32,
    pub tech_percent: i32,
    /// These two count under 5.x. The modifier is on the terms for the empire's size.
    pub empire_population: i32,
    pub size_modifier: i32,
}

/// From 0 to 100; 50 with as many happy as unhappy.
pub fn approval(happy: i32, unhappy: i32) -> i32 {
    if unhappy <= 0 { 100 } else { (100 * i64::from(happy) / i64::from(unhappy)).min(200) as i32 / 2 }
}

impl<T: Trace> Formulas<'_, T> {
    /// In percentage points, before the city's buildings.
    pub fn need_modifier(&self, city: &NeedModifiers) -> i32 {
        let defines = &self.rules.defines;
        let per_city = define(defines.needs.need_per_city, "EMPIRE_SIZE_NEED_MODIFIER_CITIES");
        if self.has_later_model() {
            let per_citizen = define(defines.economy.need_per_population, "EMPIRE_SIZE_NEED_MODIFIER_POP");
            return self
                .from(per_city.share((city.cities - 1).max(0), 100).called("hundredths for each further city"))
                .and(
                    per_citizen
                        .share(city.empire_population, 1000)
                        .called("thousandths for each of the empire's citizens"),
                )
                .pct(given("buildings that ease the empire's size", city.size_modifier.max(-100)).modifier())
                .and(self.term(HandicapField::Needs))
                .and(define(defines.needs.capital_need, "CAPITAL_NEED_MODIFIER").when(city.is_capital))
                .end_as("need modifier");
        }
        self.from(self.term(HandicapField::Needs))
            .and(define(defines.needs.capital_need, "CAPITAL_NEED_MODIFIER").when(city.is_capital))
            .and(per_city.share((city.cities - 1).max(0), 100).called("hundredths for each further city"))
            .and(define(defines.needs.need_per_citizen, "CITY_SIZE_NEED_MODIFIER").share(city.population, 100))
            .and(
                define(defines.needs.need_from_techs, "TECH_NEED_MODIFIER_PERCENT_RESEARCHED")
                    .share(city.tech_percent, 100),
            )
            .end_as("need modifier")
    }

    /// The citizens whom one need makes unhappy. The median and the yield are hundredths for each citizen.
    pub fn unhappy_from(&self, need: Need, median: i32, modifier: i32, supplied: i32, population: i32) -> i32 {
        let defines = &self.rules.defines;
        if self.has_later_model() {
            let wanted = self
                .from(given("the world's median", median))
                .pct(given("need modifier, with the buildings'", modifier).modifier())
                .end_as("what a citizen needs");
            let content = if wanted > 0 {
                i64::from(supplied.max(0)) * i64::from(population) / i64::from(wanted)
            } else {
                population.into()
            };
            return self
                .from(given("citizens", population))
                .minus(given("those whom the city's yield is enough for", content))
                .at_least(0)
                .end();
        }
        let divisor = match need {
            Need::Distress => define(defines.needs.distress_divisor, "DISTRESS_DIVISOR"),
            Need::Poverty => define(defines.needs.poverty_divisor, "POVERTY_DIVISOR"),
            Need::Illiteracy => define(defines.needs.illiteracy_divisor, "ILLITERACY_DIVISOR"),
            Need::Boredom => define(defines.needs.boredom_divisor, "BOREDOM_DIVISOR"),
        };
        let shortfall = self
            .from(given("the world's median", median))
            .pct(given("need modifier, with the buildings'", modifier).modifier())
            .minus(given("the city's yield for each citizen", supplied))
            .at_least(0);
        if shortfall.end() == 0 { 0 } else { shortfall.over(divisor).at_least(1).end() }
    }
}
