//! What comes once with a building, a policy, a tech or a reward.

use crate::lumps;
use crate::systems::city::population;
use crate::systems::government::golden_ages;
use crate::systems::production::completion;
use crate::systems::{festivals, influence, works};
use crate::units::roster;
use regent_rules::formula::percent;
use regent_rules::{BeliefKind, Gift, Yields};
use regent_world::{CityId, World};

/// No list of a real game comes near it.
const MOST_UNITS: i32 = 20;

pub fn give(world: &mut World, id: CityId, gift: Gift, amount: i32) {
    let Some(city) = Some(&world.cities[id]).filter(|city| city.alive) else { return };
    let (owner, tile) = (city.owner, city.tile);
    let speed = world.formulas(owner).speed;
    let pay = |world: &mut World, kind, times: i32| {
        lumps::pay(
            world,
            id,
            Yields::default().with(kind, percent(amount.saturating_mul(times), speed.instant_percent)),
        );
    };
    let grow = |world: &mut World, city: CityId| {
        let size = world.cities[city].population + amount.min(MOST_UNITS);
        population::set_population(&mut world.players, &mut world.cities, city, size);
    };
    match gift {
        Gift::Unit(class) => {
            (0..amount.min(MOST_UNITS)).for_each(|_| _ = roster::create_of_class(world, owner, class, tile))
        }
        Gift::Building(class) => {
            let building = world.rules.civs[world.players[owner].civ].buildings[class].filter(|_| !city.has(class));
            building.into_iter().for_each(|building| completion::construct(world, id, building));
        }
        Gift::Yield(kind) => pay(world, kind, 1),
        Gift::PerCitizen(kind) => pay(world, kind, city.population),
        Gift::PerTech(kind) => pay(world, kind, world.players[owner].techs.len() as i32),
        Gift::Work(kind) => _ = works::add_work(world, owner, kind),
        Gift::Techs => world.players[owner].free_techs += amount.clamp(0, MOST_UNITS),
        Gift::Policies => world.players[owner].heritage.free_policies += amount.clamp(0, MOST_UNITS),
        Gift::GreatPeople => world.players[owner].heritage.free_great_people += amount.clamp(0, MOST_UNITS),
        Gift::GoldenTurns => {
            let turns = percent(amount, speed.golden_age_percent) - world.formulas(owner).golden_age_turns(0);
            golden_ages::start_golden_age(world, owner, turns);
        }
        Gift::FestivalTurns => festivals::celebrate(world, id, amount),
        Gift::Citizens => grow(world, id),
        Gift::CitizensEverywhere => world.for_each_city(owner, grow),
        Gift::Influence => {
            for other in world.city_states.iter() {
                if influence::check_city_state(world, owner, other).is_ok() {
                    influence::add_influence(&mut world.players, owner, other, amount);
                }
            }
        }
        Gift::Reformation => world.players[owner].piety.due.push(BeliefKind::Reformation),
    }
}
