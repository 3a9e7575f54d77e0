//! What the ruleset's units and techs are for, worked out once from what they do.

use regent_game::View;
use regent_rules::{
    Ability, BonusId, BuildId, BuildingId, CivicId, Domain, FeatureId, IdSet, Purpose, Table, TechId, UnitType,
    UnitTypeId,
};
use serde::{Deserialize, Serialize};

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
    None,
}

impl UnitCategory {
    pub const COUNT: usize = Self::None as usize + 1;

    fn of(unit: &UnitType) -> Self {
        let carries_anyone = unit.abilities.general.has(Ability::Cargo)
            && unit.carries_special.is_none()
            && unit.carries_domain != Some(Domain::Air);
        match unit.domain {
            Domain::Air => Self::None,
            Domain::Sea if !unit.builds.is_empty() && !unit.fights() => Self::WorkBoat,
            Domain::Sea if carries_anyone => Self::Transport,
            Domain::Sea if unit.fights() => Self::Warship,
            Domain::Sea => Self::None,
            Domain::Land if unit.founds => Self::Settler,
            Domain::Land if unit.purpose == Purpose::Explore => Self::Scout,
            Domain::Land if unit.fights() && unit.purpose != Purpose::Work => Self::Soldier,
            Domain::Land if unit.work_rate > 0 && !unit.builds.is_empty() => Self::Worker,
            Domain::Land if !unit.spreads.is_empty() => Self::Missionary,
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
    Project,
    Process,
    Build(BuildId),
    Clearing(FeatureId),
    Sight(BonusId),
    Civic(CivicId),
    Religion,
}

#[derive(Clone, Default)]
pub(crate) struct Catalog {
    pub categories: Table<UnitTypeId, UnitCategory>,
    pub unlocks: Table<TechId, Vec<Unlock>>,
    /// The resources that some unit of this civilization needs.
    pub strategic: IdSet<BonusId>,
    /// The jobs that its workers and work boats know.
    pub builds: Vec<BuildId>,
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
            .filter(|(_, unit)| unit.cost >= 0 && !unit.needs.left_out);
        for (id, unit) in units.clone() {
            add(&unit.needs.techs, Unlock::Unit(id));
            unit.needs.bonus.iter().chain(&unit.needs.one_bonus).for_each(|&bonus| _ = strategic.insert(bonus));
        }
        for &id in civ
            .buildings
            .values()
            .flatten()
            .filter(|&&id| rules.buildings[id].cost >= 0 && !rules.buildings[id].needs.left_out)
        {
            add(&rules.buildings[id].needs.techs, Unlock::Building(id));
        }
        let builds: Vec<BuildId> =
            rules.builds.ids().filter(|build| units.clone().any(|(_, unit)| unit.builds.contains(build))).collect();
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
        rules.civics.iter().for_each(|(id, civic)| add(civic.tech.as_slice(), Unlock::Civic(id)));
        rules.religions.values().for_each(|religion| add(religion.tech.as_slice(), Unlock::Religion));
        Self { categories: rules.units.map(UnitCategory::of), unlocks, strategic, builds }
    }
}
