//! Routes that units run. A unit leaves the map while it runs one, and is back home when it completes.

use crate::refusal::{Refusal, require};
use crate::systems::influence;
use crate::units::roster;
use crate::{events, lumps, tourism};
use regent_rules::formula::{Role, narrow, raised};
use regent_rules::{Basis, Domain, Gain, Gains, Id, Keyed, Ruleset, Stat, UnitTypeId, Yield};
use regent_world::{City, CityId, Event, Order, PlayerId, Players, RouteKind, TradeRoute, Unit, UnitId, World};

/// Whether the owner has a slot for one more trade unit, with those that its other cities are building.
pub fn has_free_route(world: &World, city: &City) -> bool {
    let owner = &world.players[city.owner];
    let trades = |kind| world.rules.units[kind].trades;
    let is_ordered = |other: &&City| matches!(other.order(), Some(Order::Unit(it)) if trades(it));
    let ordered = world.cities_of(city.owner).filter(|other| other.id != city.id).filter(is_ordered).count();
    let waiting = world.units_of(city.owner).filter(|unit| trades(unit.kind)).count();
    ((owner.caravans.len() + ordered + waiting) as i32)
        < raised(owner.effects()[Stat::TradeRoutes], owner.effects()[Stat::RouteSlots])
}

/// The route that a unit of that type would run between two cities.
pub fn plan_route(world: &World, unit: UnitTypeId, from: &City, to: CityId) -> Result<TradeRoute, Refusal> {
    let owner = &world.players[from.owner];
    let formulas = world.formulas(from.owner);
    let is_known = |city: &&City| city.alive && owner.knowledge.surface[city.tile].city == Some(city.id);
    let to = world.cities.get(to).filter(is_known).ok_or(Refusal("the player knows no such city"))?;
    let at_sea = world.rules.units[unit].domain == Domain::Sea;
    let [here, there] = [from, to].map(|city| world.map.land[city.tile]);
    let has_way = if at_sea { here.shore.is_some() && here.shore == there.shore } else { here.area == there.area };
    let range =
        if at_sea { formulas.rules.defines.caravans.sea_range } else { formulas.rules.defines.caravans.land_range };
    let (domain, effects) = (world.rules.units[unit].domain, from.effects());
    let reach = || {
        raised(
            range + effects.amount(Keyed::RouteReach(domain)),
            effects[Stat::TradeRange] + effects.amount(Keyed::RouteRange(domain)),
        )
    };
    let is_near = has_way && world.map.grid.distance(from.tile, to.tile) <= reach();
    require(to.id != from.id && has_way && is_near, "that city is out of the route's range")?;
    require(!owner.enemies.contains(to.owner), "that city is an enemy's")?;
    require(owner.caravans.iter().all(|it| (it.from, it.to) != (from.id, to.id)), "that route is already run")?;
    let kind = match world.players[to.owner].role {
        _ if to.owner == from.owner => RouteKind::Home,
        Role::CityState => RouteKind::CityState,
        _ => RouteKind::Foreign,
    };
    let modifier = effects[Stat::TradeRouteProfit]
        + if kind == RouteKind::Home { effects[Stat::HomeRouteProfit] } else { 0 }
        + if at_sea { formulas.rules.defines.caravans.sea_modifier } else { 0 };
    let plain = match kind {
        _ if !world.rules.systems.purchases => plain_route_gains(world.rules, &world.players, kind, from, to),
        RouteKind::Home => {
            cargo(world, from, to).ok_or(Refusal("the city has no building that sends food or production"))?
        }
        _ => takings(world, from, to, at_sea),
    };
    let gains = Gains::from_fn(|gain| raised(narrow(plain[gain]), modifier).into());
    Ok(TradeRoute {
        unit,
        from: from.id,
        to: to.id,
        partner: to.owner,
        kind,
        gains,
        turns_left: raised(formulas.route_turns(), effects[Stat::RouteTurns]).max(1),
    })
}

/// Food for a smaller city, and production for any other, as far as the sender's buildings allow.
fn cargo(world: &World, from: &City, to: &City) -> Option<Gains> {
    let defines = &world.rules.defines;
    let [food, production] = world.rules.eras[world.players[from.owner].era].route_bonus;
    let mut goods = [
        (Stat::FoodRoutes, Gain::Food, defines.caravans.route_food + food),
        (Stat::ProductionRoutes, Gain::Production, defines.economy.route_production + production),
    ];
    goods.rotate_left(usize::from(to.population >= from.population));
    let (_, sent, hundredths) = goods.into_iter().find(|&(stat, ..)| from.effects().has(stat))?;
    Some(Gains::from_fn(|gain| if gain == sent { (hundredths / 100).into() } else { 0 }))
}

/// Gold by the era and both cities' own, and science and culture by how far the partner leads in techs and policies.
fn takings(world: &World, from: &City, to: &City, at_sea: bool) -> Gains {
    let defines = &world.rules.defines.economy;
    let (owner, partner) = (&world.players[from.owner], &world.players[to.owner]);
    let era = owner.era.index() as i32;
    let markets: i32 = [from, to].iter().map(|city| city.output.commerce(owner.sliders)[Yield::Gold].max(0)).sum();
    let hundredths = defines.route_gold * (era + 2)
        + markets / defines.route_gold_divisor
        + to.effects().gain(Basis::Visitor)[Yield::Gold];
    let differences = from.vicinity.iter().filter(|it| it.1 && !to.vicinity.contains(it)).count() as i32;
    let by_river = !at_sea && world.map.land[from.tile].riverside();
    let for_lead =
        |lead: usize, divisor: i32| i64::from((40_000 * lead.min(1000) as i32).isqrt() * era.max(1) / divisor);
    let mut gains = Gains::default();
    gains[Gain::Gold] =
        (raised(hundredths, differences * defines.route_per_resource + defines.route_river * i32::from(by_river))
            / 100)
            .into();
    gains[Gain::Science] =
        for_lead(partner.techs.len().saturating_sub(owner.techs.len()), defines.route_science_divisor);
    gains[Gain::Culture] =
        for_lead(partner.policies.len().saturating_sub(owner.policies.len()), defines.route_culture_divisor);
    gains
}

/// Abroad, a route also brings science for each tech that the partner has and the player lacks.
fn plain_route_gains(rules: &Ruleset, players: &Players, kind: RouteKind, from: &City, to: &City) -> Gains {
    let defines = &rules.defines;
    let owner = &players[from.owner];
    let mut gains = Gains::default();
    let eras = owner.era.index() as i64 + 1;
    if kind == RouteKind::Home {
        gains[Gain::Food] = i64::from(defines.caravans.route_food / 100) + eras - 1;
        return gains;
    }
    let markets: i64 = [from, to].iter().map(|city| i64::from(city.output.yields[Yield::Commerce])).sum();
    gains[Gain::Gold] =
        i64::from(defines.caravans.route_gold) * eras + markets * i64::from(defines.caravans.route_gold_percent) / 100;
    gains[Gain::Science] = eras * (players[to.owner].techs.minus(&owner.techs).count() as i64 + 1) / 2;
    gains
}

pub fn route_for(world: &World, unit: &Unit, to: CityId) -> Result<TradeRoute, Refusal> {
    require(world.rules.units[unit.kind].trades, "the unit cannot trade")?;
    let home = world.city_at(unit.tile).filter(|city| city.owner == unit.owner);
    plan_route(world, unit.kind, home.ok_or(Refusal("a route starts in one of the player's cities"))?, to)
}

pub fn start_route(world: &mut World, id: UnitId, to: CityId) {
    let (owner, Ok(route)) = (world.units[id].owner, route_for(world, &world.units[id], to)) else { return };
    roster::kill_unit(world, id);
    world.players[owner].caravans.push(route);
    mark_ends_stale(world, &route);
}

fn mark_ends_stale(world: &mut World, route: &TradeRoute) {
    [route.from, route.to].into_iter().for_each(|city| world.mark_stale(Some(city)));
}

pub fn route_gains(players: &Players, city: &City) -> Gains {
    let mut gains = Gains::default();
    let pays_here = |route: &&TradeRoute| city.id == if route.kind == RouteKind::Home { route.to } else { route.from };
    players[city.owner].caravans.iter().filter(pays_here).for_each(|route| gains.add(route.gains));
    gains
}

/// A route is lost with its unit when war breaks out with the partner, or either city changes hands.
pub fn advance_routes(world: &mut World, id: PlayerId) {
    let mut routes = std::mem::take(&mut world.players[id].caravans);
    routes.retain_mut(|route| {
        route.turns_left -= 1;
        let ends_stand = world.own_city(id, route.from).and(world.own_city(route.partner, route.to)).is_some();
        let is_open = ends_stand && !world.players.at_war(id, route.partner);
        if is_open && route.turns_left > 0 {
            return true;
        }
        mark_ends_stale(world, route);
        if is_open {
            complete_route(world, id, route);
        }
        false
    });
    world.players[id].caravans = routes;
}

fn complete_route(world: &mut World, id: PlayerId, route: &TradeRoute) {
    roster::create_unit(world, id, route.unit, world.cities[route.from].tile);
    if world.rules.systems.tallies {
        let at_sea = world.rules.units[route.unit].domain == Domain::Sea;
        let turns =
            world.cities[route.from].effects()[if at_sea { Stat::SeaRouteTourism } else { Stat::LandRouteTourism }];
        lumps::pay_in_city(world, route.from, lumps::route_occasion(route.kind));
        tourism::finish_route(world, id, route.partner, turns);
    }
    if route.kind == RouteKind::CityState {
        influence::add_influence(
            &mut world.players,
            id,
            route.partner,
            world.rules.defines.city_states.favor_influence,
        );
    }
    events::emit(
        world,
        Event::RouteCompleted { player: id, kind: route.kind, domain: world.rules.units[route.unit].domain },
    );
}
