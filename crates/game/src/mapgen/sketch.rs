//! A map in the making.

use regent_rules::{BonusId, Id, IdSet, Ruleset, Table};
use regent_world::{Area, AreaId, Grid, Land, Relief, Surface, TileId};

/// A map in the making.
pub struct Sketch {
    pub grid: Grid,
    pub areas: Table<AreaId, Area>,
    pub land: Table<TileId, Land>,
    pub surface: Table<TileId, Surface>,
    pub bonus: Table<TileId, Option<BonusId>>,
    /// In the order in which they were picked.
    pub starts: Vec<TileId>,
}

impl Sketch {
    pub fn new(rules: &Ruleset, grid: Grid, relief: &Table<TileId, Relief>) -> Self {
        let is_water = |tile: TileId| relief[tile] == Relief::Water;
        let (areas, area_of) = find_areas(&grid, is_water);
        let size = |area: AreaId| areas[area].tiles.len() as i32;
        let land = grid.tiles().map(|tile| {
            let water = is_water(tile);
            let geography = &rules.geography;
            let other_side = || grid.neighbours(tile).filter(move |&next| is_water(next) != water);
            Land {
                terrain: match water {
                    true if other_side().next().is_some() => geography.shallow,
                    true => geography.deep,
                    false => geography.lush,
                },
                relief: relief[tile],
                area: area_of[tile],
                river_crossings: 0,
                lake: water && size(area_of[tile]) <= rules.defines.lake_max_size,
                fresh_water: false,
                shore: other_side().filter(|_| !water).map(|next| area_of[next]).max_by_key(|&area| size(area)),
                near_land: water && grid.city_tiles(tile).any(|near| !is_water(near)),
            }
        });
        let land = land.collect();
        let count = relief.len();
        let surface = Table::filled(count, Surface::default());
        Self { grid, areas, land, surface, bonus: Table::filled(count, None), starts: Vec::new() }
    }

    pub fn has_fresh_water(&self, rules: &Ruleset, tile: TileId) -> bool {
        let is_spring = |near: TileId| {
            self.land[near].lake
                || self.surface[near].feature.is_some_and(|feature| rules.features[feature].fresh_water)
        };
        let land = &self.land[tile];
        !land.is_water() && (land.riverside() || is_spring(tile) || self.grid.neighbours(tile).any(is_spring))
    }

    pub fn update_fresh_water(&mut self, rules: &Ruleset) {
        for tile in self.grid.tiles() {
            self.land[tile].fresh_water = self.has_fresh_water(rules, tile);
        }
    }

    /// Whether the tile is land that no water and no river touches.
    pub fn can_hold_lake(&self, tile: TileId) -> bool {
        let land = &self.land[tile];
        !land.is_water() && land.shore.is_none() && !land.riverside() && self.bonus[tile].is_none()
    }

    /// Land lies all round a tile that can hold a lake, so no landmass is cut and no waters are joined.
    pub fn add_lake(&mut self, rules: &Ruleset, tile: TileId) {
        let area = AreaId::new(self.areas.len());
        self.areas.push(Area { water: true, tiles: vec![tile] });
        let land = &mut self.land[tile];
        self.areas[land.area].tiles.retain(|&other| other != tile);
        *land = Land {
            terrain: rules.geography.shallow,
            relief: Relief::Water,
            area,
            lake: rules.defines.lake_max_size > 0,
            fresh_water: false,
            near_land: true,
            ..*land
        };
        self.surface[tile] = Surface::default();
        for near in self.grid.neighbours(tile) {
            self.land[near].shore.get_or_insert(area);
        }
    }

    /// Whether the tile is land beside a sea on which ships can be built.
    pub fn is_coastal(&self, rules: &Ruleset, tile: TileId) -> bool {
        self.land[tile].shore.is_some_and(|sea| self.areas[sea].tiles.len() as i32 >= rules.defines.ocean_min_size)
    }

    pub fn area_size(&self, tile: TileId) -> i32 {
        self.areas[self.land[tile].area].tiles.len() as i32
    }

    pub fn is_impassable(&self, rules: &Ruleset, tile: TileId) -> bool {
        self.land[tile].is_impassable(rules, self.surface[tile].feature)
    }
}

/// Land joins at corners; water only along edges, so that an isthmus parts two seas.
fn find_areas(grid: &Grid, is_water: impl Fn(TileId) -> bool) -> (Table<AreaId, Area>, Table<TileId, AreaId>) {
    let mut areas: Table<AreaId, Area> = Table::default();
    let mut area_of = Table::filled(grid.tiles().len(), AreaId::new(0));
    let mut seen = IdSet::new(area_of.len());
    for first in grid.tiles() {
        if !seen.insert(first) {
            continue;
        }
        let water = is_water(first);
        let mut tiles = vec![first];
        let mut next = 0;
        while let Some(&tile) = tiles.get(next) {
            area_of[tile] = AreaId::new(areas.len());
            let joins = |&(direction, near): &(usize, TileId)| {
                is_water(near) == water && (!water || grid.shares_edge(direction))
            };
            tiles.extend(grid.steps(tile).filter(joins).map(|(_, near)| near).filter(|&near| seen.insert(near)));
            next += 1;
        }
        areas.push(Area { water, tiles });
    }
    (areas, area_of)
}
