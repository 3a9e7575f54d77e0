//! What running deals give, and what they bar.

use crate::empire::resources;
use crate::systems::research::tree;
use crate::teams;
use regent_rules::{Stat, TechId};
use regent_world::{Agreement, Deal, GameOption, Item, PlayerId, Players, Settings, World};

pub fn running_items(agreements: &[Agreement], from: PlayerId, to: PlayerId) -> impl Iterator<Item = Item> {
    agreements.iter().filter(move |it| it.is_between(from, to)).flat_map(move |it| it.given_by(from)).copied()
}

/// The gold that one player pays another each turn, less what it is paid.
pub fn net_payment(agreements: &[Agreement], from: PlayerId, to: PlayerId) -> i32 {
    let gold = |item| if let Item::GoldPerTurn(gold) = item { gold } else { 0 };
    running_items(agreements, from, to).map(gold).sum::<i32>()
        - running_items(agreements, to, from).map(gold).sum::<i32>()
}

pub fn agreement(agreements: &[Agreement], serial: u32) -> Option<&Agreement> {
    agreements.iter().find(|agreement| agreement.serial == serial)
}

/// Whether resources can pass between the two capitals.
pub fn is_linked(world: &World, player: PlayerId, other: PlayerId) -> bool {
    let reaches = |from, to| {
        world
            .capital_tile(to)
            .is_some_and(|tile| resources::is_linked_to_capital(&world.players, &world.cities, from, tile))
    };
    world.rules.systems.stockpiles || reaches(player, other) || reaches(other, player)
}

pub fn either_has(players: &Players, one: PlayerId, other: PlayerId, stat: Stat) -> bool {
    [one, other].iter().any(|&side| players[side].empire.effects.has(stat))
}

pub fn trades_techs(settings: &Settings, players: &Players, one: PlayerId, other: PlayerId) -> bool {
    !settings.has(GameOption::NoTechTrading) && either_has(players, one, other, Stat::TechTrading)
}

/// Whether a master asks its vassal for resources and nothing else.
pub fn is_tribute(players: &Players, from: PlayerId, to: PlayerId, deal: &Deal) -> bool {
    teams::is_vassal_of(players, to, from)
        && deal.is_request()
        && deal.get.iter().all(|item| matches!(item, Item::Resource(_)))
}

pub fn can_pass_tech(world: &World, from: PlayerId, to: PlayerId, tech: TechId) -> bool {
    let seller = &world.players[from];
    let buyer = &world.players[to];
    let no_brokering = world.settings.has(GameOption::NoTechBrokering);
    let builds_on = |fresh: &TechId| {
        let tech = &world.rules.techs[tech];
        let is_only_way = || tech.needs_one.iter().all(|way| way == fresh || !buyer.techs.contains(*way));
        tech.needs_all.contains(fresh) || (tech.needs_one.contains(fresh) && is_only_way())
    };
    seller.techs.contains(tech)
        && !buyer.techs.contains(tech)
        && world.rules.techs[tech].tradable
        && tree::can_research(world, to, tech)
        && trades_techs(&world.settings, &world.players, from, to)
        && !seller.fresh_techs.contains(&tech)
        && if no_brokering { !seller.borrowed_techs.contains(tech) } else { !buyer.fresh_techs.iter().any(builds_on) }
}
