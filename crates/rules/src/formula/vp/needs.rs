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
}

/// What raises all four needs of a city alike.
#[derive(Clone, Copy, Debug, Default)]
pub struct NeedModifiers {
    pub is_capital: bool,
    /// Puppets aside.
    pub cities: i32,
    pub population: i32,
    pub tech_percent: i32,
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
    pub fn unhappy_from(&self, need: Need, median: i32, modifier: i32, supplied: i32) -> i32 {
        let defines = &self.rules.defines;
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
