//! Yields that come at once, on an event.

use crate::tourism;
use regent_rules::formula::percent;
use regent_rules::{Basis, Change, Effects, Id, Occasion, Stat, Yield, Yields};
use regent_world::{CityId, Event, PlayerId, RouteKind, World};

/// Science waits for the next turn's research, so that no lump brings a tech in the middle of a command.
pub fn pay(world: &mut World, id: CityId, yields: Yields) {
    let city = &mut world.cities[id];
    let owner = city.owner;
    city.add_food(yields[Yield::Food]);
    city.add_overflow(yields[Yield::Production]);
    let stores = &mut city.stores;
    stores.border_culture =
        stores.border_culture.saturating_add(yields[Yield::Culture]).saturating_add(yields[Yield::Borders]);
    let player = &mut world.players[owner];
    player.add_gold(yields[Yield::Gold]);
    player.heritage.culture += i64::from(yields[Yield::Culture]);
    let pools = [
        (&mut player.research_overflow, Yield::Research),
        (&mut player.policy_culture, Yield::Culture),
        (&mut player.piety.faith, Yield::Faith),
        (&mut player.golden_age_points, Yield::GoldenAge),
    ];
    pools.into_iter().for_each(|(pool, kind)| *pool = pool.saturating_add(yields[kind]).max(0));
    if yields[Yield::Tourism] > 0 {
        tourism::spread_tourism(world, owner, yields[Yield::Tourism]);
    }
}

/// What the city's effects pay on an occasion, before its size or the game's speed.
fn due(world: &World, id: CityId, occasion: Occasion) -> Yields {
    let city = &world.cities[id];
    if city.effects().gains.is_empty() {
        return Yields::default();
    }
    let era = world.players[city.owner].era.index().max(1) as i32;
    city.effects().gain(Basis::Event(occasion)) + city.effects().gain(Basis::EventByEra(occasion)) * era
}

/// For an occasion whose amounts are percents of its size.
pub fn pay_share(world: &mut World, city: CityId, occasion: Occasion, size: impl Fn(Yield) -> i32) {
    let due = due(world, city, occasion);
    if due != Yields::default() {
        pay(world, city, due.iter().fold(due, |paid, (kind, amount)| paid.with(kind, percent(size(kind), amount))));
    }
}

pub fn pay_in_city(world: &mut World, city: CityId, occasion: Occasion) {
    let speed = world.rules.speeds[world.settings.scale.speed].instant_percent;
    pay_share(world, city, occasion, |_| speed);
}

pub fn pay_everywhere(world: &mut World, player: PlayerId, occasion: Occasion) {
    world.for_each_city(player, |world, city| pay_in_city(world, city, occasion));
}

/// They are given once the command or the phase is over, since a gift can bring further events.
pub fn promise_gifts(world: &mut World, city: Option<CityId>, effects: &Effects) {
    for effect in effects.all() {
        if let (Change::Gift(gift), Some(city)) = (effect.change, city) {
            world.unpaid_gifts.push((city, gift, effect.amount));
        }
    }
}

/// Pays for an event that concerns a whole empire.
pub fn follow(world: &mut World, event: &Event) {
    let rules = world.rules;
    let promise =
        |world: &mut World, player: PlayerId, effects| promise_gifts(world, world.players[player].capital, effects);
    match *event {
        Event::CityFounded { city, .. } => pay_in_city(world, city, Occasion::CityFounded),
        Event::CityConquered { player, .. } => pay_everywhere(world, player, Occasion::CityConquered),
        Event::BuildingBuilt { city, building, .. } => {
            promise_gifts(world, Some(city), &rules.buildings[building].effects)
        }
        Event::TechLearned { player, tech, .. } => {
            pay_everywhere(world, player, Occasion::Tech);
            promise(world, player, &rules.techs[tech].effects);
        }
        Event::PolicyAdopted { player, policy } => {
            pay_everywhere(world, player, Occasion::Policy);
            promise(world, player, &rules.policies[policy].effects);
        }
        Event::EraEntered { player, .. } => {
            pay_everywhere(world, player, Occasion::Era);
            world.players[player].heritage.free_policies += world.national_effects(player)[Stat::PoliciesPerEra].max(0);
        }
        Event::GoldenAgeStarted { player } => pay_everywhere(world, player, Occasion::GoldenAge),
        Event::GreatPersonBorn { player, unit } => {
            for class in [None, Some(rules.units[unit].class)] {
                pay_everywhere(world, player, Occasion::GreatPersonBorn(class));
            }
        }
        Event::GreatPersonSpent { player, unit } => {
            for class in [None, Some(rules.units[unit].class)] {
                pay_everywhere(world, player, Occasion::GreatPersonSpent(class));
            }
            let influence = world.national_effects(player)[Stat::GreatPersonInfluence];
            world.unpaid_gifts.extend(
                world.players[player]
                    .capital
                    .filter(|_| influence > 0)
                    .map(|it| (it, regent_rules::Gift::Influence, influence)),
            );
        }
        Event::UnitKilled { winner, loser, unit } => {
            let strength = rules.units[unit].combat.attack;
            world.for_each_city(winner, |world, city| pay_share(world, city, Occasion::Kill, |_| strength));
            pay_everywhere(world, winner, Occasion::Victory);
            pay_everywhere(world, loser, Occasion::UnitLost);
        }
        Event::ResolutionPassed { proposer, .. } => pay_everywhere(world, proposer, Occasion::ResolutionPassed),
        _ => {}
    }
    tourism::follow(world, event);
}

pub fn route_occasion(kind: RouteKind) -> Occasion {
    if kind == RouteKind::Home { Occasion::HomeRouteEnded } else { Occasion::ForeignRouteEnded }
}
