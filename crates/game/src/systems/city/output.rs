//! What a city makes in a turn.

use super::further_yields;
use crate::systems::city::{citizens, derived, entertainers};
use crate::systems::combat::strength;
use crate::systems::mood::anger;
use crate::systems::{borders, corporations, empire_cost, religion};
use regent_rules::formula::{percent, raised};
use regent_rules::{Basis, CombatSystem, Id, Keyed, MoodSystem, Stat, Yield, YieldStat, Yields};
use regent_world::{City, CityId, Draw, Order, Output, World, bits, bounded};

pub fn count_down_city(world: &mut World, id: CityId) {
    let defines = &world.rules.defines;
    let mut dice = world.dice(Draw::Celebration, world.cities[id].tile.index());
    let city = &world.cities[id];
    let healed = match world.rules.systems.combat {
        CombatSystem::Damage if city.defense_damage > 0 && !strength::is_blockaded(world, city) => {
            world.formulas(city.owner).city_healing(city.population, city.effects()[Stat::CityStrength], city.bombarded)
        }
        CombatSystem::Damage => 0,
        _ => defines.defense_heal * i32::from(!city.bombarded),
    };
    let city = &mut world.cities[id];
    city.defense_damage = (city.defense_damage - healed.max(0)).max(0);
    city.bombarded = false;
    let stores = &mut city.stores;
    for timer in [
        &mut stores.whip_timer,
        &mut stores.draft_timer,
        &mut stores.defiance_timer,
        &mut stores.poison_turns,
        &mut stores.unrest_turns,
    ] {
        *timer = (*timer - 1).max(0);
    }
    stores.airlifts = 0;
    stores.drafted = false;
    stores.has_struck = false;
    let content = city.output.happiness >= 0 && city.output.health >= 0 && city.resistance == 0;
    stores.celebrating = content
        && city.population >= defines.celebration_min_population
        && dice.below(defines.celebration_rand) < city.population;
    if city.resistance > 0 {
        city.resistance -= 1;
        borders::update_reach(world, id);
    }
}

pub fn update_city(world: &mut World, id: CityId) {
    derived::refresh_derived(world, id);
    if world.rules.systems.mood == MoodSystem::Disorder {
        return entertainers::update_under_disorder(world, id, world.formulas(world.cities[id].owner));
    }
    let happiness = anger::happiness(world, &world.cities[id]);
    citizens::assign_citizens(world, id, happiness);
    world.cities[id].output = output(world, &world.cities[id], happiness);
}

pub fn update_city_if_stale(world: &mut World, id: CityId) {
    if world.cities[id].stale.is_any() {
        update_city(world, id);
    }
}

fn output(world: &World, city: &City, happiness: i32) -> Output {
    let rules = world.rules;
    let derived = &city.derived;
    let effects = &city.derived.effects;
    let mut output = Output { happiness, health: city.health(city.population), ..Output::default() };
    if world.in_disorder(city) {
        return output;
    }
    output.base = effects[YieldStat::Flat]
        + Yields::from_fn(Yield::OF_TILES, |kind| percent(city.trade_profit, effects[YieldStat::FromTrade][kind]));
    bits(city.worked).for_each(|index| output.base += derived.tile_yields[index]);
    output.great_people_points = derived.great_people.iter().map(|(_, points)| points).sum();
    for (id, count) in city.all_specialists() {
        output.base += derived.specialist_yields[id] * count;
        output.great_people_points += rules.specialists[id].great_people_points * count;
    }
    for &religion in &derived.shrines {
        output.base +=
            rules.religions[religion].shrine_commerce * religion::cities_with_religion(&world.players, religion);
    }
    for &(corporation, _) in world
        .corporations
        .iter()
        .filter(|&&(it, _)| !city.corporations.is_empty() && effects.amount(Keyed::Headquarters(it)) > 0)
    {
        output.base +=
            rules.corporations[corporation].headquarters_commerce * corporations::cities_with(world, corporation);
    }
    if rules.systems.tallies {
        output.base += further_yields::further_yields(world, city, output.base);
    }
    output.base = output.base.map(bounded);
    output.lost = empire_cost::lost_yields(world, city, output.base);
    output.base = output.base - output.lost;
    output.yields =
        Yields::from_fn(Yield::OF_TILES, |kind| bounded(raised(output.base[kind], effects[YieldStat::Modifier][kind])));
    output.percents = effects[YieldStat::Modifier].map(|modifier| (100 + modifier).max(0));
    if let Some(Order::Process(process)) = city.order() {
        let percents = rules.processes[process].percents;
        let further = effects.gain(Basis::Process).iter().filter(|&(kind, _)| percents[kind] > 0);
        output.converted = further.fold(percents, |all, (kind, more)| all.with(kind, all[kind] + more))
            * output.yields[Yield::Production];
        output.yields[Yield::Food] += std::mem::take(&mut output.converted[Yield::Food]) / 100;
    }
    if output.base[Yield::Espionage] != 0 && world.settings.turns_espionage_to_culture(rules) {
        let hundredths = 100 * std::mem::take(&mut output.base[Yield::Espionage]);
        let culture = percent(hundredths, output.percents[Yield::Espionage]);
        output.converted[Yield::Culture] = output.converted[Yield::Culture].saturating_add(culture);
    }
    let formulas = world.formulas(city.owner);
    let specialists = || {
        city.specialists
            .iter()
            .filter(|(id, _)| rules.standard.default_specialist != Some(*id))
            .map(|(_, count)| count)
            .sum::<i32>()
    };
    let appetite = further_yields::specialists_appetite(world, city);
    let further = if appetite == 0 { 0 } else { appetite * specialists() };
    let surplus = |eaters: i32| {
        output.yields[Yield::Food] - further - formulas.food_eaten(eaters, city.population) + city.health(eaters).min(0)
    };
    output.food_surplus = surplus(city.population);
    output.food_surplus -= formulas.food_wasted(output.food_surplus, city.population);
    output.food_hammers = surplus((city.population + happiness.min(0)).max(0)).max(0);
    output.maintenance = if city.stores.celebrating { 0 } else { derived.maintenance };
    output
}
