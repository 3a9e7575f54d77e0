//! Answers from the rules that a game would otherwise search a large mod for, turn after turn.

use regent_rules::{BuildingClassId, BuildingId, Id, Ruleset, Table, TechId, UnitTypeId};

#[derive(Debug)]
pub struct Lookups {
    pub dependents: Table<TechId, Dependents>,
    /// A building's own record is too large for many to stay in the processor's cache.
    pub classes: Table<BuildingId, BuildingClassId>,
    /// The classes of buildings that have a limit.
    pub wonders: Vec<BuildingClassId>,
    /// What each tech counts for in the score.
    pub tech_points: Table<TechId, i32>,
}

/// What needs a tech, or ends with it.
#[derive(Clone, Debug, Default)]
pub struct Dependents {
    pub units: Vec<UnitTypeId>,
    pub buildings: Vec<BuildingId>,
    pub reveals_bonus: bool,
}

impl Lookups {
    pub fn new(rules: &Ruleset) -> Self {
        let mut dependents = Table::filled(rules.techs.len(), Dependents::default());
        for (id, unit) in rules.units.iter() {
            let techs = unit.needs.techs.iter().chain(&unit.needs.obsolete_techs);
            techs.for_each(|&tech| dependents[tech].units.push(id));
        }
        for (id, building) in rules.buildings.iter() {
            let techs = building.needs.techs.iter().chain(&building.obsolete_techs);
            techs.for_each(|&tech| dependents[tech].buildings.push(id));
        }
        for tech in rules.bonuses.values().filter_map(|bonus| bonus.reveal_tech) {
            dependents[tech].reveals_bonus = true;
        }
        Self {
            dependents,
            classes: rules.buildings.map(|building| building.class),
            wonders: rules.building_classes.iter().filter(|(_, it)| it.limits.is_limited()).map(|(id, _)| id).collect(),
            tech_points: rules.techs.map(|tech| tech.era.index() as i32 + 1),
        }
    }
}
