//! Improvements that grow, and mines that strike a resource, as they are worked.

use crate::map::surface;
use crate::requirements;
use regent_rules::formula::raised;
use regent_rules::{Id, Improvement, Stat};
use regent_world::{CityId, Draw, TileId, World, bits};

pub fn tend_worked_tiles(world: &mut World, id: CityId) {
    let city = &world.cities[id];
    let owner = city.owner;
    let centre = city.tile;
    let worked = if world.in_disorder(city) { 0 } else { city.worked };

    let modifier = city.derived.effects[Stat::ImprovementGrowth];
    for place in bits(worked) {
        let Some(tile) = world.map.grid.nth_near(centre, place) else { continue };
        let Some(improvement) = world.map.surface[tile].improvement.map(|id| &world.rules.improvements[id]) else {
            continue;
        };
        if let Some(next) = improvement.grows_into {
            // Improvements grow by whole points, but for what is declared to speed them.
            let speedup = requirements::owners_speedup(world.rules, &world.players[owner], &improvement.speedups);
            let rate = (raised(100, modifier) / 100 * 100).saturating_add(speedup).max(0);
            world.map.tiles[tile].growth = world.map.tiles[tile].growth.saturating_add(rate);
            if world.map.tiles[tile].growth / 100
                >= world.formulas(owner).improvement_growth_turns(improvement.growth_turns)
            {
                surface::alter(world, tile, |surface| surface.improvement = Some(next));
            }
        } else if !world.map.masks.with_bonus.contains(tile) {
            prospect(world, id, tile, improvement);
        }
    }
}

/// A worked mine now and then strikes a resource.
fn prospect(world: &mut World, city: CityId, tile: TileId, improvement: &Improvement) {
    let mut findable = improvement.bonuses.iter().filter(|(_, worked)| worked.discover_rand > 0).peekable();
    if findable.peek().is_none() {
        return;
    }
    let mut dice = world.dice(Draw::Discovery, tile.index());
    let techs = &world.players[world.cities[city].owner].techs;
    let found = findable.find(|(bonus, worked)| {
        dice.one_in(worked.discover_rand) && techs.allows(world.rules.bonuses[*bonus].reveal_tech)
    });
    if let Some(&(bonus, _)) = found {
        world.map.add_bonus(tile, bonus);
        world.mark_stale(world.map.tiles[tile].assigned);
    }
}
