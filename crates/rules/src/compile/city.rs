//! Reads buildings, projects, specialists and the ways to hurry.

use super::reader::Fields;
use super::{effect_rows, effects};
use crate::ids::{SpecialBuildingId, VictoryId};
use crate::tables::{Building, BuildingClass, BuildingNeeds, Hurry, Part, Process, Project, Specialist, lookup};

pub(super) fn specialist(fields: Fields) -> Specialist {
    Specialist {
        investigation: 0,
        yields: fields.yields("Yields") + fields.commerces("Commerces"),
        great_person: fields.id("GreatPeopleUnitClass"),
        great_people_points: fields.effect("iGreatPeopleRateChange"),
        experience: fields.int("iExperience"),
        properties: Vec::new(),
    }
}

pub(super) fn hurry(fields: Fields) -> Hurry {
    Hurry {
        name: fields.name(),
        gold_per_hammer: fields.int("iGoldPerProduction"),
        hammers_per_citizen: fields.int("iProductionPerPopulation"),
        angers: fields.flag("bAnger"),
    }
}

pub(super) fn process(fields: Fields) -> Process {
    Process {
        name: fields.name(),
        tech: fields.id("TechPrereq"),
        percents: fields.commerces("ProductionToCommerceModifiers"),
    }
}

pub(super) fn project(fields: Fields) -> Project {
    let least = fields.amounts::<VictoryId>("VictoryMinThresholds");
    let delay_percent = fields.int("iVictoryDelayPercent");
    let risk_percent = fields.int("iSuccessRate");
    let part = fields.amounts("VictoryThresholds").into_iter().find(|&(_, full)| full > 0).map(|(victory, full)| {
        Part { victory, full, least: lookup(&least, victory).unwrap_or(full), delay_percent, risk_percent }
    });
    Project {
        name: fields.name(),
        cost: fields.int("iCost"),
        limits: fields.limits(),
        tech: fields.id("TechPrereq"),
        needs_victory: fields.id("VictoryPrereq"),
        needs_anyone: fields.id("AnyonePrereqProject"),
        needs_own: fields.amounts("PrereqProjects"),
        bonus_modifiers: fields.amounts("BonusProductionModifiers"),
        spaceship: fields.flag("bSpaceship"),
        part,
        unlocks_buildings: fields.id("EveryoneSpecialBuilding"),
        allows_nukes: fields.flag("bAllowsNukes"),
        effects: effects::read(fields, &effect_rows::PROJECT),
        ..Project::default()
    }
}

pub(super) fn building_class(fields: Fields) -> BuildingClass {
    BuildingClass {
        limits: fields.limits(),
        extra_instances: fields.int("iExtraPlayerInstances"),
        outside_city_limit: fields.flag("bNoLimit"),
        default: fields.id("DefaultBuilding"),
    }
}

pub(super) fn building(fields: Fields) -> Building {
    let special: Option<SpecialBuildingId> = fields.id("SpecialBuildingType");
    // A building shares the techs and trait bonuses of its special kind.
    let kind = special.map(|special| fields.reader.record(special));
    let both = || [fields].into_iter().chain(kind);
    Building {
        name: fields.name(),
        class: fields.required("BuildingClass"),
        cost: fields.int("iCost"),
        hurry_modifier: fields.int("iHurryCostModifier"),
        needs: building_needs(fields, kind),
        special,
        obsolete_techs: both().filter_map(|record| record.id("ObsoleteTech")).collect(),
        free_from_era: fields.id("FreeStartEra"),
        religion: fields.id("ReligionType"),
        trait_modifiers: both().flat_map(|record| record.amounts("ProductionTraits")).collect(),
        bonus_modifiers: fields.amounts("BonusProductionModifiers"),
        capital: fields.flag("bCapital"),
        never_captured: fields.flag("bNeverCapture"),
        capture_percent: fields.int("iConquestProb"),
        power: fields.effect("iPower"),
        asset: fields.int("iAsset"),
        assembly: fields.id("DiploVoteType"),
        founds: fields.id("FoundsCorporation"),
        team_shared: fields.flag("bTeamShare"),
        allows_nukes: fields.flag("bAllowsNukes"),
        nuke_immune: fields.flag("bNukeImmune"),
        meltdown_one_in: fields.int("iNukeExplosionRand"),
        ai_weight: fields.int("iAIWeight"),
        flavors: fields.flavors(),
        commerce: fields.commerces("CommerceChanges"),
        lasting_commerce: fields.commerces("ObsoleteSafeCommerceChanges"),
        doubles_after_years: fields.commerces("CommerceChangeDoubleTimes"),
        builder_only: fields.commerces("CommerceChangeOriginalOwners"),
        effects: effects::read(fields, &effect_rows::BUILDING),
        starts_golden_age: fields.flag("bGoldenAge"),
        free_techs: fields.tech_count("iFreeTechs"),
        population_everywhere: fields.count("iGlobalPopulationChange"),
        ..Building::default()
    }
}

fn building_needs(fields: Fields, kind: Option<Fields>) -> BuildingNeeds {
    let own_techs = fields.id("PrereqTech").into_iter().chain(fields.ids("TechTypes"));
    BuildingNeeds {
        techs: own_techs.chain(kind.and_then(|kind| kind.id("TechPrereq"))).collect(),
        bonus: fields.id("Bonus"),
        one_bonus: fields.ids("PrereqBonuses"),
        religion: fields.id("PrereqReligion"),
        holy_city: fields.id("HolyCity"),
        state_religion: fields.id("StateReligion"),
        any_state_religion: fields.flag("bStateReligion"),
        victory: fields.id("VictoryPrereq"),
        unlocking: kind.is_some_and(|kind| !kind.flag("bValid")),
        latest_start_era: fields.id("MaxStartEra"),
        in_city: fields.ids("BuildingClassNeededs"),
        in_empire: fields.amounts("PrereqBuildingClasses"),
        coast: fields.flag("bWater"),
        river: fields.flag("bRiver"),
        min_area: fields.int("iMinAreaSize"),
        min_latitude: fields.int("iMinLatitude"),
        max_latitude: fields.int_or("iMaxLatitude", 90),
        cities: fields.int("iCitiesPrereq"),
        teams: fields.int("iTeamsPrereq"),
        unit_level: fields.int("iLevelPrereq"),
        corporation: fields.id("PrereqCorporation"),
        ..BuildingNeeds::default()
    }
}
