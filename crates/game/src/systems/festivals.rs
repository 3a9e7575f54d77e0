//! A city asks for a luxury that its owner lacks, and celebrates We Love the King Day when it comes.

use crate::lumps;
use regent_rules::formula::percent;
use regent_rules::{Id, Occasion};
use regent_world::Stale;
use regent_world::{CityId, Draw, World};

/// `turns` are at the standard speed.
pub fn celebrate(world: &mut World, id: CityId, turns: i32) {
    let turns = percent(turns, world.formulas(world.cities[id].owner).speed.culture_percent).max(0);
    let city = &mut world.cities[id];
    city.stores.festival_turns = city.stores.festival_turns.saturating_add(turns);
    city.stores.demand = None;
    city.stale = Stale::ALL;
    lumps::pay_in_city(world, id, Occasion::Festival);
}

pub fn tend_demand(world: &mut World, id: CityId) {
    let defines = &world.rules.defines.economy;
    let city = &mut world.cities[id];
    let owner = city.owner;
    if !world.rules.systems.festivals || !world.living.contains(owner) {
        return;
    }
    if city.stores.festival_turns > 0 {
        city.stores.festival_turns -= 1;
        city.stale |= Stale::EFFECTS.when(city.stores.festival_turns == 0);
        return;
    }
    city.stores.demand_turns -= 1;
    if city.stores.demand.is_some_and(|luxury| world.players[owner].available(luxury) > 0) {
        city.stores.demand_turns = 0;
        return celebrate(world, id, defines.festival_turns);
    }
    if city.stores.demand_turns > 0 || world.turn - city.acquired < defines.first_demand {
        return;
    }
    let player = &world.players[owner];
    let seen = world.map.masks.with_bonus.shared(&player.knowledge.revealed);
    let seen = seen.iter().filter_map(|tile| world.known_bonus(owner, tile));
    let lacking = seen.filter(|&bonus| world.rules.bonuses[bonus].happiness > 0 && player.available(bonus) <= 0);
    let demand = world.dice(Draw::Festival, id.index()).choose(lacking);
    let stores = &mut world.cities[id].stores;
    (stores.demand, stores.demand_turns) = (demand, defines.demand_turns);
}
