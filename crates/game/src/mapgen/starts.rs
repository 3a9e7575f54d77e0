//! Starting places. Landmasses are shared out by what they yield, and each start takes the best site on its own, where
//! a site is worth less the nearer it is to the other starts.

use crate::mapgen::sketch::Sketch;
use regent_rules::{Ruleset, Table, Yield, Yields};
use regent_world::{AreaId, MapKind, TileId};
use std::cmp::Reverse;

const WORTH: Yields = Yields::of_tile([4, 6, 2]);
/// How far round a site its first colonies will lie.
const HINTERLAND: i32 = 5;

// What else adds to a site, where a grassland is worth 12.
const FOOD_RESOURCE: i32 = 18;
const OTHER_RESOURCE: i32 = 8;
const SEA_WITHOUT_A_PORT: i32 = -10;
const PORT: i32 = 22;
const ON_HILLS: i32 = 14;
const FRESH_WATER: i32 = 9;

/// Resources and fresh water count for more where no start is given them afterwards.
fn scarcity(rules: &Ruleset) -> i32 {
    if rules.systems.landscape().is_some() { 3 } else { 1 }
}

/// Without resources, which count by themselves.
fn bare_yields(rules: &Ruleset, sketch: &Sketch, tile: TileId) -> Yields {
    sketch.land[tile].natural_yields(rules, sketch.surface[tile].feature, None)
}

/// To a first city, for which a tile that feeds its worker is worth several that do not.
fn tile_worth(rules: &Ruleset, sketch: &Sketch, tile: TileId, yields: Yields) -> i32 {
    let appetite = rules.defines.food_per_population;
    let weight = if yields[Yield::Food] >= appetite { 3 } else { 1 };
    let yields = yields.with(Yield::Food, yields[Yield::Food].min(appetite));
    let bonus = sketch.bonus[tile].filter(|_| !sketch.land[tile].is_water());
    let bonus =
        bonus.map_or(0, |id| if rules.bonuses[id].yields[Yield::Food] > 0 { FOOD_RESOURCE } else { OTHER_RESOURCE });
    weight * yields.dot(WORTH).min(100) / 2 + scarcity(rules) * bonus
}

/// What a city on the site could work, given the worth of each tile.
fn city_worth(rules: &Ruleset, sketch: &Sketch, site: TileId, worth: impl Fn(TileId) -> i32) -> i32 {
    let land = &sketch.land[site];
    let is_coastal = sketch.is_coastal(rules, site);
    let of_tile = |tile: TileId| {
        let lacks_a_port = !is_coastal && sketch.land[tile].is_water() && !sketch.land[tile].lake;
        if lacks_a_port { SEA_WITHOUT_A_PORT } else { worth(tile) }
    };
    sketch.grid.city_tiles(site).map(of_tile).sum::<i32>()
        + PORT * i32::from(is_coastal)
        + ON_HILLS * i32::from(land.is_hills())
        + scarcity(rules) * FRESH_WATER * i32::from(land.fresh_water)
}

/// How good a start is, to compare with the others.
pub fn standing(rules: &Ruleset, sketch: &Sketch, start: TileId) -> i32 {
    city_worth(rules, sketch, start, |tile| tile_worth(rules, sketch, tile, bare_yields(rules, sketch, tile)))
}

/// Each landmass's sites with their worth, the best first. Sea and barren land in the hinterland count against a site.
fn survey(rules: &Ruleset, sketch: &Sketch, yields: &Table<TileId, Yields>) -> Table<AreaId, Vec<(i64, TileId)>> {
    let grid = &sketch.grid;
    let worth: Table<TileId, i32> = grid.tiles().map(|tile| tile_worth(rules, sketch, tile, yields[tile])).collect();
    let gain_and_waste = |tile: TileId| {
        let total = yields[tile].sum().min(20);
        (total / 2, if total < 2 { 4 } else { 2 * i32::from(sketch.land[tile].is_water()) })
    };
    let outlying: Table<TileId, (i32, i32)> = grid.tiles().map(gain_and_waste).collect();
    let rate = |site: TileId| {
        let mut worth = 50 + city_worth(rules, sketch, site, |tile| worth[tile]);
        let mut waste = 0;
        for dy in -HINTERLAND..=HINTERLAND {
            // A diagonal step counts one and a half.
            let across = (HINTERLAND - dy.abs() / 2).min(2 * (HINTERLAND - dy.abs()) + 1);
            for tile in (-across..across + 1).filter_map(|dx| grid.offset(site, dx, dy)) {
                worth += outlying[tile].0;
                waste += outlying[tile].1;
            }
        }
        // Some waste is forgiven, since every coast has it.
        i64::from(1000 * worth.max(1) / (waste.max(45) + 80))
    };
    let is_site = |&&tile: &&TileId| {
        sketch.land[tile].allows_city(rules, sketch.surface[tile].feature) && sketch.bonus[tile].is_none()
    };
    sketch.areas.map(|area| {
        let mut sites: Vec<_> = area.tiles.iter().filter(is_site).map(|&site| (rate(site), site)).collect();
        sites.sort_unstable_by_key(|&site| Reverse(site));
        sites
    })
}

/// The thousandths of a site's worth that the other starts leave it. They fall steeply with the nearest that is within
/// `range` steps, and a little more for each.
fn elbow_room(sketch: &Sketch, site: TileId, others: &[TileId], range: i32) -> i64 {
    let mut nearest = 1000;
    let mut room = 1000;
    for &other in others {
        let step = if sketch.land[other].area == sketch.land[site].area { 1000 } else { 1500 };
        let gap = (step * sketch.grid.step_distance(site, other) / range).min(1000);
        nearest = nearest.min(gap);
        room = room * (2000 + gap) / 3000;
    }
    i64::from(room * nearest * nearest / 1_000_000)
}

pub fn choose(rules: &Ruleset, sketch: &Sketch, kind: MapKind, count: usize) -> Option<Vec<TileId>> {
    let geography = &rules.geography;
    let yields: Table<TileId, Yields> = sketch.grid.tiles().map(|tile| bare_yields(rules, sketch, tile)).collect();
    let sites = survey(rules, sketch, &yields);
    let land_tiles = sketch.land.values().filter(|land| !land.is_water()).count();
    let range = geography.start_distance_percent * (land_tiles / count).isqrt() as i32 / 13;
    let range = range.max(geography.min_start_distance).max(1);
    let best_site = |area: AreaId, others: &[TileId]| {
        let mut best: Option<(i64, TileId)> = None;
        for &(worth, site) in &sites[area] {
            if best.is_some_and(|(rating, _)| rating >= 1000 * worth) {
                break;
            }
            if others.iter().all(|&other| sketch.grid.distance(site, other) > rules.defines.min_city_range * 3 / 2) {
                best = best.max(Some((worth * elbow_room(sketch, site, others, range), site)));
            }
        }
        best.map(|(_, site)| site)
    };
    let tile_room = |&tile: &TileId| 1 + yields[tile].sum().min(20) + 2 * i32::from(sketch.land[tile].shore.is_some());
    let room = sketch.areas.map(|area| if area.water { 0 } else { area.tiles.iter().map(tile_room).sum() });
    let mut starts = Vec::new();
    let mut settlers = room.map(|_| 0);
    let mut areas: Vec<AreaId> = sites.ids().filter(|&area| !sites[area].is_empty()).collect();
    while starts.len() < count {
        // Landmasses with one start or none are favoured, and the islands of a pangaea are a last resort.
        let share = |area: AreaId| match settlers[area] {
            _ if kind == MapKind::Pangaea => room[area],
            few @ ..2 => room[area] * 4 / 3 / (few + 1),
            many => room[area] / (many + 1),
        };
        areas.sort_by_key(|&area| (Reverse(share(area)), area));
        let start = areas.iter().find_map(|&area| best_site(area, &starts))?;
        settlers[sketch.land[start].area] += 1;
        starts.push(start);
    }
    // Each picks again, now that it knows where the others are.
    for _ in 0..count {
        let first = starts.remove(0);
        starts.push(best_site(sketch.land[first].area, &starts)?);
    }
    Some(starts)
}
