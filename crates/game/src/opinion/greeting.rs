//! The words with which an AI opens talks. They change nothing, but a person reads intent into them.

use crate::opinion::attitude;
use crate::systems::production::orders;
use crate::teams;
use regent_rules::formula::{GREETING_ONE_IN, may_boast};
use regent_rules::{Attitude, Id, Purpose, UnitTypeId};
use regent_world::{Draw, Greeting, Order, PlayerId, World};

pub fn greeting(world: &World, id: PlayerId, to: PlayerId) -> Greeting {
    let mut dice = world.dice(Draw::Greeting, id.index()).about(to.index());
    let enemy = world.players[id].worst_enemy.filter(|&enemy| world.players[to].met.contains(enemy));
    if let Some(enemy) = enemy.filter(|_| dice.one_in(GREETING_ONE_IN)) {
        return Greeting::WorstEnemy(enemy);
    }
    let is_stronger = teams::power(&world.players, id) > teams::power(&world.players, to);
    let is_haughty = may_boast(is_stronger, Attitude::of(attitude::regard(world, id, to)));
    let Some(capital) = world.players[id].capital.filter(|_| is_haughty && dice.one_in(GREETING_ONE_IN)) else {
        return Greeting::Plain;
    };
    let is_attacker = |&&unit: &&UnitTypeId| {
        world.rules.units[unit].suits(Purpose::Attack)
            && orders::can_order(world, &world.cities[capital], Order::Unit(unit))
    };
    let attackers = world.players[id].unlocked_units().iter().filter(is_attacker);
    let best = attackers.max_by_key(|&&unit| world.rules.units[unit].combat.strength * (100 + dice.below(50)));
    best.map_or(Greeting::Plain, |&unit| Greeting::Boast(unit))
}
