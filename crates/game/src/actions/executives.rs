//! Spreading a corporation.

use crate::refusal::{Check, Refusal, require};
use crate::systems::{calendar, corporations};
use crate::teams;
use crate::units::roster;
use regent_rules::{CorporationId, lookup};
use regent_world::{City, Draw, PlayerId, Unit, UnitId, World};

/// What an executive of the player would pay in the city, if it may act there.
pub fn spread_price(world: &World, player: PlayerId, city: &City, id: CorporationId) -> Result<i32, Refusal> {
    require(city.branch(id).is_none(), "the city has that corporation")?;
    require(corporations::is_allowed(world, player, id), "the player's civics forbid that")?;
    require(corporations::is_allowed(world, city.owner, id), "its owner's civics forbid that")?;
    require(
        corporations::has_market(world, city, id),
        "the city lacks its resources, or is a competitor's headquarters",
    )?;
    let all = &world.rules.corporations;
    let is_abroad =
        !world.players.team(player).contains(city.owner) && !teams::is_vassal_of(&world.players, city.owner, player);
    let present = corporations::active(world, city).map(|branch| branch.corporation);
    let competitors = present.filter(|&other| all[other].competes_with(&all[id]));
    Ok(world.formulas(player).corporation_spread_price(id, calendar::inflation(world, player), is_abroad, competitors))
}

pub fn check_spread(world: &World, unit: &Unit, id: CorporationId) -> Check {
    require(
        lookup(&world.rules.units[unit.kind].spreads_corporations, id).is_some(),
        "the unit is not of that corporation",
    )?;
    let city = world.city_at(unit.tile).ok_or(Refusal("the unit is not in a city"))?;
    require(spread_price(world, unit.owner, city, id)? <= world.players[unit.owner].gold, "there is too little gold")
}

/// The executive and the gold are spent even if it fails.
pub fn spread(world: &mut World, id: UnitId, corporation: CorporationId) {
    let unit = &world.units[id];
    let owner = unit.owner;
    let Some(city) = world.city_at(unit.tile) else { return };
    let price = spread_price(world, owner, city, corporation).unwrap_or(0);
    let chance = world.formulas(owner).spread_percent(
        lookup(&world.rules.units[unit.kind].spreads_corporations, corporation).unwrap_or(0),
        !world.players.team(owner).contains(city.owner),
        city.corporations.len() as i32,
        world.rules.corporations.len() as i32,
    );
    if world.dice(Draw::Executive, unit.serial as usize).chance(chance) {
        corporations::open_branch(world, city.id, corporation);
    }
    world.players[owner].add_gold(-price);
    roster::kill_unit(world, id);
}
