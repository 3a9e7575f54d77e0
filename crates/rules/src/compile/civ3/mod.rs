//! Source records to a [`Ruleset`], under the names that Regent gives the fields of a Civilization III rule file.

mod buildings;
mod constants;
mod huts;
mod jobs;
mod land;
mod left_out;
mod people;
mod setup;
mod society;
mod units;

pub(super) use left_out::SYSTEMS;

use super::reader::{Fields, Reader};
use crate::source::Kind;
use crate::*;

/// Far beyond any game, and small enough that a few can be multiplied in 64 bits.
const MOST: i32 = 100_000;

pub(super) fn read_tables<'s>(reader: &'s Reader<'s>) -> Ruleset {
    let defines = reader.records(Kind::Define).next().expect("the tables were checked");
    let land = land::read(defines);
    let general = general(defines);
    let units = reader.table(|fields| units::unit_type(fields, land.builds.len(), &land.geography, &land.landscape));
    let (buildings, building_classes) = buildings::buildings(defines);
    let speeds = reader.table(setup::speed);
    let projects = buildings::projects(defines);
    let civics = reader.table(society::civic);
    let civ3 = Civ3 {
        levels: reader.table(setup::difficulty),
        worlds: reader.table(setup::world_size),
        required_techs: society::required_techs(reader),
        governments: reader.table(society::government),
        races: reader.table(people::race),
        units: reader.table(units::prototype),
        buildings: reader.table(buildings::works),
        landscape: land.landscape,
        general,
    };
    Ruleset {
        vp: Optional::NONE,
        profile: reader.source.profile,
        defines: constants::defines(defines),
        pacing: super::pacing::pacing(defines),
        standard: setup::standard(defines, &buildings),
        geography: land.geography,
        yields: constants::yield_rules(),
        sliders: constants::slider_rules(),
        levels: reader.table(setup::level),
        worlds: reader.table(setup::world),
        eras: reader.table(setup::era),
        victories: setup::victories(defines, !projects.is_empty()),
        culture_levels: setup::culture_levels(defines, speeds.len()),
        terrains: land.terrains,
        features: land.features,
        bonuses: land.bonuses,
        improvements: land.improvements,
        routes: land.routes,
        builds: land.builds,
        goodies: huts::goodies(&civ3.general),
        techs: reader.table(|fields| society::tech(fields, &civ3.landscape)),
        civic_categories: [CivicCategory { civics: society::choosable(reader) }].into_iter().collect(),
        specialists: reader.table(people::specialist),
        hurries: society::hurries(defines),
        processes: buildings::processes(defines),
        unit_classes: reader.records(Kind::Unit).map(units::unit_class).collect(),
        leaders: reader.table(people::leader),
        civs: reader.table(|fields| people::civilization(fields, &civ3.general, &buildings)),
        speeds,
        civics,
        projects,
        building_classes,
        buildings,
        units,
        civ3: Optional::some(civ3),
        assemblies: Table::default(),
        upkeeps: Table::default(),
        religions: Table::default(),
        promotions: Table::default(),
        traits: Table::default(),
    }
}

/// The first record of a table that passes a test.
fn first<'s, I: RecordId>(reader: &'s Reader<'s>, test: impl Fn(Fields<'s>) -> bool) -> Option<I> {
    // Every record is tested, so that the field counts as read.
    let passed: Vec<bool> = reader.records(I::KIND).map(test).collect();
    passed.iter().position(|&passes| passes).map(I::new)
}

fn id_of<I: RecordId>(fields: Fields) -> I {
    fields.reader.stock(&fields.node.name).unwrap_or(I::new(0))
}

/// Each unit is a class of its own.
fn class_of(unit: UnitTypeId) -> UnitClassId {
    UnitClassId::new(unit.index())
}

fn general(defines: Fields) -> General {
    let reader = defines.reader;
    let least_turns = defines.int_in("min_research_turns", 0..=MOST);
    let ranks: Vec<i32> = reader.records(Kind::Promotion).map(|rank| rank.int_in("hit_points", 0..=100)).collect();
    if ranks.is_empty() || reader.source.table(Kind::Civic).is_empty() {
        defines.fail(defines.fault("the rules need a government, and a rank of experience"));
    }
    General {
        size_limits: ["largest_town", "largest_city"].map(|tag| defines.int_in(tag, 0..=MOST)),
        size_defense: ["town_defense_pct", "city_defense_pct", "metropolis_defense_pct"].map(|tag| defines.effect(tag)),
        research_turns: least_turns..=defines.int_in("max_research_turns", 1..=i32::MAX).max(least_turns),
        unit_cost_scale: defines.int_or("unit_cost_scale", 1).max(1),
        ai_optimal_cities_bonus: defines.int_or("ai_optimal_cities_bonus", 1) != 0,
        rank_hit_points: if ranks.is_empty() { vec![1] } else { ranks },
        anarchy: first(reader, |government| government.flag("anarchy")),
        entertainer: first(reader, |citizen| citizen.int("luxury") > 0 && !citizen.is_set("tech")),
        start_units: ["start_unit1", "start_unit2"].map(|tag| defines.id(tag)),
        scout: defines.id("scout_unit"),
        barbarians: Raiders {
            basic: defines.id("basic_barbarian"),
            advanced: defines.id("advanced_barbarian"),
            sea: defines.id("sea_barbarian"),
        },
        city_goody: huts::city(),
    }
}
