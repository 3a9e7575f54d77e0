//! How religions press on cities, and who follows which.

use crate::lumps;
use crate::refusal::{Check, require};
use crate::units::roster;
use regent_rules::formula::{raised, share_followers};
use regent_rules::{Occasion, ReligionId, ReligionSystem, Stat, tally};
use regent_world::Stale;
use regent_world::{City, CityId, Unit, UnitId, World};

const MOST_PRESSURE: i32 = 100_000_000;

pub fn add_pressure(city: &mut City, religion: ReligionId, pressure: i32) {
    let stored = tally(&mut city.congregation.pressures, religion);
    *stored = stored.saturating_add(pressure).clamp(0, MOST_PRESSURE);
}

/// One turn's pressure on a city, from those that have a religion.
pub fn receive_pressure(world: &mut World, id: CityId) {
    if world.rules.systems.religion != ReligionSystem::Beliefs || world.religions.values().all(|it| !it.founded) {
        return;
    }
    let defines = &world.rules.defines.faith;
    let City { tile, owner, .. } = world.cities[id];
    let formulas = world.formulas(owner);
    let majority = world.cities[id].congregation.majority;
    let resistance = world.cities[id].effects()[Stat::ConversionRate];
    for source in world.cities.ids() {
        let city = &world.cities[source];
        let Some(religion) = city.congregation.majority.filter(|_| city.alive) else { continue };
        let range = raised(defines.distance, city.effects()[Stat::PressureRange]);
        let pressure = match world.map.grid.distance(city.tile, tile) {
            0 if world.religions[religion].holy_city == Some(id) => formulas.speed.pressure * defines.holy_city,
            distance if distance == 0 || distance > range => continue,
            distance => {
                let is_linked =
                    world.players[city.owner].caravans.iter().any(|route| (route.from, route.to) == (source, id));
                let full = raised(formulas.speed.pressure, city.effects()[Stat::Pressure]);
                if is_linked { full } else { formulas.pressure_at(full, distance, range) }
            }
        };
        add_pressure(
            &mut world.cities[id],
            religion,
            raised(pressure, if majority == Some(religion) { 0 } else { resistance }),
        );
    }
    count_followers(world, id);
}

/// A religion that half of the citizens follow is the city's.
pub fn count_followers(world: &mut World, id: CityId) {
    let city = &mut world.cities[id];
    let congregation = &mut city.congregation;
    let unbelief = city.population.saturating_mul(world.rules.defines.faith.unbelief);
    let pressures: Vec<i32> = congregation.pressures.iter().map(|&(_, pressure)| pressure).chain([unbelief]).collect();
    congregation.followers = share_followers(city.population, &pressures);
    congregation.followers.pop();
    let leading = (0..congregation.followers.len()).max_by_key(|&place| pressures[place]);
    let majority = leading
        .filter(|&place| 2 * congregation.followers[place] >= city.population)
        .map(|place| congregation.pressures[place].0);
    let before = std::mem::replace(&mut congregation.majority, majority);
    if before == majority {
        return;
    }
    city.stale = Stale::ALL;
    city.religions.clear();
    let counts = &mut world.players[city.owner].religion_counts;
    before.into_iter().for_each(|religion| counts[religion] -= 1);
    if let Some(religion) = majority {
        counts[religion] += 1;
        city.religions.insert(religion);
        if let Some(holy) = world.religions[religion].holy_city {
            lumps::pay_everywhere(world, world.cities[holy].owner, Occasion::Conversion);
        }
    }
}

/// The city on the unit's tile or beside it.
fn audience<'w>(world: &'w World, unit: &Unit) -> Option<&'w City> {
    world.map.grid.within(unit.tile, 1).find_map(|tile| world.city_at(tile))
}

pub fn check_preaching(world: &World, unit: &Unit) -> Check {
    let religion = world.players[unit.owner].faith;
    require(
        world.rules.units[unit.kind].faith.spreads > 0 && religion.is_some(),
        "the unit has no religion to preach",
    )?;
    require(audience(world, unit).is_some_and(|city| city.congregation.majority != religion), "no city here needs that")
}

pub fn preach(world: &mut World, id: UnitId) {
    let unit = &world.units[id];
    let owner = unit.owner;
    let Some((city, religion)) = audience(world, unit).map(|city| city.id).zip(world.players[owner].faith) else {
        return;
    };
    let traits = world.rules.units[unit.kind].faith;
    let effects = world.national_effects(owner);
    let spreads = traits.spreads + effects[Stat::MissionarySpreads];
    let pressure = raised(traits.strength * world.rules.defines.faith.missionary, effects[Stat::MissionaryStrength]);
    add_pressure(&mut world.cities[city], religion, pressure);
    count_followers(world, city);
    lumps::pay_everywhere(
        world,
        owner,
        if world.cities[city].owner == owner { Occasion::Preaching } else { Occasion::PreachingAbroad },
    );
    roster::spend_moves(&mut world.units, id, i32::MAX);
    world.units[id].sermons += 1;
    if world.units[id].sermons >= spreads {
        roster::use_up(world, id);
    }
}
