//! Food going into citizens.

pub mod food_box;
pub mod granary;

use regent_rules::formula::{percent, raised};
use regent_rules::{GrowthSystem, Ruleset, Stat, Table};
use regent_world::{City, CityId, Players, World};

pub fn grow(world: &mut World, city: CityId) {
    cut_food_surplus(world.rules, &world.players, &mut world.cities, city);
    match world.rules.systems.growth {
        GrowthSystem::Granary => granary::fill_granary(world, city),
        GrowthSystem::FoodBox => food_box::fill_food_box(world, city),
    }
}

/// Mood, festivals, effects and units over the supply each add or take a share of the food that a city would store.
pub fn cut_food_surplus(rules: &Ruleset, players: &Players, cities: &mut Table<CityId, City>, id: CityId) {
    let owner = &players[cities[id].owner];
    let defines = &rules.defines;
    let is_unhappy = owner.approval.percent() < defines.needs.unhappy_below;
    let from_mood =
        if is_unhappy { percent(-owner.approval.surplus(), defines.needs.growth_per_unhappy).max(0) } else { 0 };
    let penalty = from_mood.saturating_add(owner.supply.growth_penalty);
    let city = &mut cities[id];
    let by_mood = match city.approval.surplus() {
        _ if !rules.systems.festivals => 0,
        spare @ 0.. => spare * defines.economy.growth_per_happy,
        short => short * defines.economy.growth_per_unhappy,
    };
    let modifier = by_mood
        + city.effects()[Stat::GrowthRate]
        + defines.economy.festival_growth * i32::from(city.stores.festival_turns > 0);
    let surplus = &mut city.output.food_surplus;
    if *surplus > 0 {
        *surplus = raised(*surplus, modifier.saturating_sub(penalty));
    }
}
