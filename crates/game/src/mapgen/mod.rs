//! Makes a map from a seed: relief, climate, rivers, features, resources, fair starts and huts, in that order.

mod bonuses;
mod cover;
mod landscape;
mod noise;
mod relief;
mod rivers;
mod starts;

use crate::map::Sketch;
use crate::prelude::*;

pub(crate) fn generate(rules: &Ruleset, settings: &Settings, seed: u64) -> Result<Sketch, Fault> {
    const ATTEMPTS: i32 = 40;
    (0..ATTEMPTS).find_map(|attempt| attempt_map(rules, settings, |draw| Dice::new(seed, draw, attempt))).ok_or_else(
        || {
            let players = settings.players;
            Fault::new(format!("no map with room for {players} players came of {ATTEMPTS} tries"))
                .hint("try a larger world")
        },
    )
}

fn attempt_map(rules: &Ruleset, settings: &Settings, dice: impl Fn(Draw) -> Dice) -> Option<Sketch> {
    let world = &rules.worlds[settings.scale.world];
    let grid = Grid::new(4 * world.grid_width, 4 * world.grid_height);
    let relief = relief::raise_unit(rules, &grid, settings.map, &mut dice(Draw::Land));
    let mut sketch = Sketch::new(rules, grid, &relief);
    relief::is_true_to_kind(&sketch, settings.map).then_some(())?;
    let mut cover_dice = dice(Draw::Cover);
    cover::lay_terrain(rules, &mut sketch, &mut cover_dice);
    let mut rivers = rivers::Rivers::new(&sketch, dice(Draw::Rivers));
    rivers.spring_all(rules, &mut sketch);
    cover::lay_features(rules, &mut sketch, &mut cover_dice);
    if let Some(landscape) = rules.systems.landscape() {
        landscape::lay(&rules.geography, landscape, &mut sketch, &mut cover_dice);
    }
    sketch.update_fresh_water(rules);
    bonuses::scatter(rules, &mut sketch, settings.players, &dice(Draw::Bonuses));
    sketch.starts = starts::choose(rules, &sketch, settings.players)?;
    if rules.systems.landscape().is_none() {
        starts::even_out(rules, &mut sketch, &mut rivers, &mut dice(Draw::Starts));
    }
    sketch.update_fresh_water(rules);
    if !settings.has(GameOption::NoGoodyHuts) && !rules.eras[settings.scale.start_era].no_huts {
        bonuses::scatter_huts(rules, &mut sketch, &mut dice(Draw::Huts));
    }
    Some(sketch)
}

impl Sketch {
    fn new(rules: &Ruleset, grid: Grid, relief: &Table<TileId, Relief>) -> Self {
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

    fn update_fresh_water(&mut self, rules: &Ruleset) {
        for tile in self.grid.tiles() {
            let is_spring = |near: TileId| {
                self.land[near].lake
                    || self.surface[near].feature.is_some_and(|feature| rules.features[feature].fresh_water)
            };
            let land = &self.land[tile];
            self.land[tile].fresh_water =
                !land.is_water() && (land.riverside() || is_spring(tile) || self.grid.neighbours(tile).any(is_spring));
        }
    }

    fn area_size(&self, tile: TileId) -> i32 {
        self.areas[self.land[tile].area].tiles.len() as i32
    }

    fn is_impassable(&self, rules: &Ruleset, tile: TileId) -> bool {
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
            let joins =
                |&(direction, near): &(usize, TileId)| is_water(near) == water && (!water || direction % 2 == 0);
            tiles.extend(grid.steps(tile).filter(joins).map(|(_, near)| near).filter(|&near| seen.insert(near)));
            next += 1;
        }
        areas.push(Area { water, tiles });
    }
    (areas, area_of)
}
