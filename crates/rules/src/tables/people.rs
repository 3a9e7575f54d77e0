//! Civilizations, their leaders and the leaders' traits.

use crate::*;

#[derive(Clone, Debug, Hash)]
pub struct Trait {
    pub max_anarchy: Option<i32>,
    pub effects: Effects,
}

/// How one leader feels about another, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Attitude {
    Furious,
    Annoyed,
    Cautious,
    Pleased,
    Friendly,
}

/// An attitude term that starts at `change` and moves a point every `divisor` turns, up to `limit` points.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Ramp {
    pub change: i32,
    pub divisor: i32,
    pub limit: i32,
}

impl Ramp {
    pub fn after(self, turns: i32) -> i32 {
        let limit = self.limit.saturating_abs();
        self.change + turns.checked_div(self.divisor).unwrap_or(0).clamp(-limit, limit)
    }
}

#[derive(Clone, Debug, Hash)]
pub struct Leader {
    pub name: String,
    pub traits: Vec<TraitId>,
    pub flavors: Flavors,
    pub favorite_civic: Option<CivicId>,
    pub favorite_religion: Option<ReligionId>,
    pub build_unit_percent: i32,
    pub wonder_rand: i32,
    pub raze_percent: i32,
    pub attack_odds_bonus: i32,
    pub attack_odds_rand: i32,
    pub feelings: Feelings,
    pub war: Warlikeness,
    pub trade: TradeHabits,
}

#[derive(Clone, Debug, Hash)]
pub struct Feelings {
    pub base: i32,
    pub peace_weight: i32,
    pub peace_weight_rand: i32,
    pub warmonger_respect: i32,
    pub close_borders: i32,
    pub at_war: Ramp,
    pub at_peace: Ramp,
    pub same_religion: Ramp,
    pub different_religion: Ramp,
    pub open_borders: Ramp,
    /// Hundredths of a point for each war that the other has declared on this leader.
    pub declared_war_percent: i32,
}

/// Rolls are "one in n"; ratios are percentages of the leader's own power.
#[derive(Clone, Debug, Hash)]
pub struct Warlikeness {
    pub total_rand: i32,
    pub limited_rand: i32,
    pub dogpile_rand: i32,
    pub nearby_ratio: i32,
    pub distant_ratio: i32,
    pub limited_ratio: i32,
    /// The chance that each attitude vetoes a war.
    pub veto_percents: [i32; 5],
    pub peace_rand: i32,
    pub silent_turns: i32,
}

#[derive(Clone, Debug, Hash)]
pub struct TradeHabits {
    /// The leader refuses at this attitude or below.
    pub refuses_open_borders: Option<Attitude>,
    pub refuses_techs: Option<Attitude>,
    pub received_tech_limit: i32,
    pub tech_known_percent: i32,
    pub open_borders_rand: i32,
    pub tech_trade_rand: i32,
    pub peace_treaty_rand: i32,
    /// One turn in this many forgets that the other was given a tech.
    pub received_tech_decay: i32,
}

#[derive(Clone, Debug, Hash)]
pub struct Civilization {
    pub name: String,
    pub playable: bool,
    pub leaders: Vec<LeaderId>,
    /// Its own unit or building for each class; `None` if the class is barred to it.
    pub units: Table<UnitClassId, Option<UnitTypeId>>,
    pub buildings: Table<BuildingClassId, Option<BuildingId>>,
    pub free_units: Vec<(UnitClassId, i32)>,
    pub capital_buildings: Vec<BuildingClassId>,
    pub free_techs: Vec<TechId>,
    pub barred_techs: Vec<TechId>,
    pub initial_civics: Vec<CivicId>,
}
