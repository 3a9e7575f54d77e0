//! A bomber's raid on what a city holds.

use crate::systems::city::population;
use crate::systems::combat::{air, collateral};
use crate::systems::production::completion;
use regent_rules::{Domain, Raid, Stat};
use regent_world::{CityId, Dice, Draw, UnitId, World};

/// A raid that finds nothing kills a citizen one time in five, or two if it was on the people's buildings.
pub fn raid(world: &mut World, id: UnitId, city: CityId, raid: Raid) {
    let mut dice = world.dice(Draw::Bombing, world.units[id].serial as usize);
    let has_hit = match raid {
        Raid::Buildings | Raid::Factories => hit_building(world, id, city, raid, &mut dice),
        Raid::Ships => hit_ship(world, id, city, &mut dice),
        Raid::Production => dice.one_in(2) && halve_production(world, city),
    };
    if !has_hit && dice.below(5) <= i32::from(raid == Raid::Buildings) {
        let size = world.cities[city].population - 1;
        population::set_population(&mut world.players, &mut world.cities, city, size);
    }
}

/// The bomber draws among all the buildings of the sort, whether the city has them or not.
fn hit_building(world: &mut World, id: UnitId, city: CityId, raid: Raid, dice: &mut Dice) -> bool {
    let buildings = &world.rules.buildings;
    let sort: Vec<_> = buildings.ids().filter(|&it| buildings[it].bombed_in == Some(raid)).collect();
    let tries = 1 + world.players[world.units[id].owner].effects()[Stat::RaidTries];
    let mut drawn = (0..tries).filter_map(|_| sort.get(dice.below(sort.len() as i32) as usize).copied());
    let found = drawn.find(|&it| !buildings[it].capital && world.cities[city].buildings().any(|own| own == it));
    found.inspect(|&building| completion::demolish(world, city, building)).is_some()
}

/// The ship sinks one time in two, and otherwise takes twice a strike's damage.
fn hit_ship(world: &mut World, id: UnitId, city: CityId, dice: &mut Dice) -> bool {
    let bomber = &world.units[id];
    let in_port = world.units_at(world.cities[city].tile).filter(|it| world.players.at_war(bomber.owner, it.owner));
    let ships: Vec<_> = in_port.filter(|it| world.rules.units[it.kind].domain == Domain::Sea).collect();
    let Some(ship) = ships.get(dice.below(ships.len() as i32) as usize) else { return false };
    let (ship, left) = (ship.id, air::left_after_strikes(world, bomber, ship, 2));
    world.units[ship].hit_points = left;
    if left <= 0 || dice.one_in(2) {
        collateral::slay(world, world.units[id].owner, ship);
    }
    true
}

fn halve_production(world: &mut World, id: CityId) -> bool {
    let city = &mut world.cities[id];
    let order = city.order();
    city.stores.stock.iter_mut().filter(|it| Some(it.order) == order).for_each(|it| it.hammers /= 2);
    true
}
