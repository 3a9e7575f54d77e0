//! The level's yields on events. They are paid once the command or the phase is over, since a payment can bring a tech,
//! and that an era.

use crate::systems::gifts;
use crate::systems::research::techs;
use regent_rules::formula::{BonusFactors, Role, narrow};
use regent_rules::{Gain, Gains, Table, Trigger};
use regent_world::{Award, City, CityId, Order, PlayerId, World};

#[inline]
pub fn pay_bonuses(world: &mut World) {
    while !world.unpaid_bonuses.is_empty() || !world.unpaid_gifts.is_empty() {
        for (city, gift, amount) in std::mem::take(&mut world.unpaid_gifts) {
            gifts::give(world, city, gift, amount);
        }
        for (player, trigger) in std::mem::take(&mut world.unpaid_bonuses) {
            pay_bonus(world, player, trigger);
        }
    }
}

fn pay_bonus(world: &mut World, id: PlayerId, trigger: Trigger) {
    let formulas = world.formulas(id);
    let player = &world.players[id];
    let sharers = world.cities_of(id).filter(|city| !(formulas.has_later_model() && city.is_puppet));
    let sharers: Vec<CityId> = sharers.map(|city| city.id).collect();
    let cities = sharers.len() as i32;
    let payment =
        formulas.periodic_bonus(&BonusFactors { trigger, world_era: world.world_era(), cities, speed_percent: None });
    let is_logged_anyway = !formulas.has_later_model() && player.role == Role::Ai && trigger.is_of_2020();
    if player.cities.is_empty() || (payment.each == Gains::default() && !is_logged_anyway) {
        return;
    }
    let each = |gain| narrow(payment.each[gain]);
    let paid = Gains::from_fn(|gain| i64::from(each(gain)) * if gain.is_local() { cities.into() } else { 1 });
    let award = Award { turn: world.turn, player: id, trigger, era: player.era, paid, logged: payment.logged };
    world.awards.push(award);
    for city in sharers {
        world.cities[city].add_food(each(Gain::Food));
        give_production(&mut world.cities, city, each(Gain::Production));
    }
    let player = &mut world.players[id];
    player.add_gold(each(Gain::Gold));
    player.golden_age_points = player.golden_age_points.saturating_add(each(Gain::GoldenAgePoints));
    player.policy_culture = player.policy_culture.saturating_add(each(Gain::Culture));
    player.heritage.culture += i64::from(each(Gain::Culture));
    give_science(world, id, each(Gain::Science));
}

fn give_production(cities: &mut Table<CityId, City>, id: CityId, hammers: i32) {
    let city = &mut cities[id];
    match city.order() {
        _ if hammers == 0 => {}
        None | Some(Order::Process(_)) => city.add_chopped(hammers),
        Some(order) => city.add_hammers(order, hammers),
    }
}

fn give_science(world: &mut World, id: PlayerId, beakers: i32) {
    let left = match world.players[id].research {
        Some(tech) if beakers > 0 => techs::add_beakers(world, id, tech, beakers),
        _ => beakers,
    };
    let overflow = &mut world.players[id].research_overflow;
    *overflow = overflow.saturating_add(left);
}
