//! Routes that cities choose by themselves.

use crate::empire::resources;
use crate::teams;
use regent_rules::formula::TradeLink;
use regent_rules::{Ruleset, Stat};
use regent_world::{AreaId, City, CityId, PlayerId, PlayerSet, TileId, World};
use std::cmp::Reverse;

struct Partner {
    tile: TileId,
    group: TileId,
    area: AreaId,
    population: i32,
    /// Turns at peace, for a foreign city. It serves only one city of each player.
    foreign: Option<i32>,
    taken: bool,
}

fn trade_partners(world: &mut World, id: PlayerId) -> Vec<Partner> {
    let player = &world.players[id];
    let is_open = |player: PlayerId| !world.players[player].empire.effects.has(Stat::NoForeignTrade);
    let is_bound =
        |other| teams::is_vassal_of(&world.players, id, other) || teams::is_vassal_of(&world.players, other, id);
    let team = world.players.team(id);
    let welcoming =
        if player.effects().has(Stat::FreeTrade) { player.met.minus(player.enemies) } else { player.open_borders };
    let abroad = welcoming.minus(team).iter().filter(|&other| (is_open(id) && is_open(other)) || is_bound(other));
    let mut partners = Vec::new();
    for owner in team.iter().chain(abroad.collect::<PlayerSet>().iter()) {
        let peace = world.players[id].relations[owner].changed.map_or(i32::MAX, |turn| world.turn - turn);
        world.for_each_city(owner, |world, city| {
            let city = &world.cities[city];
            partners.push(Partner {
                tile: city.tile,
                group: world.players[id].network.find_group(city.tile),
                area: world.area_of(city),
                population: city.population,
                foreign: (!team.contains(owner)).then_some(peace),
                taken: false,
            });
        });
    }
    partners
}

/// Cities choose in falling order of their own modifier, and each takes its most profitable partners.
pub fn update_trade_routes(world: &mut World, player: PlayerId) {
    let formulas = world.formulas(player);
    let mut partners = trade_partners(world, player);
    let modifier = |city: &City| {
        let buildings = city.derived.effects[Stat::TradeRouteProfit];
        formulas.own_trade_modifier(
            city.population,
            buildings,
            resources::is_linked_to_capital(&world.players, &world.cities, player, city.tile),
        )
    };
    let mut choosers: Vec<(i32, CityId)> = world.cities_of(player).map(|city| (modifier(city), city.id)).collect();
    choosers.sort_by_key(|&(modifier, _)| Reverse(modifier));
    let mut best: Vec<(i32, usize)> = Vec::new();
    for (own_modifier, id) in choosers {
        let city = &world.cities[id];
        let group = world.players[player].network.group(city.tile);
        let area = world.area_of(city);
        let routes = if world.in_disorder(city) { 0 } else { trade_route_count(world.rules, city) };
        best.clear();
        for (index, partner) in
            partners.iter().enumerate().filter(|(_, it)| it.group == group && !it.taken && it.tile != city.tile)
        {
            let profit = formulas.trade_route_commerce(&TradeLink {
                other_population: partner.population,
                distance: world.map.grid.distance(city.tile, partner.tile),
                own_modifier,
                overseas: partner.area != area,
                foreign: partner.foreign.map(|peace| (peace, city.derived.effects[Stat::ForeignTradeRouteProfit])),
            });
            if best.len() < routes || best.last().is_some_and(|&(least, _)| profit > least) {
                best.insert(best.partition_point(|&(better, _)| better >= profit), (profit, index));
                best.truncate(routes);
            }
        }
        best.iter().for_each(|&(_, index)| partners[index].taken = partners[index].foreign.is_some());
        world.cities[id].trade_routes = best.len() as i32;
        world.cities[id].trade_profit = best.iter().map(|&(profit, _)| profit).fold(0, i32::saturating_add);
    }
    let markets = &mut world.players[player].markets;
    markets.clear();
    markets.extend(partners.iter().filter(|partner| partner.taken).map(|partner| partner.tile));
}

fn trade_route_count(rules: &Ruleset, city: &City) -> usize {
    let defines = &rules.defines;
    let effects = &city.derived.effects;
    effects[Stat::TradeRoutes].saturating_add(defines.trade_routes).min(defines.max_trade_routes).max(0) as usize
}
