//! Reads buildings. The game lists Wealth and the parts of a spaceship among them; the engine has tables for those.

use super::records::id_of;
use crate::compile::effects::{HAPPINESS, Row, by_sign, given, read, switch, within};
use crate::compile::reader::Fields;
use crate::compile::systems::MOST;
use crate::domain::Domain;
use crate::effect::{Change, Effects, Keyed, Requirement, Scope, Stat, YieldStat};
use crate::ids::{BuildingClassId, BuildingId, Id, ProcessId, ProjectId, Table, VictoryId};
use crate::source::Kind;
use crate::tables::{Building, BuildingClass, BuildingNeeds, CivTrait, Limits, Part, Process, Project};
use crate::yields::{Yield, Yields};
use std::sync::LazyLock;

const YEARS_TO_DOUBLE_CULTURE: i32 = 1000;

fn class_of(building: BuildingId) -> BuildingClassId {
    BuildingClassId::new(building.index())
}

fn part(fields: Fields) -> Option<usize> {
    usize::try_from(fields.int_or("spaceship_part", -1)).ok()
}

pub(super) fn buildings(defines: Fields) -> (Table<BuildingId, Building>, Table<BuildingClassId, BuildingClass>) {
    let class = |fields: Fields| BuildingClass {
        limits: Limits {
            world: fields.flag("wonder").then_some(1),
            team: None,
            player: (fields.flag("small_wonder") || fields.flag("palace")).then_some(1),
        },
        extra_instances: fields.flag("palace").into(),
        outside_city_limit: true,
        default: Some(id_of(fields)),
    };
    (defines.reader.table(building), defines.reader.records(Kind::Building).map(class).collect())
}

fn building(fields: Fields) -> Building {
    let is_wonder = fields.flag("wonder");
    let culture = Yields::of_commerce([0, 0, fields.tile_yield("culture"), 0]);
    let is_other_order = part(fields).is_some() || fields.flag("wealth");
    let cost = fields.int_in("cost", 0..=10 * MOST);
    Building {
        name: fields.name(),
        class: class_of(id_of(fields)),
        cost: if is_other_order { -1 } else { cost },
        needs: needs(fields),
        obsolete_techs: fields.id("obsolete_tech").into_iter().collect(),
        capital: fields.flag("palace"),
        // A conqueror destroys what makes culture, wonders aside.
        capture_percent: if is_wonder || culture.sum() == 0 { 100 } else { 0 },
        lasting_commerce: culture,
        doubles_after_years: Yields::of_commerce([0, 0, YEARS_TO_DOUBLE_CULTURE, 0]),
        builder_only: Yields::of_commerce([0, 0, 1, 0]),
        effects: effects(fields),
        cheap_for: cheap_for(fields),
        free_techs: 2 * i32::from(fields.flag("two_free_techs")),
        ..Building::default()
    }
}

fn needs(fields: Fields) -> BuildingNeeds {
    let required = fields.id("required_building").map(class_of);
    let copies = fields.effect("required_copies");
    let mut resources = fields.ids("resources").into_iter();
    BuildingNeeds {
        techs: fields.id("tech").into_iter().collect(),
        bonus: resources.next(),
        one_bonus: resources.take(1).collect(),
        in_city: required.into_iter().filter(|_| copies <= 1).collect(),
        in_empire: required.into_iter().filter(|_| copies > 1).map(|class| (class, copies)).collect(),
        coast: fields.flag("coastal"),
        max_latitude: 90,
        government: fields.id("government"),
        ..BuildingNeeds::default()
    }
}

static SWITCHES: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let modifier = |kind| Change::Yield(YieldStat::Modifier, kind);
    let on_water = |kind| Change::Yield(YieldStat::SeaTiles, kind);
    let in_city = [
        switch("veteran_land_units", Keyed::DomainExperience(Domain::Land), 1),
        switch("more_research", modifier(Yield::Research), 50),
        switch("doubles_research", modifier(Yield::Research), 100),
        switch("more_luxury", modifier(Yield::Luxury), 50),
        switch("more_tax", modifier(Yield::Gold), 50),
        switch("palace", Stat::GovernmentCenter, 1),
        switch("granary", Stat::FoodKept, 50),
        switch("luxury_market", Stat::LuxuryMarket, 1),
        switch("replaces_others", Stat::SolePlant, 1),
        switch("cuts_war_weariness", Stat::WarWeariness, -50),
        switch("water_food", on_water(Yield::Food), 1),
        switch("water_shields", on_water(Yield::Production), 1),
        switch("water_commerce", on_water(Yield::Commerce), 1),
    ];
    within(Scope::City, in_city).chain([switch("gains_known_techs", Stat::TechShare, 2)]).collect()
});

fn effects(fields: Fields) -> Effects {
    let mut effects = read(fields, &SWITCHES);
    for (stat, own, all) in [
        (Stat::Happiness, "content_faces", "content_faces_all"),
        (Stat::Unhappiness, "unhappy_faces", "unhappy_faces_all"),
    ] {
        // The faces for all cities reach this one too, in place of its own.
        effects.push(Scope::City, stat, (fields.effect(own) - fields.effect(all)).max(0));
        effects.push(Scope::Player, stat, fields.effect(all));
    }
    effects.push(Scope::City, Change::Yield(YieldStat::Modifier, Yield::Production), 25 * fields.count("shield_bonus"));
    let defense = if fields.int("bombard_defense") > 0 { Stat::BuildingDefense } else { Stat::ExtraDefense };
    effects.push(Scope::City, defense, fields.effect("defense_pct"));
    if let Some(doubled) = fields.id::<BuildingId>("doubles_faces_of") {
        let faces = by_sign(HAPPINESS, fields.reader.record(doubled).effect("content_faces"));
        effects.insert(given(Requirement::Building(class_of(doubled)), faces));
    }
    for (tag, scope) in [("gives_to_all", Scope::Player), ("gives_to_continent", Scope::Area)] {
        fields.id(tag).into_iter().for_each(|free| effects.push(scope, Keyed::FreeBuilding(class_of(free)), 1));
    }
    effects
}

/// A wonder's traits are for golden ages, and leave its cost alone.
fn cheap_for(fields: Fields) -> Vec<CivTrait> {
    const HALVING: [CivTrait; 5] = [
        CivTrait::Militaristic,
        CivTrait::Religious,
        CivTrait::Scientific,
        CivTrait::Agricultural,
        CivTrait::Seafaring,
    ];
    let is_wonder = fields.flag("wonder") || fields.flag("small_wonder");
    super::people::traits(fields).into_iter().filter(|it| !is_wonder && HALVING.contains(it)).collect()
}

pub(super) fn projects(defines: Fields) -> Table<ProjectId, Project> {
    let needed: Vec<i32> = defines.items("spaceship_parts").map(Fields::as_int).collect();
    let victory = VictoryId::new(0);
    let project = |fields: Fields| {
        let count = needed.get(part(fields)?).copied().filter(|&count| count > 0)?;
        Some(Project {
            name: fields.name(),
            cost: fields.int("cost"),
            limits: Limits { team: Some(count), ..Limits::default() },
            tech: fields.peek_id("tech"),
            needs_victory: Some(victory),
            spaceship: true,
            part: Some(Part { victory, full: count, least: count, delay_percent: 0, risk_percent: 0 }),
            ..Project::default()
        })
    };
    defines.reader.records(Kind::Building).filter_map(project).collect()
}

pub(super) fn processes(defines: Fields) -> Table<ProcessId, Process> {
    let percents = Yields::of_commerce([100 / defines.effect("shields_per_gold").max(1), 0, 0, 0]);
    let wealth = defines.reader.records(Kind::Building).filter(|fields| fields.flag("wealth"));
    wealth.map(|fields| Process { name: fields.name(), tech: fields.id("tech"), percents }).collect()
}
