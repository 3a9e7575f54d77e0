//! What a city makes where it can riot, and how many entertainers keep it from doing so.

use crate::systems::city::{citizens, placement, population};
use crate::systems::empire_cost;
use crate::systems::mood::disorder;
use regent_rules::formula::{Formulas, Mood, raised};
use regent_rules::{Yield, YieldStat, Yields};
use regent_world::{City, CityId, Order, Output, Post, World, bits};

/// The governor makes as few entertainers as keep order, unless the city's focus gives luxury no weight.
pub fn update_under_disorder(world: &mut World, id: CityId, formulas: Formulas) {
    let city = &world.cities[id];
    let entertainer = world.rules.standard.entertainer;
    let most = if entertainer.is_some() && city.focus.yields[Yield::Luxury] > 0 { city.population } else { 0 };
    let least = entertainer.map_or(0, |it| placement::count(city, Post::Specialist(it))).min(city.population);
    let mut count = entertainer.map_or(0, |it| city.specialists[it]).min(most).max(least);
    let mut mood = entertain(world, id, formulas, count);
    while count > least && disorder::can_spare_entertainer(world, &world.cities[id], formulas) {
        count -= 1;
        mood = entertain(world, id, formulas, count);
    }
    while mood.is_disorder() && count < most {
        count += 1;
        mood = entertain(world, id, formulas, count);
    }
    let output = &mut world.cities[id].output;
    output.happiness = if count > 0 { -count } else { mood.room };
    if mood.is_disorder() {
        let happiness = output.happiness.min(-1);
        let maintenance = output.maintenance;
        let food_surplus = output.food_surplus.min(0);
        *output = Output { happiness, maintenance, food_surplus, disorder: true, ..Output::default() };
    }
}

/// Assigns the citizens, with this many as entertainers, and works out what the city makes.
fn entertain(world: &mut World, id: CityId, formulas: Formulas, count: i32) -> Mood {
    let city = &world.cities[id];
    let wants_food =
        (city.output.happiness > 0 || city.population == 1) && population::can_grow(world.rules, &world.map, city);
    citizens::assign_citizens(world, id, if count > 0 { -count } else { wants_food.into() });
    if let Some(entertainer) = world.rules.standard.entertainer {
        world.cities[id].specialists[entertainer] = count;
    }
    world.cities[id].output = orderly_output(world, &world.cities[id]);
    let city = &world.cities[id];
    formulas.mood(world.government(city.owner), &disorder::faces(world, city))
}

fn orderly_output(world: &World, city: &City) -> Output {
    let derived = &city.derived;
    let mut output = Output::default();
    if city.resistance > 0 {
        return output;
    }
    let gross = bits(city.worked).fold(Yields::default(), |sum, index| sum + derived.tile_yields[index]);
    output.lost = empire_cost::lost_yields(world, city, gross);
    output.base = gross - output.lost;
    output.yields =
        Yields::from_fn(Yield::OF_TILES, |kind| raised(output.base[kind], derived.effects[YieldStat::Modifier][kind]));
    output.base += derived.effects[YieldStat::Flat];
    output.percents = derived.effects[YieldStat::Modifier].map(|more| (100 + more).max(0));
    // No building multiplies what specialists bring.
    city.all_specialists()
        .for_each(|(id, count)| output.converted += world.rules.specialists[id].yields * (100 * count));
    if let Some(Order::Process(process)) = city.order() {
        output.converted += world.rules.processes[process].percents * output.yields[Yield::Production];
    }
    output.food_surplus = output.yields[Yield::Food] - city.population * world.rules.defines.food_per_population;
    output.maintenance = derived.maintenance;
    output
}
