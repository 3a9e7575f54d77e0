//! What a city yields for its worked tiles, its laborers, its link to the capital and its other yields.

use crate::systems::terrain::by_effects::Seen;
use regent_rules::formula::{percent, raised};
use regent_rules::{Basis, Scope, Stat, Tally, TileKind, Yield, YieldStat, Yields};
use regent_world::{City, World};

/// `base` is what it yields without them.
pub fn further_yields(world: &World, city: &City, base: Yields) -> Yields {
    let effects = city.effects();
    let tiles = || city.tiles(&world.map.grid);
    let mut hundredths = Yields::default();
    for &(basis, yields) in &effects.gains {
        let times = match basis {
            Basis::Worked(kind, state) => {
                let counted = tiles().filter(|&(_, is_worked, _)| is_worked || kind == TileKind::Peak);
                counted
                    .filter(|&(tile, ..)| Seen::new(world, city.owner, tile, &world.map.surface[tile]).is(kind, state))
                    .count() as i32
            }
            Basis::Laborer => city.worked.count_ones() as i32 - 1,
            Basis::ShareOf(kind) => base[kind],
            Basis::Landmarks => {
                let improved =
                    tiles().filter(|&(tile, is_worked, _)| is_worked && world.map.surface[tile].improvement.is_some());
                let wonders = city.buildings().filter(|&building| world.rules.is_world_wonder(building));
                let culture = |it| {
                    world.rules.buildings[it]
                        .effects
                        .amount(Scope::City, regent_rules::Change::Yield(YieldStat::Flat, Yield::Culture))
                };
                improved.map(|(.., yields)| yields[Yield::Culture]).chain(wonders.map(culture)).sum()
            }
            _ => continue,
        };
        hundredths += yields * times;
    }
    let capital = world.players[city.owner].capital.filter(|&it| it != city.id && city.tally(Tally::Connection) > 0);
    if let Some(capital) = capital.filter(|_| world.rules.systems.purchases) {
        let gold = world.formulas(city.owner).connection_gold(city.population, world.cities[capital].population);
        hundredths[Yield::Gold] = hundredths[Yield::Gold].saturating_add(raised(gold, effects[Stat::ConnectionGold]));
    }
    hundredths.map(|amount| percent(amount, 1))
}

/// What its specialists eat beyond what other citizens do.
pub fn specialists_appetite(world: &World, city: &City) -> i32 {
    if !world.rules.systems.purchases {
        return 0;
    }
    let eaten = world.formulas(city.owner).specialist_food() + city.effects()[Stat::SpecialistFood];
    (eaten - world.rules.defines.food_per_population).max(-world.rules.defines.food_per_population)
}
