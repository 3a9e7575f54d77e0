//! The grid, and its sea, land, hills and peaks.

use super::noise::{self, Texture};
use crate::mapgen::sketch::Sketch;
use regent_rules::{Geography, GridSystem, Ruleset, Table, WorldSize};
use regent_world::{Dice, Grid, MapKind, Relief, Settings, TileId};

pub fn grid(rules: &Ruleset, settings: &Settings) -> Grid {
    let cells = |world: &WorldSize| (world.grid_width, world.grid_height);
    let (mut width, mut height) = cells(&rules.worlds[settings.scale.world]);
    if settings.map == MapKind::Pangaea && rules.geography.compact_pangaea {
        // The grid of the world one size down, or what that would be.
        let is_next = |side: i32, own: i32| side < own && side >= (3 * own + 3) / 4;
        let next = rules.worlds.values().map(cells).filter(|&(w, h)| is_next(w, width) && is_next(h, height)).min();
        (width, height) = next.unwrap_or((((4 * width + 2) / 5).max(4), ((4 * height + 2) / 5).max(3)));
    }
    Grid::new(rules.systems.grid, 4 * width, 4 * height)
}

/// What one map's land is to be like. Lengths are in thousandths of the grid's side.
struct Outline {
    shape: Shape,
    land_per_mille: i32,
    coasts: Texture,
    /// How many swells go round the world in the field that makes its ranges.
    range_swells: f32,
}

enum Shape {
    /// Land gathers round a point `north` of the south pole, and falls away east to west and north to south.
    Dome {
        north: i32,
        slopes: [i32; 2],
    },
    /// One ocean lies at the map's seam, and another `east` of it.
    Parted {
        east: i32,
    },
    Scattered,
}

impl Outline {
    fn draw(geography: &Geography, grid: &Grid, kind: MapKind, dice: &mut Dice) -> Self {
        match kind {
            MapKind::Pangaea if geography.compact_pangaea => Self {
                shape: Shape::Dome { north: 300 + dice.below(400), slopes: [22, 28] },
                land_per_mille: 272 + dice.below(80),
                // From one solid mass to a ragged one among islands.
                coasts: Texture { swells: 3.3, octaves: 4, roughness: 45 + dice.below(42) },
                range_swells: 14.0,
            },
            MapKind::Pangaea => Self {
                shape: Shape::Dome { north: 500, slopes: [80, 50] },
                land_per_mille: 265,
                coasts: Texture { swells: 3.0, octaves: 4, roughness: 60 },
                range_swells: 14.0,
            },
            MapKind::Continents => Self {
                shape: Shape::Parted { east: 440 + dice.below(120) },
                // Civilization V's seas are the shallower.
                land_per_mille: geography.continents_land.unwrap_or(if grid.shape == GridSystem::Hexes {
                    280
                } else {
                    237
                }),
                coasts: Texture { swells: 3.0, octaves: 4, roughness: 50 },
                range_swells: 7.0,
            },
            MapKind::Archipelago => Self {
                shape: Shape::Scattered,
                land_per_mille: 220,
                coasts: Texture { swells: grid.width as f32 / 13.0, octaves: 3, roughness: 60 },
                range_swells: 7.0,
            },
        }
    }
}

impl Shape {
    /// How far it pushes a tile under.
    fn sinking(&self, grid: &Grid, tile: TileId) -> i32 {
        let (x, y) = grid.position(tile);
        let x = 1000 * x / grid.width;
        let y = 1000 * y / (grid.height - 1);
        let latitude = (2 * y - 1000).abs();
        let polar = 6 * (latitude - 750).max(0);
        match *self {
            Self::Dome { north, slopes } => {
                let seam = 6 * ((x - 500).abs() - 350).max(0);
                polar + seam + (slopes[0] * (x - 500).pow(2) + slopes[1] * (y - north).pow(2)) / 10_000
            }
            Self::Parted { east } => {
                let from_ocean = x.min(1000 - x).min((x - east).abs());
                polar + latitude.pow(2) / 2500 + (220 - from_ocean).max(0).pow(2) / 22
            }
            Self::Scattered => polar,
        }
    }
}

pub fn raise(geography: &Geography, grid: &Grid, kind: MapKind, dice: &mut Dice) -> Table<TileId, Relief> {
    let outline = Outline::draw(geography, grid, kind, dice);
    let mut heights = noise::field(grid, dice, outline.coasts, |_| true);
    grid.tiles().for_each(|tile| heights[tile] -= outline.shape.sinking(grid, tile));
    let mut sorted: Vec<i32> = heights.values().copied().collect();
    let sea_per_mille = (1000 - outline.land_per_mille + 10 * geography.water_percent_change).clamp(100, 900);
    let sea_tiles = sorted.len() * sea_per_mille as usize / 1000;
    let sea_level = *sorted.select_nth_unstable(sea_tiles).1;
    let is_land = |tile: TileId| heights[tile] >= sea_level;
    let ridges = noise::patches(grid, dice, outline.range_swells, is_land);
    // Two bands of one field wind across the land as ranges.
    let in_range = |tile: TileId| {
        let in_band = |middle: i32| (-geography.hill_range..geography.hill_range).contains(&(ridges[tile] - middle));
        is_land(tile) && (in_band(25) || in_band(75))
    };
    let summits = noise::patches(grid, dice, 2.0 * outline.range_swells, in_range);
    let peak_percent = geography.peak_percent * 15 / 16;
    let relief_of = |tile| match (is_land(tile), in_range(tile)) {
        (false, _) => Relief::Water,
        (_, false) => Relief::Flat,
        _ if summits[tile] < peak_percent => Relief::Peak,
        _ => Relief::Hills,
    };
    grid.tiles().map(relief_of).collect()
}

pub fn scatter_lakes(rules: &Ruleset, sketch: &mut Sketch, dice: &mut Dice) {
    for tile in sketch.grid.tiles() {
        if rules.defines.lake_rand > 0 && dice.one_in(rules.defines.lake_rand) && sketch.can_hold_lake(tile) {
            sketch.add_lake(rules, tile);
        }
    }
}

/// Noise can still split a pangaea, or drown one of the continents.
pub fn is_true_to_kind(sketch: &Sketch, kind: MapKind) -> bool {
    let sizes = || sketch.areas.values().filter(|area| !area.water).map(|area| area.tiles.len());
    let largest_percent = 100 * sizes().max().unwrap_or(0) / sizes().sum::<usize>().max(1);
    match kind {
        MapKind::Pangaea => largest_percent >= 85,
        MapKind::Continents => largest_percent < 80,
        MapKind::Archipelago => true,
    }
}
