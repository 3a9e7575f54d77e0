//! How far each tile is from a city, where rivers and hard ground slow culture.

use regent_rules::{CulturePaths, Ruleset};
use regent_world::{Map, Relief, TileId};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

/// The tiles within `reach`, each with its ring. The first ring is the same on any ground.
pub fn rings(rules: &Ruleset, map: &Map, paths: CulturePaths, centre: TileId, reach: i32) -> Vec<(TileId, i32)> {
    let mut rings = BTreeMap::new();
    let mut open: BinaryHeap<_> = map.grid.neighbours(centre).chain([centre]).map(|tile| Reverse((1, tile))).collect();
    while let Some(Reverse((ring, tile))) = open.pop().filter(|Reverse((ring, _))| *ring <= reach) {
        if rings.contains_key(&tile) {
            continue;
        }
        rings.insert(tile, ring);
        for (direction, next) in map.grid.steps(tile).filter(|&(direction, _)| map.grid.shares_edge(direction)) {
            let river = i32::from(map.land[tile].crosses_river(direction));
            open.push(Reverse((ring + 1 + river + hindrance(rules, map, paths, next), next)));
        }
    }
    rings.into_iter().collect()
}

/// A resource draws people over any ground.
fn hindrance(rules: &Ruleset, map: &Map, paths: CulturePaths, tile: TileId) -> i32 {
    let feature = map.surface[tile].feature.map(|it| &rules.features[it]);
    let of_terrain = match map.land[tile].relief {
        _ if feature.is_some_and(|it| it.carries_culture) => 0,
        Relief::Hills => paths.hills,
        Relief::Peak => paths.peak,
        _ => rules.terrains[map.land[tile].terrain].ground.culture_distance,
    };
    let sum = of_terrain + feature.map_or(0, |it| it.ground.culture_distance);
    if map.tiles[tile].bonus.is_some() { 0 } else { sum.max(0) }
}
