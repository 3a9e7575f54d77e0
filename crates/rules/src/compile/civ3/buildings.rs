//! Reads buildings. The game lists Wealth and the parts of a spaceship among them; the engine has tables for those.

use super::{MOST, id_of};
use crate::compile::reader::Fields;
use crate::source::Kind;
use crate::*;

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
    let culture = Commerces([0, 0, fields.tile_yield("culture"), 0]);
    let is_other_order = part(fields).is_some() || fields.flag("wealth");
    let cost = fields.int_in("cost", 0..=10 * MOST);
    let mut landmass_effects = Effects::default();
    let mut empire_effects = empire_effects(fields);
    for (tag, effects) in [("gives_to_all", &mut empire_effects), ("gives_to_continent", &mut landmass_effects)] {
        fields.id(tag).into_iter().for_each(|given| effects.push(Keyed::FreeBuilding(class_of(given)), 1));
    }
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
        doubles_after_years: Commerces([0, 0, YEARS_TO_DOUBLE_CULTURE, 0]),
        builder_only: Commerces([0, 0, 1, 0]),
        city_effects: city_effects(fields),
        landmass_effects,
        empire_effects,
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
        ..BuildingNeeds::default()
    }
}

fn city_effects(fields: Fields) -> Effects {
    let modifier = |kind| Effect::Commerce(CommerceStat::Modifier, kind);
    let on_water = |kind| Effect::Yield(YieldStat::SeaTiles, kind);
    let switches = [
        ("veteran_land_units", Keyed::DomainExperience(Domain::Land).into(), 1),
        ("more_research", modifier(Commerce::Research), 50),
        ("doubles_research", modifier(Commerce::Research), 100),
        ("more_luxury", modifier(LUXURY), 50),
        ("more_tax", modifier(Commerce::Gold), 50),
        ("cuts_corruption", Stat::Order.into(), 1),
        ("second_palace", Stat::Order.into(), 7),
        ("palace", Stat::Order.into(), 10),
        ("second_palace", Stat::GovernmentCenter.into(), 1),
        ("palace", Stat::GovernmentCenter.into(), 1),
        ("granary", Stat::FoodKept.into(), 50),
        ("luxury_market", Stat::LuxuryMarket.into(), 1),
        ("allows_city", Stat::AllowsCity.into(), 1),
        ("allows_metropolis", Stat::AllowsMetropolis.into(), 1),
        ("replaces_others", Stat::SolePlant.into(), 1),
        ("cuts_war_weariness", Stat::WarWeariness.into(), -50),
        ("water_food", on_water(Yield::Food), 1),
        ("water_shields", on_water(Yield::Production), 1),
        ("water_commerce", on_water(Yield::Commerce), 1),
    ];
    let mut effects = Effects::default();
    switches.into_iter().for_each(|(tag, effect, amount)| effects.push(effect, amount * i32::from(fields.flag(tag))));
    // The faces for all cities reach this one too, in place of its own.
    effects.push(Stat::Happiness, (fields.effect("content_faces") - fields.effect("content_faces_all")).max(0));
    effects.push(Stat::Unhappiness, (fields.effect("unhappy_faces") - fields.effect("unhappy_faces_all")).max(0));
    effects.push(Effect::Yield(YieldStat::Modifier, Yield::Production), 25 * fields.count("shield_bonus"));
    let is_wall = fields.int("bombard_defense") > 0;
    effects.push(if is_wall { Stat::BuildingDefense } else { Stat::ExtraDefense }, fields.effect("defense_pct"));
    effects
}

fn empire_effects(fields: Fields) -> Effects {
    let mut effects = Effects::default();
    effects.push(Stat::Happiness, fields.effect("content_faces_all"));
    effects.push(Stat::Unhappiness, fields.effect("unhappy_faces_all"));
    effects.push(Stat::TechShare, 2 * i32::from(fields.flag("gains_known_techs")));
    if let Some(doubled) = fields.id::<BuildingId>("doubles_faces_of") {
        effects
            .push(Keyed::BuildingHappiness(class_of(doubled)), fields.reader.record(doubled).effect("content_faces"));
    }
    effects
}

/// A wonder's traits are for golden ages, and leave its cost alone.
pub(super) fn works(fields: Fields) -> Works {
    use RaceTrait::*;
    let is_wonder = fields.flag("wonder") || fields.flag("small_wonder");
    let halves =
        |it: &RaceTrait| !is_wonder && [Militaristic, Religious, Scientific, Agricultural, Seafaring].contains(it);
    Works {
        upkeep: fields.effect("upkeep"),
        government: fields.id("government"),
        cheap_for: super::people::traits(fields).into_iter().filter(halves).collect(),
    }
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
    let percents = Commerces([100 / defines.effect("shields_per_gold").max(1), 0, 0, 0]);
    let wealth = defines.reader.records(Kind::Building).filter(|fields| fields.flag("wealth"));
    wealth.map(|fields| Process { tech: fields.id("tech"), percents }).collect()
}
