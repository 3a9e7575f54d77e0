//! The strategies that a leader is following, and the victory that it is going for.

use regent_game::CityId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Goal {
    #[default]
    Grow,
    Space,
    Culture {
        cities: [Option<CityId>; MOST_CULTURE_CITIES],
        /// At least [`culture_stage::BUILDING`].
        stage: i32,
    },
}

pub(crate) const MOST_CULTURE_CITIES: usize = 6;

/// The stages of going for a cultural victory. They are numbers, from 0 for none, since the game's formulas read them.
pub(crate) mod culture_stage {
    pub const LEANING: i32 = 1;
    /// It has picked its cities, and builds for culture there.
    pub const BUILDING: i32 = 2;
    /// It has given up other aims.
    pub const FOCUSED: i32 = 3;
    /// It has given up research.
    pub const ALL_IN: i32 = 4;
}

impl Goal {
    pub fn is_culture_city(self, city: CityId) -> bool {
        matches!(self, Self::Culture { cities, .. } if cities.contains(&Some(city)))
    }

    pub fn culture_stage(self, leaning: i32) -> i32 {
        if let Self::Culture { stage, .. } = self { stage } else { leaning.min(culture_stage::LEANING) }
    }

    /// Research has stopped, and all commerce goes to culture.
    pub fn is_all_in(self) -> bool {
        self.culture_stage(0) == culture_stage::ALL_IN
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Strategy {
    /// An early rush.
    pub dagger: bool,
    pub missionary: bool,
    /// One of [`culture_stage`], or 0.
    pub culture_stage: i32,
    pub final_war: bool,
}
