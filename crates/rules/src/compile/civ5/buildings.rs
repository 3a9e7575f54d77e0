//! Reads buildings, specialists, processes and projects.

use super::cell::{self, Cell, counted, listed};
use super::rows;
use super::shapes::small;
use crate::compile::reader::{Fields, Reader};
use crate::effect::{Prerequisite, Requirement, Scope, Tally, WorkKind};
use crate::ids::{BuildingId, Id, ProjectId};
use crate::source::Kind;
use crate::tables::{
    Building, BuildingClass, BuildingNeeds, Flavors, Gallery, Limits, Part, Process, Project, Ruleset, Specialist,
    Theme,
};
use crate::yields::Yield;

pub(super) fn limits(fields: Fields) -> Limits {
    let limit = |tag| fields.limit(tag).filter(|&limit| limit > 0);
    Limits { world: limit("MaxGlobalInstances"), team: limit("MaxTeamInstances"), player: limit("MaxPlayerInstances") }
}

pub(super) fn class(fields: Fields) -> BuildingClass {
    BuildingClass {
        limits: limits(fields),
        extra_instances: 0,
        outside_city_limit: true,
        default: fields.id("DefaultBuilding"),
    }
}

fn theme(cell: Cell) -> Theme {
    let is = |column| cell.number(column).is_some_and(|it| it != 0);
    let either = |one, other| (is(one) || is(other)).then(|| is(one));
    Theme {
        tourism: cell.number("Bonus").unwrap_or(0),
        same_era: is("SameEra"),
        unique_eras: is("UniqueEras") || is("ConsecutiveEras"),
        only: either("MustBeArt", "MustBeArtifact")
            .map(|is_art| if is_art { WorkKind::Art } else { WorkKind::Artifact }),
        is_mixed: is("MustBeEqualArtArtifact"),
        is_own: either("RequiresOwner", "RequiresAnyButOwner"),
        same_maker: is("RequiresSamePlayer"),
        unique_makers: is("RequiresUniquePlayers"),
    }
}

pub(super) fn gallery(fields: Fields) -> Option<Gallery> {
    let slots = fields.int_in("GreatWorkCount", 0..=20) as usize;
    let themes = Cell::of(fields, "ThemingBonuses").map(theme).collect();
    let themed_yields = cell::yields(fields, "ThemingYieldBonus");
    Some(Gallery { slot: cell::slot(fields)?, slots, themes, themed_yields }).filter(|_| slots > 0)
}

fn further(fields: Fields) -> Vec<Prerequisite> {
    let has = |requirement: Option<Requirement>| requirement.map(Prerequisite::Has);
    let when = |tag, requirement| has(fields.flag(tag).then_some(requirement));
    let at_least =
        |tag, of| has(Some(fields.effect(tag)).filter(|&it| it > 0).map(|it| Requirement::AtLeast(of, small(it))));
    let all = |tag, requirement: fn(_) -> _| {
        listed(fields, tag).into_iter().map(requirement).map(Prerequisite::Has).collect::<Vec<_>>()
    };
    let local =
        |tag| listed(fields, tag).into_iter().map(Requirement::Vicinity).map(Prerequisite::Has).collect::<Vec<_>>();
    let near = Cell::of(fields, "NearbyTerrainRequired").filter_map(Cell::id).next();
    let needs = [
        when("FreshWater", Requirement::FreshWater),
        when("CapitalOnly", Requirement::Capital),
        when("HolyCity", Requirement::HolyCity),
        when("NearbyMountainRequired", Requirement::Peak),
        when("RequiresIndustrialCityConnection", Requirement::AtLeast(Tally::Connection, 1)),
        fields.flag("IsNoRiver").then(|| Prerequisite::None(vec![Prerequisite::Has(Requirement::River)])),
        has(near.map(Requirement::Terrain)),
        has(fields.id("PolicyType").map(Requirement::Policy)),
        has(fields.id("PolicyBranchType").map(Requirement::Branch)),
        has(fields.id("CivilizationRequired").map(Requirement::OwnerIs)),
        at_least("NumPoliciesNeeded", Tally::Policies),
        at_least("NationalPopRequired", Tally::Population),
        at_least("GlobalFollowerPopRequired", Tally::FollowerShare),
        Some(local("LocalResourceOrs")).filter(|it| !it.is_empty()).map(Prerequisite::Any),
        Some(all("ClassNeededNowhere", Requirement::OwnerBuilt)).filter(|it| !it.is_empty()).map(Prerequisite::None),
    ];
    needs
        .into_iter()
        .flatten()
        .chain(local("LocalResourceAnds"))
        .chain(all("ClassNeededAnywhere", Requirement::OwnerBuilt))
        .collect()
}

pub(super) fn building(fields: Fields) -> Building {
    let is_courthouse = fields.flag("NoOccupiedUnhappiness") && !fields.flag("BuildAnywhere");
    let occupied = is_courthouse.then_some(Prerequisite::Has(Requirement::Occupied));
    let needs = BuildingNeeds {
        techs: fields.id("PrereqTech").into_iter().chain(listed(fields, "TechAndPrereqs")).collect(),
        latest_start_era: fields.id("MaxStartEra"),
        in_city: listed(fields, "ClassesNeededInCity"),
        coast: fields.flag("Water"),
        river: fields.flag("River"),
        min_area: fields.int("MinAreaSize"),
        max_latitude: 90,
        further: further(fields).into_iter().chain(occupied).collect(),
        left_out: fields.flag("IsCorporation"),
        ..BuildingNeeds::default()
    };
    let effects = rows::BUILDINGS.read(fields, Scope::City);
    // The values of a building that nobody can have are not played.
    for field in fields.children().filter(|it| needs.left_out && super::is_effect(Kind::Building, &it.node.name)) {
        fields.skip(&field.node.name, field.node.values());
    }
    fields.ask("SpecialistType");
    Building {
        name: fields.name(),
        class: fields.required("BuildingClass"),
        cost: if fields.flag("UnlockedByLeague") { -1 } else { fields.int("Cost") },
        hurry_modifier: fields.effect("HurryCostModifier"),
        obsolete_techs: fields.id("ObsoleteTech").into_iter().collect(),
        free_from_era: fields.id("FreeStartEra"),
        capital: fields.flag("Capital"),
        never_captured: fields.flag("NeverCapture"),
        capture_percent: fields.int("ConquestProb"),
        nuke_immune: fields.flag("NukeImmune"),
        flavors: Flavors(counted(fields, "Flavors")),
        starts_golden_age: fields.flag("GoldenAge"),
        faith_cost: if fields.flag("UnlockedByBelief") { fields.effect("FaithCost") } else { 0 },
        cost_per_city: fields.effect("NumCityCostMod"),
        consumes: counted(fields, "ResourceQuantityRequirements"),
        gallery: gallery(fields),
        needs,
        effects,
        ..Building::default()
    }
}

pub(super) fn specialist(fields: Fields) -> Specialist {
    let mut yields = cell::yields(fields, "Yields");
    yields[Yield::Culture] += fields.tile_yield("CulturePerTurn");
    Specialist {
        yields,
        great_person: fields.id("GreatPeopleUnitClass"),
        great_people_points: fields.effect("GreatPeopleRateChange"),
        ..Specialist::default()
    }
}

pub(super) fn process(fields: Fields) -> Process {
    Process { name: fields.name(), tech: fields.id("TechPrereq"), percents: cell::yields(fields, "ProductionYields") }
}

pub(super) fn project(fields: Fields) -> Project {
    let part = |cell: Cell| {
        let full = cell.number("Threshold").unwrap_or(1).max(1);
        Some(Part { victory: cell.id()?, full, least: full, delay_percent: 0, risk_percent: 0 })
    };
    let is_for_one = fields.id("CivilizationType").map(|civ| Prerequisite::Has(Requirement::OwnerIs(civ)));
    Project {
        name: fields.name(),
        // A project of one city, which can be built again and again, is not played.
        cost: if fields.flag("IsRepeatable") { -1 } else { fields.int("Cost") },
        limits: limits(fields),
        tech: fields.id("TechPrereq"),
        needs_victory: fields.id("VictoryPrereq"),
        needs_own: counted(fields, "Prereqs"),
        spaceship: fields.flag("Spaceship"),
        part: Cell::of(fields, "VictoryThresholds").find_map(part),
        allows_nukes: fields.flag("AllowsNukes"),
        effects: rows::OTHERS.read(fields, Scope::Player),
        first_policy: fields.id("FreePolicyIfFirst"),
        needs_influence: fields.flag("InfluenceAllRequired"),
        needs_tenets: fields.int("NumRequiredTier3Tenets").max(fields.flag("IdeologyRequired").into()),
        further: is_for_one.into_iter().collect(),
        ..Project::default()
    }
}

/// Buildings of one group bar each other, and a spaceship's part is built as its project.
pub(super) fn link<'s>(reader: &'s Reader<'s>, rules: &mut Ruleset) {
    let groups: Vec<Option<i32>> =
        reader.records(Kind::Building).map(|it| it.limit("MutuallyExclusiveGroup")).collect();
    for (place, group) in groups.iter().enumerate().filter(|(_, group)| group.is_some()) {
        let class = |other: usize| rules.buildings[BuildingId::new(other)].class;
        let rivals = (0..groups.len()).filter(|&other| groups[other] == *group && class(other) != class(place));
        let rivals = rivals.map(|other| Prerequisite::Has(Requirement::Building(class(other)))).collect();
        rules.buildings[BuildingId::new(place)].needs.further.push(Prerequisite::None(rivals));
    }
    for id in rules.units.ids() {
        let Some(project) = reader.record(id).id::<ProjectId>("SpaceshipProject") else { continue };
        let (unit, project) = (&mut rules.units[id], &mut rules.projects[project]);
        unit.needs.left_out = true;
        (project.built_as, project.cost, project.tech) = (Some(id), unit.cost, unit.main_tech);
        project.further.extend(unit.needs.further.iter().cloned());
        project.needs_own.extend(reader.record(id).id::<ProjectId>("ProjectPrereq").map(|needed| (needed, 1)));
    }
}
