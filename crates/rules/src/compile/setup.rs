//! Reads levels, speeds, worlds, eras and victories.

use super::era_calendar::{self, follows_eras};
use super::kmod::{advciv_int, kmod_int};
use super::pacing::{c2c_int, end_year, historical_years, one_speed_percent, own_int, upscaled_record};
use super::reader::Fields;
use crate::ids::{CultureLevelId, EraId, FlavorId, Id, ProjectId, SpeedId, Table, WorldId};
use crate::source::Kind;
use crate::tables::{
    AiHandicap, BarbarianHandicap, CalendarSpan, Condition, CultureLevel, Era, Level, OwnHandicap, Project, Scales,
    Speed, Standard, StartingUnits, StrategyFlavors, Victory, WorldSize,
};

pub(super) fn standard(defines: Fields) -> Standard {
    let flavor = |place| (place < defines.reader.source.table(Kind::Flavor).len()).then(|| FlavorId::new(place));
    let middle_world = WorldId::new(defines.reader.source.table(Kind::World).len() / 2);
    Standard {
        level: defines.required("STANDARD_HANDICAP"),
        ai_level: defines.required("AI_HANDICAP"),
        barbarian_level: defines.required("BARBARIAN_HANDICAP"),
        speed: defines.required("STANDARD_GAMESPEED"),
        world: defines.reader.stock("WORLDSIZE_STANDARD").unwrap_or(middle_world),
        start_era: defines.id("STANDARD_ERA").unwrap_or(EraId::new(0)),
        barbarian_civ: defines.required("BARBARIAN_CIVILIZATION"),
        barbarian_leader: defines.required("BARBARIAN_LEADER"),
        capital_building: defines.id("CAPITAL_BUILDINGCLASS"),
        flavors: StrategyFlavors {
            military: flavor(0),
            religion: flavor(1),
            culture: flavor(5),
            growth: flavor(6),
            of_ambitions: Vec::new(),
            weigh_techs: false,
        },
        fallout: defines.id("NUKE_FEATURE"),
        warmed_terrain: defines.id("GLOBAL_WARMING_TERRAIN"),
        default_specialist: defines.id("DEFAULT_SPECIALIST"),
        ..Standard::default()
    }
}

fn starting_units(fields: Fields) -> StartingUnits {
    StartingUnits {
        defenders: fields.count("iStartingDefenseUnits"),
        workers: fields.count("iStartingWorkerUnits"),
        explorers: fields.count("iStartingExploreUnits"),
    }
}

pub(super) fn level(fields: Fields) -> Level {
    Level {
        name: fields.name(),
        own: own_handicap(fields),
        ai: ai_handicap(fields),
        barbarians: barbarian_handicap(fields),
        free_techs: fields.ids("FreeTechs"),
        start_order_percent: fields.int("iStartingLocPercent"),
        culture_level_percent: advciv_int(fields, "iCultureLevelPercent", 100),
        ..Level::default()
    }
}

fn own_handicap(fields: Fields) -> OwnHandicap {
    OwnHandicap {
        research_percent: fields.int("iResearchPercent"),
        train_percent: own_int(fields, "iTrainPercent", 100),
        construct_percent: own_int(fields, "iConstructPercent", 100),
        create_percent: advciv_int(fields, "iCreatePercent", 100),
        growth_base_percent: advciv_int(fields, "iBaseGrowthThresholdPercent", 100),
        great_people_percent: advciv_int(fields, "iGPThresholdPercent", 100),
        work_percent: advciv_int(fields, "iBuildTimePercent", 100),
        gold: fields.int("iGold"),
        free_units: fields.int("iFreeUnits"),
        unit_cost_percent: fields.int("iUnitCostPercent"),
        distance_maintenance_percent: fields.int("iDistanceMaintenancePercent"),
        city_count_maintenance_percent: fields.int("iNumCitiesMaintenancePercent"),
        max_city_count_maintenance: fields.int("iMaxNumCitiesMaintenance"),
        colony_maintenance_percent: fields.int("iColonyMaintenancePercent"),
        corporation_maintenance_percent: fields.int_or("iCorporationMaintenancePercent", 100),
        max_colony_maintenance: fields.int("iMaxColonyMaintenance"),
        civic_upkeep_percent: fields.int("iCivicUpkeepPercent"),
        inflation_percent: fields.int("iInflationPercent"),
        health: fields.saturating("iHealthBonus"),
        happiness: fields.saturating("iHappyBonus"),
        free_wins: fields.int("iFreeWinsVsBarbs"),
        units: starting_units(fields),
        goodies: fields.items("Goodies").filter_map(Fields::as_id).collect(),
        attitude: fields.saturating("iAttitudeChange"),
        tech_trade_limit_modifier: fields.int("iNoTechTradeModifier"),
        tech_trade_known_modifier: fields.int("iTechTradeKnownModifier"),
        ..OwnHandicap::default()
    }
}

fn ai_handicap(fields: Fields) -> AiHandicap {
    AiHandicap {
        free_techs: fields.ids("AIFreeTechs"),
        unit_multiplier: fields.count("iAIStartingUnitMultiplier"),
        units: StartingUnits {
            defenders: fields.count("iAIStartingDefenseUnits"),
            workers: fields.count("iAIStartingWorkerUnits"),
            explorers: fields.count("iAIStartingExploreUnits"),
        },
        growth_percent: fields.int("iAIGrowthPercent"),
        research_percent: own_int(fields, "iAIResearchPercent", 100),
        great_people_percent: advciv_int(fields, "iAIGPThresholdPercent", 100),
        increment_turns: advciv_int(fields, "iAIHandicapIncrementTurns", 0),
        train_percent: fields.int("iAITrainPercent"),
        world_train_percent: fields.int("iAIWorldTrainPercent"),
        construct_percent: fields.int("iAIConstructPercent"),
        world_construct_percent: fields.int("iAIWorldConstructPercent"),
        create_percent: fields.int("iAICreatePercent"),
        world_create_percent: fields.int("iAIWorldCreatePercent"),
        civic_upkeep_percent: fields.int("iAICivicUpkeepPercent"),
        unit_cost_percent: fields.int("iAIUnitCostPercent"),
        unit_supply_percent: fields.int("iAIUnitSupplyPercent"),
        upgrade_percent: fields.int("iAIUnitUpgradePercent"),
        inflation_percent: fields.int("iAIInflationPercent"),
        war_weariness_percent: fields.int("iAIWarWearinessPercent"),
        work_rate_modifier: fields.int("iAIWorkRateModifier"),
        per_era_modifier: fields.int("iAIPerEraModifier"),
        declare_war_percent: fields.int("iAIDeclareWarProb"),
        ..AiHandicap::default()
    }
}

fn barbarian_handicap(fields: Fields) -> BarbarianHandicap {
    BarbarianHandicap {
        animal_bonus: fields.effect("iAnimalBonus"),
        barbarian_bonus: fields.effect("iBarbarianBonus"),
        ai_animal_bonus: fields.effect("iAIAnimalBonus"),
        ai_barbarian_bonus: fields.effect("iAIBarbarianBonus"),
        animal_attack_percent: fields.int("iAnimalAttackProb"),
        tiles_per_animal: fields.int("iUnownedTilesPerGameAnimal"),
        tiles_per_unit: fields.int("iUnownedTilesPerBarbarianUnit"),
        water_tiles_per_unit: fields.int("iUnownedWaterTilesPerBarbarianUnit"),
        tiles_per_city: fields.int("iUnownedTilesPerBarbarianCity"),
        first_unit_turn: fields.int("iBarbarianCreationTurnsElapsed"),
        first_city_turn: fields.int("iBarbarianCityCreationTurnsElapsed"),
        city_percent: fields.int("iBarbarianCityCreationProb"),
        defenders: fields.count("iBarbarianDefenders"),
    }
}

fn scales(percent: impl Fn(&'static str) -> i32) -> Scales {
    Scales {
        growth: percent("iGrowthPercent"),
        train: percent("iTrainPercent"),
        construct: percent("iConstructPercent"),
        create: percent("iCreatePercent"),
        research: percent("iResearchPercent"),
        build: percent("iBuildPercent"),
        improvement: percent("iImprovementPercent"),
        great_people: percent("iGreatPeoplePercent"),
        anarchy: percent("iAnarchyPercent"),
    }
}

const MOST_TURNS: i32 = 1_000_000;

pub(super) fn calendar(fields: Fields) -> Vec<CalendarSpan> {
    let span = |row: Fields| match (row.peek("iTurnsPerIncrement"), row.value()) {
        // An override writes a row as MONTHS:TURNS.
        (None, Some(turns)) => CalendarSpan::new(row.key().as_int(), 0, turns.as_int().max(0)),
        _ => CalendarSpan::new(
            row.int("iMonthIncrement"),
            c2c_int(row, "iDayIncrement", 0),
            row.int_in("iTurnsPerIncrement", 0..=MOST_TURNS),
        ),
    };
    let rows = fields.items("GameTurnInfos").map(span);
    let spans: Vec<CalendarSpan> = if follows_eras(fields) { era_calendar::rows(fields) } else { rows.collect() };
    let turns: i64 = spans.iter().map(|span| i64::from(span.turns)).sum();
    if !(1..=MOST_TURNS.into()).contains(&turns) {
        let rows = fields.peek("GameTurnInfos").unwrap_or(fields);
        fields.fail(rows.fault(&format!("the calendar must have from 1 to {MOST_TURNS} turns, found {turns}")));
    }
    spans
}

pub(super) fn speed(fields: Fields) -> Speed {
    let plain = speed_with(fields, calendar(fields));
    let upscaled = upscaled_record(fields).map(|(name, other)| {
        let rows = if other.is_set("GameTurnInfos") { calendar(other) } else { plain.calendar.clone() };
        Box::new(Speed { name, follows_eras: plain.follows_eras && follows_eras(other), ..speed_with(other, rows) })
    });
    Speed { upscaled, ..plain }
}

fn speed_with(fields: Fields, calendar: Vec<CalendarSpan>) -> Speed {
    let one_percent = one_speed_percent(fields);
    let percent = |tag| one_percent.unwrap_or_else(|| fields.int(tag));
    Speed {
        name: fields.name(),
        scales: scales(percent),
        has_one_percent: one_percent.is_some(),
        follows_eras: follows_eras(fields),
        barbarian_percent: percent("iBarbPercent"),
        chop_percent: percent("iFeatureProductionPercent"),
        discover_percent: percent("iUnitDiscoverPercent"),
        unit_hurry_percent: percent("iUnitHurryPercent"),
        trade_mission_percent: percent("iUnitTradePercent"),
        great_work_percent: percent("iUnitGreatWorkPercent"),
        golden_age_percent: percent("iGoldenAgePercent"),
        hurry_percent: fields.int("iHurryPercent"),
        anger_percent: percent("iHurryConscriptAngerPercent"),
        inflation_percent: fields.int("iInflationPercent"),
        inflation_offset: fields.int("iInflationOffset"),
        victory_delay_percent: percent("iVictoryDelayPercent"),
        calendar,
        upscaled: None,
        ..Speed::default()
    }
}

pub(super) fn world(fields: Fields) -> WorldSize {
    WorldSize {
        name: fields.name(),
        default_players: fields.int("iDefaultPlayers"),
        extent: ["iGridWidth", "iGridHeight"].map(|tag| fields.int(tag).saturating_mul(4)),
        grid_width: fields.int("iGridWidth"),
        grid_height: fields.int("iGridHeight"),
        largest_cities: fields.int("iTargetNumCities"),
        wonder_bonuses: fields.resource_count("iNumFreeBuildingBonuses"),
        building_prereq_modifier: fields.int("iBuildingClassPrereqModifier"),
        draft_modifier: fields.int("iMaxConscriptModifier"),
        war_weariness_modifier: fields.int("iWarWearinessModifier"),
        research_percent: fields.int("iResearchPercent"),
        trade_profit_percent: fields.int("iTradeProfitPercent"),
        distance_maintenance_percent: fields.int("iDistanceMaintenancePercent"),
        city_count_maintenance_percent: fields.int("iNumCitiesMaintenancePercent"),
        colony_maintenance_percent: fields.int("iColonyMaintenancePercent"),
        corporation_percent: fields.int_or("iCorporationMaintenancePercent", 100),
        anarchy_percent_per_city: fields.int("iNumCitiesAnarchyPercent"),
        ..WorldSize::default()
    }
}

pub(super) fn era(fields: Fields) -> Era {
    Era {
        name: fields.name(),
        no_animals: fields.flag("bNoAnimals"),
        no_barbarian_units: fields.flag("bNoBarbUnits"),
        no_barbarian_cities: fields.flag("bNoBarbCities"),
        no_huts: fields.flag("bNoGoodies"),
        scales: scales(|tag| fields.int(tag)),
        unit_multiplier: fields.count("iStartingUnitMultiplier"),
        units: starting_units(fields),
        gold: fields.int("iStartingGold"),
        free_population: fields.int_in("iFreePopulation", 0..=100),
        start_percent: fields.clamped("iStartPercent", 0..=100),
        beeline_modifier: c2c_int(fields, "iBeelineStingsTechCostModifier", 0),
        tech_cost_modifier: kmod_int(fields, "iTechCostModifier", 0),
        culture_level_percent: advciv_int(fields, "iCulturePercent", 100),
        end_year: end_year(fields),
        historical_years: historical_years(fields),
        ..Era::default()
    }
}

pub(super) fn victory(fields: Fields, projects: &Table<ProjectId, Project>) -> Victory {
    let id = fields.reader.stock(&fields.node.name);
    let has_parts = projects.values().any(|project| project.part.is_some_and(|part| Some(part.victory) == id));
    let land_percent = fields.int("iLandPercent");
    let population_lead = fields.int("iPopulationPercentLead");
    let domination = [land_percent, fields.int("iMinLandPercent"), population_lead];
    let cities = fields.int("iNumCultureCities");
    let culture = |level: CultureLevelId| Condition::new("culture", &[level.index() as i32, cities]);
    let conditions = [
        named_condition(fields),
        fields.flag("bEndScore").then(|| Condition::new("time", &[])),
        fields.flag("bConquest").then(|| Condition::new("conquest", &[])),
        (land_percent > 0 || population_lead > 0).then(|| Condition::new("domination", &domination)),
        fields.id("CityCulture").map(culture),
        has_parts.then(|| Condition::new("space", &[])),
        fields.flag("bDiploVote").then(|| Condition::new("vote", &[])),
    ];
    Victory {
        name: fields.name(),
        condition: conditions.into_iter().flatten().next(),
        delay_turns: fields.int("iVictoryDelayTurns"),
    }
}

/// What a native ruleset or an override asks for by name. A mod's own tag of that name means something else.
fn named_condition(fields: Fields) -> Option<Condition> {
    fields.peek("Condition").filter(|field| fields.reader.is_strict(field.node))?;
    let field = fields.field("Condition")?;
    let values: Vec<i32> = fields.items("ConditionValues").map(Fields::as_int).collect();
    Some(Condition { place: Some(fields.reader.source.place(field.node)), ..Condition::new(field.as_text()?, &values) })
}

pub(super) fn culture_level(fields: Fields) -> CultureLevel {
    let mut thresholds = Table::filled(fields.reader.source.table(Kind::Speed).len(), 0);
    for (speed, threshold) in fields.keyed::<SpeedId, _>("SpeedThresholds", Fields::amount) {
        thresholds[speed] = threshold;
    }
    CultureLevel { defense: fields.effect("iCityDefenseModifier"), thresholds, wonders: None }
}
