//! What the ruleset's units and techs are for, worked out once from what they do.

use regent_game::View;
use regent_rules::{
    Ability, BonusId, BuildId, Building, BuildingClassId, BuildingId, CivicId, Civilization, Domain, FeatureId, Id,
    IdSet, Prerequisite, PromotionId, Purpose, Requirement, Ruleset, Table, TechId, UnitType, UnitTypeId,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::OnceLock;

/// What the AI uses a type of unit for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Hash)]
#[serde(rename_all = "snake_case")]
pub(crate) enum UnitCategory {
    Settler,
    Worker,
    WorkBoat,
    Scout,
    Soldier,
    Missionary,
    GreatPerson,
    Transport,
    Warship,
    Spy,
    Executive,
    Aircraft,
    Nuke,
    Hunter,
    /// It stands in a city to keep a property in hand.
    Warden,
    /// It is spent on influence with a city-state.
    Diplomat,
    None,
}

impl UnitCategory {
    pub const COUNT: usize = Self::None as usize + 1;

    fn of(rules: &Ruleset, unit: &UnitType) -> Self {
        let has_uses = !(unit.great_person.buildings.is_empty() && unit.actions.is_empty());
        let does_good = || {
            unit.properties
                .iter()
                .map(|it| i64::from(it.amount) * i64::from(rules.properties[it.property].ai_weight))
                .sum::<i64>()
                > 0
        };
        let blends = unit.abilities.general.has(Ability::Blends);
        let carries_anyone = unit.abilities.general.has(Ability::Cargo)
            && unit.carries_special.is_none()
            && unit.carries_domain != Some(Domain::Air);
        match unit.domain {
            _ if unit.air.blast.is_some() => Self::Nuke,
            Domain::Land if unit.great_person.is_born => Self::GreatPerson,
            _ if unit.digs || unit.great_person.is_born => Self::None,
            _ if unit.faith.spreads > 0 => Self::Missionary,
            _ if unit
                .free_promotions
                .iter()
                .any(|&it| rules.promotions[it].abilities.general.has(Ability::Diplomacy)) =>
            {
                Self::Diplomat
            }
            _ if has_uses && unit.cost < 0 && unit.purpose == Purpose::Other && !unit.attacks() => Self::GreatPerson,
            Domain::Land if unit.purpose == Purpose::Hunt && unit.attacks() => Self::Hunter,
            Domain::Land if unit.purpose == Purpose::Other && does_good() => Self::Warden,
            Domain::Air => Self::Aircraft,
            Domain::Sea if !unit.builds.is_empty() && !unit.fights() => Self::WorkBoat,
            Domain::Sea if carries_anyone && rules.systems.movement == regent_rules::MovementSystem::Ships => {
                Self::Transport
            }
            Domain::Sea if unit.fights() => Self::Warship,
            Domain::Sea => Self::None,
            Domain::Land if unit.founds => Self::Settler,
            Domain::Land if unit.purpose == Purpose::Explore => Self::Scout,
            Domain::Land if unit.fights() && unit.purpose != Purpose::Work && !blends => Self::Soldier,
            Domain::Land if unit.work_rate > 0 && !unit.builds.is_empty() => Self::Worker,
            Domain::Land if !unit.spreads.is_empty() => Self::Missionary,
            Domain::Land if !unit.spreads_corporations.is_empty() => Self::Executive,
            Domain::Land if unit.is_spy => Self::Spy,
            Domain::Land if unit.great_person.is_great() => Self::GreatPerson,
            Domain::Land => Self::None,
        }
    }
}

/// Something that a tech makes possible.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Unlock {
    Unit(UnitTypeId),
    Building(BuildingId),
    /// A building does more.
    Gain(BuildingId),
    Project,
    Process,
    Build(BuildId),
    Clearing(FeatureId),
    Sight(BonusId),
    Civic(CivicId),
    Religion,
}

impl Unlock {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Unit(_) => "a unit",
            Self::Building(_) => "a building",
            Self::Gain(_) => "more from a building",
            Self::Project => "a project",
            Self::Process => "a process",
            Self::Build(_) => "a worker's job",
            Self::Clearing(_) => "clearing land",
            Self::Sight(_) => "revealing a resource",
            Self::Civic(_) => "a civic",
            Self::Religion => "founding a religion",
        }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Catalog {
    pub categories: Table<UnitTypeId, UnitCategory>,
    pub unlocks: Table<TechId, Vec<Unlock>>,
    /// The resources that some unit of this civilization needs.
    pub strategic: IdSet<BonusId>,
    /// Its unique units that are meant for attack.
    pub own_attackers: Vec<UnitTypeId>,
    /// The jobs that its workers and work boats know.
    pub builds: Vec<BuildId>,
    /// For each resource, its units, and the first tech of each building and project, that have a use for it.
    pub resource_units: Table<BonusId, Vec<UnitTypeId>>,
    pub resource_buildings: Table<BonusId, Vec<Option<TechId>>>,
    /// The most of each class that some building needs in the empire.
    pub prerequisites: Table<BuildingClassId, i32>,
    /// The median cost of the buildings of about its era, wonders and others apart.
    pub usual_costs: Table<BuildingId, i32>,
    /// For each class, the buildings that it replaces, and those of which it is one of several ways to get them.
    pub replaced: Table<BuildingClassId, Vec<BuildingId>>,
    pub opened: Table<BuildingClassId, Vec<BuildingId>>,
    /// Whether killing some wild unit brings anything.
    pub has_game: bool,
    /// Those that each type could choose. Few types are ever asked about.
    promotions: Table<UnitTypeId, OnceLock<Vec<PromotionId>>>,
}

impl Catalog {
    pub fn new(view: View) -> Self {
        let rules = view.rules();
        let civ = &view.rules().civs[view.me().civ];
        let mut unlocks = Table::filled(rules.techs.len(), Vec::new());
        let mut strategic = IdSet::new(rules.bonuses.len());
        let mut add = |techs: &[TechId], unlock| techs.iter().for_each(|&tech| unlocks[tech].push(unlock));
        let units = civ
            .units
            .values()
            .flatten()
            .map(|&id| (id, &rules.units[id]))
            .filter(|(id, unit)| unit.cost >= 0 && !unit.needs.left_out && !civ.withheld.units.contains(id));
        for (id, unit) in units.clone() {
            add(&unit.needs.techs, Unlock::Unit(id));
            unit.needs
                .bonus
                .iter()
                .chain(&unit.needs.one_bonus)
                .chain(unit.consumes.iter().map(|(bonus, _)| bonus))
                .for_each(|&bonus| _ = strategic.insert(bonus));
        }
        let mut replaced = rules.building_classes.map(|_| Vec::new());
        let mut opened = replaced.clone();
        let is_open = |id: &&BuildingId| !rules.buildings[**id].needs.left_out && !civ.withheld.buildings.contains(id);
        for (id, building) in civ.buildings.values().flatten().filter(is_open).map(|&id| (id, &rules.buildings[id])) {
            if building.cost >= 0 {
                add(&building.needs.techs, Unlock::Building(id));
            }
            let mut techs: Vec<TechId> = (building.effects.all().iter())
                .filter_map(|it| if let Some(Requirement::Tech(tech)) = it.requires { Some(tech) } else { None })
                .collect();
            techs.dedup();
            add(&techs, Unlock::Gain(id));
            building.replaced_by.iter().for_each(|&class| replaced[class].push(id));
            for wanted in building.needs.further.iter().flat_map(Prerequisite::wanted) {
                if let Requirement::Building(class) = wanted {
                    opened[class].push(id);
                }
            }
        }
        let workers: Vec<&UnitType> = units.clone().map(|(_, unit)| unit).filter(|it| !it.builds.is_empty()).collect();
        let is_known = |build: &BuildId| {
            workers.iter().any(|unit| unit.builds.contains(build))
                && rules.builds[*build].improvement.is_none_or(|it| !civ.withheld.improvements.contains(&it))
        };
        let builds: Vec<BuildId> = rules.builds.ids().filter(is_known).collect();
        for (id, build) in builds.iter().map(|&id| (id, &rules.builds[id])) {
            add(build.tech.as_slice(), Unlock::Build(id));
            let plain_clearings =
                build.clearings.iter().filter(|_| build.improvement.is_none() && build.route.is_none());
            plain_clearings.for_each(|(feature, clearing)| {
                add(clearing.tech.or(build.tech).as_slice(), Unlock::Clearing(*feature))
            });
        }
        rules.projects.values().for_each(|project| add(project.tech.as_slice(), Unlock::Project));
        rules.processes.values().for_each(|process| add(process.tech.as_slice(), Unlock::Process));
        rules.bonuses.iter().for_each(|(id, bonus)| add(bonus.reveal_tech.as_slice(), Unlock::Sight(id)));
        let civics = rules.civics.iter().filter(|(id, _)| !civ.withheld.civics.contains(id));
        civics.for_each(|(id, civic)| add(civic.tech.as_slice(), Unlock::Civic(id)));
        rules.religions.values().for_each(|religion| add(religion.tech.as_slice(), Unlock::Religion));
        let mut prerequisites = rules.building_classes.map(|_| 0);
        for &(class, count) in civ.buildings.values().flatten().flat_map(|&id| &rules.buildings[id].needs.in_empire) {
            prerequisites[class] = count.max(prerequisites[class]);
        }
        let mut resource_units = rules.bonuses.map(|_| Vec::new());
        for (id, unit) in units.clone() {
            let needed = unit.needs.bonus.iter().chain(&unit.needs.one_bonus).chain(&unit.needs.all_bonuses);
            needed.for_each(|&bonus| resource_units[bonus].push(id));
        }
        resource_units.values_mut().for_each(Vec::dedup);
        let is_own_attacker = |&id: &UnitTypeId| rules.is_unique(id) && rules.units[id].is_offensive();
        Self {
            own_attackers: civ.units.values().flatten().copied().filter(is_own_attacker).collect(),
            categories: rules.units.map(|unit| UnitCategory::of(rules, unit)),
            resource_units,
            resource_buildings: resource_buildings(rules, civ),
            usual_costs: usual_costs(rules),
            replaced,
            opened,
            has_game: rules.spawns.values().any(|spawn| !rules.units[spawn.unit].kill_outcomes.is_empty()),
            unlocks,
            strategic,
            builds,
            prerequisites,
            promotions: rules.units.map(|_| OnceLock::new()),
        }
    }

    pub fn promotions_for(&self, rules: &Ruleset, kind: UnitTypeId) -> &[PromotionId] {
        let suited = rules.promotions.iter().filter(|(_, it)| !it.left_out && it.suits(&rules.units[kind]));
        self.promotions[kind].get_or_init(|| suited.map(|(id, _)| id).collect())
    }
}

fn usual_costs(rules: &Ruleset) -> Table<BuildingId, i32> {
    let group = |building: &Building| {
        let era = building.needs.techs.iter().map(|&tech| rules.techs[tech].era.index()).max().unwrap_or(0);
        (era, rules.building_classes[building.class].limits.is_limited())
    };
    let priced: Vec<_> = rules.buildings.values().filter(|it| it.cost > 0).map(|it| (group(it), it.cost)).collect();
    let median = |(era, is_wonder): (usize, bool)| {
        let alike = priced.iter().filter(|(other, _)| other.1 == is_wonder && other.0.abs_diff(era) <= 1);
        let mut costs: Vec<i32> = alike.map(|&(_, cost)| cost).collect();
        costs.sort_unstable();
        costs.get(costs.len().saturating_sub(1) / 2).copied().unwrap_or(0)
    };
    let mut medians = BTreeMap::new();
    rules.buildings.map(|building| *medians.entry(group(building)).or_insert_with_key(|&group| median(group)))
}

fn resource_buildings(rules: &Ruleset, civ: &Civilization) -> Table<BonusId, Vec<Option<TechId>>> {
    let mut uses = rules.bonuses.map(|_| Vec::new());
    for building in civ.buildings.values().flatten().map(|&id| &rules.buildings[id]) {
        let improving = building.effects.all().iter().filter_map(|effect| match effect.requires {
            Some(Requirement::Bonus(bonus)) => Some(bonus),
            _ => None,
        });
        let speeding = building.bonus_modifiers.iter().map(|&(bonus, _)| bonus);
        improving
            .chain(speeding)
            .chain(building.needs.bonus)
            .for_each(|bonus| uses[bonus].push(building.needs.techs.first().copied()));
    }
    for project in rules.projects.values() {
        project.bonus_modifiers.iter().for_each(|&(bonus, _)| uses[bonus].push(project.tech));
    }
    uses
}
