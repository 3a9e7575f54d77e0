//! Reads speeds, eras and worlds by Civilization V's column names.

use crate::compile::reader::Fields;
use crate::compile::setup::calendar;
use crate::source::Profile;
use crate::tables::{Era, Scales, Speed, StartingUnits, WorldSize};

fn percent(fields: Fields, column: &'static str) -> i32 {
    or(fields, column, 100)
}

fn or(fields: Fields, column: &'static str, absent: i32) -> i32 {
    fields.field(column).map_or(absent, |_| fields.int_in(column, 0..=100_000))
}

fn scales(fields: Fields) -> Scales {
    Scales {
        growth: percent(fields, "GrowthPercent"),
        train: percent(fields, "TrainPercent"),
        construct: percent(fields, "ConstructPercent"),
        create: percent(fields, "CreatePercent"),
        research: percent(fields, "ResearchPercent"),
        build: percent(fields, "BuildPercent"),
        improvement: percent(fields, "ImprovementPercent"),
        great_people: percent(fields, "GreatPeoplePercent"),
        anarchy: 0,
    }
}

pub(in crate::compile) fn speed(fields: Fields) -> Speed {
    let is_later = fields.reader.source.profile == Profile::Vp5;
    let column = if is_later { "DifficultyBonusPercent" } else { "InstantYieldPercent" };
    Speed {
        trait_percent: 100,
        adaptations: [100; 2],
        name: fields.name(),
        scales: scales(fields),
        has_one_percent: false,
        barbarian_percent: percent(fields, "BarbPercent"),
        chop_percent: percent(fields, "FeatureProductionPercent"),
        discover_percent: percent(fields, "UnitDiscoverPercent"),
        unit_hurry_percent: percent(fields, "UnitHurryPercent"),
        trade_mission_percent: percent(fields, "UnitTradePercent"),
        great_work_percent: percent(fields, "CulturePercent"),
        golden_age_percent: percent(fields, "GoldenAgePercent"),
        hurry_percent: percent(fields, "HurryPercent"),
        faith_percent: percent(fields, "FaithPercent"),
        instant_percent: percent(fields, "InstantYieldPercent"),
        congress_percent: percent(fields, "LeaguePercent"),
        pressure: or(fields, "ReligiousPressureAdjacentCity", 65),
        anger_percent: 100,
        inflation_percent: 0,
        inflation_offset: 0,
        victory_delay_percent: percent(fields, "VictoryDelayPercent"),
        calendar: calendar(fields),
        follows_eras: crate::compile::era_calendar::follows_eras(fields),
        upscaled: None,
        gold_percent: percent(fields, "GoldPercent"),
        culture_percent: percent(fields, "CulturePercent"),
        route_percent: percent(fields, "TradeRouteSpeedMod"),
        bonus_percent: (percent(fields, column), column),
    }
}

pub(in crate::compile) fn era(fields: Fields) -> Era {
    Era {
        name: fields.name(),
        no_animals: true,
        no_barbarian_units: fields.flag("NoBarbUnits"),
        no_barbarian_cities: true,
        no_huts: fields.flag("NoGoodies"),
        scales: scales(fields),
        unit_multiplier: fields.count("StartingUnitMultiplier"),
        units: StartingUnits {
            defenders: fields.count("StartingDefenseUnits"),
            workers: fields.count("StartingWorkerUnits"),
            explorers: fields.count("StartingExploreUnits"),
        },
        gold: fields.effect("StartingGold"),
        free_population: fields.int_in("FreePopulation", 0..=100),
        start_percent: fields.int_in("StartPercent", 0..=100),
        beeline_modifier: 0,
        end_year: crate::compile::pacing::end_year(fields),
        culture: fields.effect("StartingCulture"),
        city_state_defenders: fields.count("StartingCityStateDefenseUnits"),
        embarked_defense: or(fields, "EmbarkedUnitDefense", 0),
        faith_percent: percent(fields, "FaithCostMultiplier"),
        old_building_modifier: fields.int_in("LaterEraBuildingConstructMod", -100..=1000),
        route_bonus: ["TradeRouteFoodBonusTimes100", "TradeRouteProductionBonusTimes100"]
            .map(|column| or(fields, column, 0)),
        ..Era::default()
    }
}

pub(in crate::compile) fn world(fields: Fields) -> WorldSize {
    /// The engine counts a map's sides in cells of this many tiles.
    const CELL: i32 = 4;
    WorldSize {
        name: fields.name(),
        default_players: fields.int("DefaultPlayers"),
        grid_width: fields.int("GridWidth") / CELL,
        grid_height: fields.int("GridHeight") / CELL,
        research_percent: percent(fields, "ResearchPercent"),
        tech_percent_per_city: fields.int_in("NumCitiesTechCostMod", 0..=1000),
        policy_percent_per_city: fields.int_in("NumCitiesPolicyCostMod", 0..=1000),
        city_states: fields.int_in("DefaultMinorCivs", 0..=60),
        tourism_percent_per_city: fields.int_in("NumCitiesTourismCostMod", 0..=1000),
        natural_wonders: fields.int_in("NumNaturalWonders", 0..=100),
        reformation_percent: percent(fields, "ReformationPercentRequired"),
        ..WorldSize::default()
    }
}
