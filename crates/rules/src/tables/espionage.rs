//! What espionage points buy.

use crate::ids::TechId;
use std::hash::Hash;

#[derive(Clone, Debug, Hash)]
pub struct SpyMission {
    pub name: String,
    /// Negative for one that nobody can run.
    pub cost: i32,
    pub tech: Option<TechId>,
    /// The percent by which it raises the spy's risk.
    pub difficulty: i32,
    pub targets_city: bool,
    /// `None` for a kind of mission that the stock game does not have.
    pub act: Option<SpyAct>,
}

/// Each `factor` is a percent in the mission's price.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SpyAct {
    StealTech {
        factor: i32,
    },
    DestroyBuilding {
        factor: i32,
    },
    DestroyProject {
        factor: i32,
    },
    DestroyProduction {
        factor: i32,
    },
    DestroyImprovement,
    StealGold {
        percent: i32,
    },
    SpreadCulture {
        percent: i32,
        factor: i32,
    },
    Poison {
        turns: i32,
    },
    Unrest {
        turns: i32,
    },
    Revolt {
        turns: i32,
    },
    SwitchCivic {
        factor: i32,
    },
    SwitchReligion {
        factor: i32,
    },
    CounterEspionage {
        turns: i32,
        percent: i32,
    },
    /// This and the next three need no spy, and hold while the points reach their price.
    SeeCity,
    InvestigateCity,
    SeeResearch,
    SeeDemographics,
}

impl SpyAct {
    pub fn is_passive(self) -> bool {
        matches!(self, Self::SeeCity | Self::InvestigateCity | Self::SeeResearch | Self::SeeDemographics)
    }
}
