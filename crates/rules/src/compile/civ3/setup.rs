//! Reads levels, the calendar, world sizes, eras and victories.

use super::records::{first, id_of};
use super::{huts, jobs};
use crate::compile::reader::Fields;
use crate::compile::systems::MOST;
use crate::ids::{BuildingId, CivId, CultureLevelId, EraId, Id, SpeedId, Table, VictoryId, WorldId};
use crate::source::Kind;
use crate::tables::{
    AiHandicap, Building, CalendarSpan, Condition, CultureLevel, Era, HordeUnits, Level, OwnHandicap, Scales, Speed,
    Standard, Victory, WorldSize,
};

pub(super) fn standard(defines: Fields, buildings: &Table<BuildingId, Building>) -> Standard {
    let reader = defines.reader;
    let ai_level = defines.required("ai_level");
    let barbarian_civ = CivId::new(0);
    let is_taxman = |citizen: Fields| citizen.int("tax") > 0 && !citizen.is_set("tech");
    Standard {
        level: ai_level,
        ai_level,
        barbarian_level: ai_level,
        speed: SpeedId::new(0),
        world: WorldId::new(reader.source.table(Kind::World).len() / 2),
        start_era: EraId::new(0),
        barbarian_civ,
        barbarian_leader: reader.record(barbarian_civ).required("leader"),
        capital_building: buildings.values().find(|building| building.capital).map(|building| building.class),
        default_specialist: first(reader, is_taxman),
        anarchy: first(reader, |government| government.flag("anarchy")),
        entertainer: first(reader, |citizen| citizen.int("luxury") > 0 && !citizen.is_set("tech")),
        start_units: ["start_unit1", "start_unit2"].map(|tag| defines.id(tag)),
        camp: Some(jobs::camp()),
        horde: HordeUnits {
            basic: defines.id("basic_barbarian"),
            advanced: defines.id("advanced_barbarian"),
            sea: defines.id("sea_barbarian"),
        },
        ..Standard::default()
    }
}

pub(super) fn level(fields: Fields) -> Level {
    let gold = fields.reader.records(Kind::Define).next().map_or(0, |defines| defines.int("starting_gold"));
    let first_city_units = ["ai_start_defenders", "ai_start_attackers", "ai_start_unit1", "ai_start_unit2"];
    Level {
        name: fields.name(),
        cost_factor: fields.int_in("cost_factor", 1..=MOST),
        own: OwnHandicap {
            gold,
            goodies: huts::outcomes(id_of(fields)),
            content_citizens: fields.effect("content_citizens"),
            barbarian_bonus: fields.effect("barbarian_bonus_pct"),
            ..OwnHandicap::default()
        },
        ai: AiHandicap {
            upgrade_percent: 100,
            war_weariness_percent: 100,
            declare_war_percent: 100,
            max_anarchy: fields.int_in("ai_max_anarchy", 0..=MOST),
            first_city_units: first_city_units.map(|tag| fields.count(tag)),
            trade_rate: fields.int_in("ai_trade_rate_pct", 1..=MOST),
            ..AiHandicap::default()
        },
        ..Level::default()
    }
}

const EVEN: Scales = Scales {
    growth: 100,
    train: 100,
    construct: 100,
    create: 100,
    research: 100,
    build: 100,
    improvement: 100,
    great_people: 100,
    anarchy: 100,
};

/// The game has one speed, which is its calendar.
pub(super) fn speed(fields: Fields) -> Speed {
    Speed {
        name: fields.name(),
        scales: EVEN,
        barbarian_percent: 100,
        chop_percent: 100,
        golden_age_percent: 100,
        hurry_percent: 100,
        anger_percent: 100,
        calendar: calendar(fields),
        ..Speed::default()
    }
}

/// The segments, cut off at the turn limit. Turns after the last take one unit of time each.
fn calendar(fields: Fields) -> Vec<CalendarSpan> {
    const DAYS: [(&str, i32); 3] = [("years", 360), ("months", 30), ("weeks", 7)];
    let unit = fields.field("time_unit").and_then(|unit| unit.as_word("unit of time", &DAYS)).unwrap_or(360);
    let mut left = fields.int_in("turn_limit", 1..=1_000_000);
    let segments = fields.items("segment_turns").zip(fields.items("segment_steps"));
    let segments = segments.map(|(turns, step)| (turns.as_int(), step.as_int())).chain([(i32::MAX, 1)]);
    let span = |(turns, step): (i32, i32)| {
        let turns = turns.clamp(0, left);
        left -= turns;
        CalendarSpan::new(0, step.clamp(0, MOST) * unit, turns)
    };
    segments.map(span).collect()
}

/// The game's map is of diamonds, half as many as width times height. The engine's has about as many squares.
pub(super) fn world(fields: Fields) -> WorldSize {
    let [width, height] = ["width", "height"].map(|tag| fields.int_in(tag, 1..=10_000));
    let grid_width = ((width * width / 2).isqrt() + 2) / 4;
    WorldSize {
        name: fields.name(),
        default_players: fields.int("civs"),
        extent: [width, height],
        tech_rate: fields.int_in("tech_rate", 0..=MOST),
        grid_width,
        grid_height: (width * height / 16 / grid_width.max(1) + 1) / 2,
        ..WorldSize::default()
    }
}

pub(super) fn era(fields: Fields) -> Era {
    Era { name: fields.name(), scales: EVEN, unit_multiplier: 1, no_animals: true, ..Era::default() }
}

/// The space race is the first, if there is one.
pub(super) fn victories(defines: Fields, has_spaceship: bool) -> Table<VictoryId, Victory> {
    let by_default = defines.int_or("default_victories", 1) != 0;
    let is_on = |tag| defines.flag(tag) || by_default;
    let or = |tag, usual| defines.int_or(tag, usual);
    let shares = [or("domination_land_pct", 66), or("domination_population_pct", 66)];
    let culture = [or("one_city_culture", 20_000), or("total_culture", 100_000)];
    let conditions = [
        ("space", is_on("space_victory") && has_spaceship, Condition::new("space", &[])),
        ("conquest", is_on("conquest_victory"), Condition::new("conquest", &[])),
        ("domination", is_on("domination_victory"), Condition::new("shares", &shares)),
        ("culture", is_on("cultural_victory"), Condition::new("total-culture", &culture)),
        ("time", true, Condition::new("time", &[])),
    ];
    let victory = |(name, is_on, condition): (&str, bool, Condition)| Victory {
        name: name.into(),
        condition: is_on.then_some(condition),
        delay_turns: 0,
    };
    conditions.into_iter().map(victory).collect()
}

/// Borders grow by a ring each time that a city's culture is multiplied by the border factor.
pub(super) fn culture_levels(defines: Fields, speeds: usize) -> Table<CultureLevelId, CultureLevel> {
    const MOST_RINGS: u32 = 6;
    let factor = defines.int_in("border_factor", 1..=i32::MAX);
    let threshold = |rings: u32| if rings < 2 { 0 } else { factor.saturating_pow(rings - 1) };
    (0..=MOST_RINGS)
        .map(|rings| CultureLevel { defense: 0, wonders: None, thresholds: Table::filled(speeds, threshold(rings)) })
        .collect()
}
