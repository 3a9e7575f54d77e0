//! Answers from the rules that a game would otherwise search a large mod for, turn after turn.

use regent_rules::{
    BonusId, Building, BuildingClassId, BuildingId, Id, IdSet, ImprovementId, Prerequisite, ReligionId, Requirement,
    RouteId, Ruleset, Table, TechId, UnitTypeId,
};

#[derive(Debug)]
pub struct Lookups {
    pub dependents: Table<TechId, Dependents>,
    /// A building's own record is too large for many to stay in the processor's cache.
    pub buildings: Table<BuildingId, Outline>,
    /// The classes of buildings that have a limit.
    pub wonders: Vec<BuildingClassId>,
    /// What each tech counts for in the score.
    pub tech_points: Table<TechId, i32>,
    /// What each improvement grows into in the end, if it grows.
    pub last_stages: Table<ImprovementId, Option<ImprovementId>>,
    /// The resources that some unit needs.
    pub strategic: IdSet<BonusId>,
    /// Each route with the tech of a job that lays it, best last.
    pub pavings: Vec<(RouteId, Option<TechId>)>,
}

/// What is most often asked of a building. Most of those that a city cannot have fail one of these needs.
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    pub class: BuildingClassId,
    pub builds_itself: bool,
    /// Whether hammers can pay for it.
    pub has_cost: bool,
    pub world_limit: i32,
    pub religion: Option<ReligionId>,
    pub bonus: Option<BonusId>,
    pub in_city: Option<BuildingClassId>,
    pub further: Option<Requirement>,
}

impl Outline {
    fn of(rules: &Ruleset, building: &Building) -> Self {
        let needs = &building.needs;
        Self {
            class: building.class,
            builds_itself: building.builds_itself,
            has_cost: building.cost >= 0,
            world_limit: rules.building_classes[building.class].limits.world.unwrap_or(i32::MAX),
            religion: needs.religion,
            bonus: needs.bonus,
            in_city: needs.in_city.first().copied(),
            further: needs.further.iter().find_map(Prerequisite::first_needed),
        }
    }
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
        let mut strategic = IdSet::new(rules.bonuses.len());
        for needs in rules.units.values().map(|unit| &unit.needs) {
            needs.bonus.iter().chain(&needs.one_bonus).for_each(|&bonus| _ = strategic.insert(bonus));
        }
        let mut pavings: Vec<_> = rules.builds.values().filter_map(|it| Some((it.route?, it.tech))).collect();
        pavings.sort_by_key(|&(route, _)| rules.routes[route].rank);
        Self {
            dependents,
            strategic,
            pavings,
            last_stages: rules.improvements.ids().map(|id| rules.last_stage(id)).collect(),
            buildings: rules.buildings.map(|building| Outline::of(rules, building)),
            wonders: rules.building_classes.iter().filter(|(_, it)| it.limits.is_limited()).map(|(id, _)| id).collect(),
            tech_points: rules.techs.map(|tech| tech.era.index() as i32 + 1),
        }
    }
}
