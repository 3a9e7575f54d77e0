//! What a war's deeds count for, and what becomes of a city that changes hands.

use super::chain::{define, given};
use super::{Formulas, Role, Trace};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Razing {
    Kept,
    Choice,
    Automatic,
}

/// Something that earns war success.
#[derive(Clone, Copy, Debug)]
pub enum WarDeed {
    AttackWon,
    DefenseWon,
    UnitCaptured,
    CityCaptured,
    Nuke,
}

impl<T: Trace> Formulas<'_, T> {
    pub fn razing_after_conquest(&self, highest_population: i32, culture_percent: i32, is_allowed: bool) -> Razing {
        if !is_allowed {
            return Razing::Kept;
        }
        if highest_population == 1 {
            return Razing::Automatic;
        }
        let threshold = define(self.rules.defines.razing_culture_threshold, "RAZING_CULTURAL_PERCENT_THRESHOLD");
        let margin = self.from(threshold).minus(given("the captor's share of the culture", culture_percent));
        if margin.end_as("it may be razed if this is above 0") > 0 { Razing::Choice } else { Razing::Kept }
    }

    pub fn razing_after_flip(&self) -> Razing {
        if self.role == Role::Human { Razing::Choice } else { Razing::Kept }
    }

    pub fn war_success(&self, deeds: &[(WarDeed, i32)]) -> i32 {
        let defines = &self.rules.defines;
        let points = |&(deed, count): &(WarDeed, i32)| {
            let (what, each, name) = match deed {
                WarDeed::AttackWon => ("this for each attack won", defines.success_attacking, "WAR_SUCCESS_ATTACKING"),
                WarDeed::DefenseWon => {
                    ("this for each defence won", defines.success_defending, "WAR_SUCCESS_DEFENDING")
                }
                WarDeed::UnitCaptured => {
                    ("this for each unit captured", defines.success_unit_captured, "WAR_SUCCESS_UNIT_CAPTURING")
                }
                WarDeed::CityCaptured => {
                    ("this for each city taken", defines.success_city_captured, "WAR_SUCCESS_CITY_CAPTURING")
                }
                WarDeed::Nuke => ("this for each nuke", defines.nukes.success, "WAR_SUCCESS_NUKE"),
            };
            define(each, name).each(what, count)
        };
        deeds.iter().map(points).fold(self.from(given("at the war's start", 0)), |sum, term| sum.and(term)).end()
    }
}
