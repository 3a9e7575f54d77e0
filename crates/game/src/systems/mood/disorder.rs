//! The faces that decide whether a city riots.

use regent_rules::formula::{Faces, Formulas, raised};
use regent_rules::{Stat, Yield};
use regent_world::{City, World};

pub fn faces(world: &World, city: &City) -> Faces {
    let owner = &world.players[city.owner];
    let effects = city.effects();
    let defines = &world.rules.defines;
    // The city's effects count luxuries among its happiness.
    let luxuries = city.bonuses.iter().map(|bonus| world.rules.bonuses[bonus].happiness).sum();
    let weary = i64::from(raised(owner.war_anger, effects[Stat::WarWeariness])) * i64::from(city.population)
        / i64::from(defines.anger_divisor);
    let whipped = (city.stores.whip_timer + defines.whip_anger_turns - 1) / defines.whip_anger_turns;
    Faces {
        workers: city.population - city.specialists.values().sum::<i32>(),
        content: effects[Stat::Happiness] - luxuries,
        unhappy: effects[Stat::Unhappiness] + whipped + weary.min(city.population.into()) as i32,
        garrison: world.garrison(city.tile, city.owner),
        bought: city.output.commerce(owner.sliders)[Yield::Luxury] / 100,
        luxuries,
        has_market: effects.has(Stat::LuxuryMarket),
    }
}

pub fn can_spare_entertainer(world: &World, city: &City, formulas: Formulas) -> bool {
    let cheer = world.rules.standard.entertainer.map_or(0, |it| world.rules.specialists[it].yields[Yield::Luxury]);
    let now = faces(world, city);
    let faces = Faces { workers: now.workers + 1, bought: now.bought - cheer, ..now };
    !formulas.mood(world.government(city.owner), &faces).is_disorder()
}
