//! A great person spent on some turns of its owner's yields, and the great people that a player may pick.

use crate::lumps;
use crate::refusal::{Check, require};
use crate::systems::festivals;
use crate::units::roster;
use regent_rules::formula::{percent, raised};
use regent_rules::{Domain, Stat, Tally, UnitTypeId, Yield, Yields};
use regent_world::{CityId, PlayerId, Unit, World};

/// The city that is paid, and its lump. Production goes to the city that the unit stands in.
pub fn windfall(world: &World, unit: &Unit) -> Option<(CityId, Yields)> {
    let windfall = world.rules.units[unit.kind].great_person.windfall.as_ref()?;
    let player = &world.players[unit.owner];
    let kind = windfall.kind;
    let cities = world.cities_of(unit.owner);
    let here = world.city_at(unit.tile).filter(|city| city.owner == unit.owner).map(|city| city.id);
    let city = if kind == Yield::Production { here } else { player.capital }?;
    let mut rate: i32 = cities.clone().map(|city| city.output.rates(player.sliders)[kind]).fold(0, i32::saturating_add);
    match kind {
        Yield::Production => rate /= player.cities.len() as i32,
        Yield::GoldenAge => rate += player.approval.surplus().max(0),
        _ => {}
    }
    let owned = world.map.holdings[unit.owner].tiles.iter().filter_map(|tile| world.map.surface[tile].improvement);
    let by_improvements: i32 = owned.filter_map(|it| regent_rules::lookup(&windfall.per_improvement, it)).sum();
    let by_works: i32 = cities
        .map(|city| windfall.per_work * city.works.len() as i32 + windfall.per_theme * city.tally(Tally::Themes))
        .sum();
    let by_effects = [
        (Yield::Research, Stat::DiscoveryYield),
        (Yield::Production, Stat::EngineeringYield),
        (Yield::Gold, Stat::TradeMissionYield),
    ];
    let by_effects = regent_rules::lookup(&by_effects, kind).map_or(0, |stat| world.national_effects(unit.owner)[stat]);
    let amount = raised(rate.saturating_mul(windfall.turns), by_improvements + by_works + by_effects);
    Some((city, Yields::default().with(kind, percent(amount, world.formulas(unit.owner).speed.instant_percent).max(0))))
}

pub fn reap(world: &mut World, unit: &Unit) {
    let Some((city, yields)) = windfall(world, unit) else { return };
    lumps::pay(world, city, yields);
    let turns = world.rules.units[unit.kind].great_person.windfall.as_ref().map_or(0, |it| it.festival_turns);
    if turns > 0 {
        world.for_each_city(unit.owner, |world, city| festivals::celebrate(world, city, turns));
    }
}

pub fn check_pick(world: &World, id: PlayerId, kind: UnitTypeId) -> Check {
    let player = &world.players[id];
    require(player.heritage.free_great_people > 0 && player.capital.is_some(), "no great person is due")?;
    let is_own = |unit: &regent_rules::UnitType| world.rules.civs[player.civ].units[unit.class] == Some(kind);
    require(
        world
            .rules
            .units
            .get(kind)
            .is_some_and(|it| it.great_person.is_great() && it.domain == Domain::Land && is_own(it)),
        "that is none of the player's great people",
    )
}

pub fn pick(world: &mut World, id: PlayerId, kind: UnitTypeId) {
    world.players[id].heritage.free_great_people -= 1;
    world.capital_tile(id).into_iter().for_each(|tile| _ = roster::create_unit(world, id, kind, tile));
}
