//! The samples behind a game's graphs.

use crate::systems::empire_cost;
use crate::systems::research::tree;
use crate::systems::treasury::income;
use crate::{score, teams};
use regent_rules::Yield;
use regent_world::{PlayerId, Sample, World};

const HISTORY_STEP: i32 = 10;

pub fn write_history(world: &mut World) {
    for player in world.players.values() {
        world.chronicle.city_turns += player.cities.len() as u64;
        world.chronicle.unit_turns += player.units.len() as u64;
    }
    if world.turn % HISTORY_STEP == 0 {
        for player in world.living.iter() {
            let sample = sample(world, player);
            world.chronicle.history[player].push(sample);
        }
    }
}

pub fn sample(world: &World, id: PlayerId) -> Sample {
    let player = &world.players[id];
    let income = income::income(world, id, player.sliders);
    let modifier = player.research.map_or(100, |tech| tree::research_modifier(world, id, tech));
    let research = world.formulas(id).research_rate(income[Yield::Research], modifier);
    let earned = (income.sum() - income[Yield::Research]).saturating_add(research).saturating_add(player.deal_gold);
    let total = |kind| world.cities_of(id).map(|city| city.output.yields[kind]).sum();
    Sample {
        turn: world.turn,
        cities: player.cities.len() as i32,
        population: player.population,
        units: player.units.len() as i32,
        techs: player.techs.len() as i32,
        score: score::score(world, id),
        food: total(Yield::Food),
        production: total(Yield::Production),
        economy: earned.saturating_sub(empire_cost::expenses(world, id)),
        power: teams::power(&world.players, id),
    }
}
