//! The terms of the periodic yield bonus: what sets it off, and what it pays.

use crate::ids::{EraId, LevelId};
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

macro_rules! triggers {
    ($($variant:ident $name:literal $label:literal $event:literal),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Trigger {
            $($variant),*
        }

        impl Trigger {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name in `explain` and in records.
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// Its name in the game's log.
            pub fn label(self) -> &'static str {
                [$($label),*][self as usize]
            }

            /// Its `HistoricEventType` under the 5.x model.
            pub fn event_type(self) -> &'static str {
                [$($event),*][self as usize]
            }
        }
    };
}

triggers! {
    Era "era" "ERA" "HISTORIC_EVENT_ERA_CHANGE",
    FoundCapital "found_capital" "FOUND CAPITAL" "DIFFICULTY_BONUS_CITY_FOUND_CAPITAL",
    FoundCity "found_city" "FOUND CITY" "DIFFICULTY_BONUS_CITY_FOUND",
    War "war" "WAR" "HISTORIC_EVENT_WON_WAR",
    GoldenAge "golden_age" "GOLDEN AGE" "HISTORIC_EVENT_GOLDEN_AGE",
    Wonder "wonder" "WONDER" "HISTORIC_EVENT_WORLD_WONDER",
    GreatPerson "great_person" "GREAT PERSON" "HISTORIC_EVENT_GREAT_PERSON",
    Dig "dig" "DIG" "HISTORIC_EVENT_DIG",
    TradeLand "trade_land" "TRADE (LAND)" "HISTORIC_EVENT_TRADE_LAND",
    TradeSea "trade_sea" "TRADE (SEA)" "HISTORIC_EVENT_TRADE_SEA",
    TradeCityState "trade_city_state" "TRADE (CITY-STATE)" "HISTORIC_EVENT_TRADE_CS",
    Conquest "conquest" "CITY CONQUEST" "DIFFICULTY_BONUS_CITY_CONQUEST",
    Tech "tech" "RESEARCHED TECH" "DIFFICULTY_BONUS_RESEARCHED_TECH",
    Policy "policy" "ADOPTED POLICY" "DIFFICULTY_BONUS_ADOPTED_POLICY",
    PolicyBranch "policy_branch" "COMPLETED POLICY TREE" "DIFFICULTY_BONUS_COMPLETED_POLICY_TREE",
    KillMajor "kill_major" "KILLED MAJOR UNIT" "DIFFICULTY_BONUS_KILLED_MAJOR_UNIT",
    KillCityState "kill_city_state" "KILLED CITY-STATE UNIT" "DIFFICULTY_BONUS_KILLED_CITY_STATE_UNIT",
    KillBarbarian "kill_barbarian" "KILLED BARBARIAN UNIT" "DIFFICULTY_BONUS_KILLED_BARBARIAN_UNIT",
}

impl Trigger {
    /// The rest came with 5.x.
    pub fn is_of_2020(self) -> bool {
        self <= Self::TradeCityState
    }
}

/// A yield that the bonus can pay, in the order of the game's log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gain {
    Food,
    Production,
    Gold,
    GoldenAgePoints,
    Culture,
    Science,
}

impl Gain {
    pub const ALL: [Self; 6] =
        [Self::Food, Self::Production, Self::Gold, Self::GoldenAgePoints, Self::Culture, Self::Science];

    pub fn name(self) -> &'static str {
        ["food", "production", "gold", "golden_age_points", "culture", "science"][self as usize]
    }

    /// Its name in the game's log.
    pub fn label(self) -> &'static str {
        ["FOOD", "PRODUCTION", "GOLD", "GAP", "CULTURE", "SCIENCE"][self as usize]
    }

    /// Whether each city gets a share of it, where the rest go to the empire.
    pub fn is_local(self) -> bool {
        matches!(self, Self::Food | Self::Production)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Gains(pub [i64; 6]);

impl Gains {
    pub fn from_fn(amount: impl FnMut(Gain) -> i64) -> Self {
        Self(Gain::ALL.map(amount))
    }

    pub fn add(&mut self, other: Self) {
        *self = Self::from_fn(|gain| self[gain].saturating_add(other[gain]));
    }
}

impl Index<Gain> for Gains {
    type Output = i64;

    fn index(&self, gain: Gain) -> &i64 {
        &self.0[gain as usize]
    }
}

impl IndexMut<Gain> for Gains {
    fn index_mut(&mut self, gain: Gain) -> &mut i64 {
        &mut self.0[gain as usize]
    }
}

/// One row of a 5.x level's bonus.
#[derive(Clone, Copy, Debug, Hash)]
pub struct BonusRow {
    pub era: EraId,
    pub trigger: Trigger,
    pub gain: Gain,
    pub amount: i32,
    /// The level, the list and the place in it.
    pub source: (LevelId, &'static str, usize),
}
