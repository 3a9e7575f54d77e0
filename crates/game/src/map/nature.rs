//! Features that spread and fade.

use crate::map::surface;
use regent_rules::formula::raised;
use regent_rules::{FeatureId, Id, Ruleset};
use regent_world::{Draw, Map, Surface, TileId, World};

/// A tile is tested on one turn in this many, at that many times the chance.
const STAGGER: i32 = 8;

const DIE: i32 = 10_000;

pub fn grow_features(world: &mut World) {
    let dice = world.dice(Draw::FeatureGrowth, 0);
    let best_chance = best_spreading_chance(world.rules);
    for index in (world.turn.rem_euclid(STAGGER) as usize..world.map.land_tiles.len()).step_by(STAGGER as usize) {
        let tile = world.map.land_tiles[index];
        let roll = dice.about(tile.index()).below(DIE) / STAGGER;
        let surface = world.map.surface[tile];
        let feature = match surface.feature {
            Some(feature) => (roll >= world.rules.features[feature].disappearance).then_some(feature),
            None if roll >= best_chance => None,
            None if surface.improvement.is_none() && surface.city.is_none() => {
                spreading_feature(world.rules, &world.map, tile, roll)
            }
            None => None,
        };
        if feature != surface.feature {
            surface::alter(world, tile, |surface| surface.feature = feature);
        }
    }
}

/// Most rolls are above this, and need no look at the neighbours.
fn best_spreading_chance(rules: &Ruleset) -> i32 {
    let defines = &rules.defines;
    let rates = rules.features.values().map(|it| it.growth);
    let best = rates.chain(rules.improvements.values().map(|it| it.feature_growth)).fold(0, i32::max);
    let off_road = raised(best.saturating_mul(4), defines.feature_growth_modifier);
    off_road.max(raised(off_road, defines.route_feature_growth_modifier))
}

fn spreading_feature(rules: &Ruleset, map: &Map, tile: TileId, roll: i32) -> Option<FeatureId> {
    let chance = |id: FeatureId| {
        let from = |side: Surface| {
            side.improvement.map_or(rules.features[id].growth, |by| rules.improvements[by].feature_growth)
        };
        let sides = map.grid.sides(tile).map(|side| map.surface[side]);
        let chance = sides.filter(|side| side.feature == Some(id)).map(from).sum();
        let route = map.surface[tile].route.map_or(0, |_| rules.defines.route_feature_growth_modifier);
        raised(raised(chance, rules.defines.feature_growth_modifier), route)
    };
    let spares_bonus =
        |id| map.tiles[tile].bonus.is_none_or(|bonus| rules.bonuses[bonus].placement.features.contains(&id));
    let mut beside = map.grid.sides(tile).filter_map(|side| map.surface[side].feature);
    beside
        .find(|&id| roll < chance(id) && map.land[tile].suits(&rules.features[id]) && spares_bonus(id))
        .filter(|_| map.occupants[tile].is_empty())
}
