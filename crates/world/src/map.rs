//! The tiles together, with the caches that spare a scan of them.

use crate::grid::Grid;
use crate::ids::{AreaId, PlayerId, PlayerSet, TileId, UnitId};
use crate::tile::{Area, Land, Relief, Surface, Tile};
use regent_rules::{BonusId, Id, IdSet, Ruleset, Table, Yield};
use std::cmp::Reverse;
use std::hash::{Hash, Hasher};

pub const ADJACENT: u32 = (1 << 9) - 1;

/// The bits of a mask of sight that stand for the nearest tiles.
pub const NEAR_BITS: u32 = 25;

pub const EVERYTHING_NEAR: u32 = (1 << NEAR_BITS) - 1;

#[derive(Clone)]
pub struct Map {
    pub grid: Grid,
    pub areas: Table<AreaId, Area>,
    pub land: Table<TileId, Land>,
    pub surface: Table<TileId, Surface>,
    pub tiles: Table<TileId, Tile>,
    pub land_tiles: Vec<TileId>,
    pub holdings: Table<PlayerId, Holding>,
    pub masks: Masks,

    pub first_unit: Table<TileId, Option<UnitId>>,
    pub occupants: Table<TileId, PlayerSet>,
    pub watchers: Table<TileId, PlayerSet>,
    /// Which of the 25 nearest tiles a unit there sees.
    pub sight_lines: Table<TileId, u32>,

    pub players: usize,
    pub culture: Vec<i32>,
    /// How many of each player's cities reach each tile.
    pub claims: Vec<u16>,
    /// Tiles whose owner may have to change.
    pub disputed: Vec<TileId>,
    pub owned_tiles: Table<AreaId, i32>,
    pub irrigation_stale: bool,
    /// The tiles that have begun to carry water, if nothing else has made the irrigation stale.
    pub new_channels: Option<Vec<TileId>>,
    /// The score's measure of how many people the map can feed.
    pub most_population: i32,
    /// Each tile's value of each property. It is empty until the first is needed.
    pub properties: Vec<i32>,
}

impl Map {
    #[inline]
    pub fn slot(&self, tile: TileId, player: PlayerId) -> usize {
        tile.index() * self.players + player.index()
    }

    pub fn claims(&self, tile: TileId, player: PlayerId) -> u16 {
        self.claims[self.slot(tile, player)]
    }

    #[inline(always)]
    pub fn add_culture(&mut self, tile: TileId, player: PlayerId, amount: i32) {
        let slot = self.slot(tile, player);
        // A master's first culture on its vassal's tile can already take it.
        let is_first = self.culture[slot] == 0;
        self.culture[slot] = self.culture[slot].saturating_add(amount.max(0));
        let surface = &self.surface[tile];
        let overtakes =
            |owner: PlayerId| self.culture[slot] > self.culture(tile)[owner.index()] && surface.city.is_none();
        if surface.owner != Some(player) && (is_first || surface.owner.is_none_or(overtakes)) {
            self.dispute(tile);
        }
    }

    pub fn pass_culture(&mut self, tile: TileId, from: PlayerId, to: PlayerId) {
        let slot = self.slot(tile, from);
        let amount = std::mem::take(&mut self.culture[slot]);
        self.add_culture(tile, to, amount);
    }

    pub fn dispute(&mut self, tile: TileId) {
        self.disputed.push(tile);
    }

    pub fn borders_are_settled(&self) -> bool {
        self.disputed.is_empty()
    }

    pub fn claimant(&self, tile: TileId) -> Option<PlayerId> {
        let owner = self.surface[tile].owner;
        let claiming = (0..self.players).map(PlayerId::new).filter(|&player| self.claims(tile, player) > 0);
        claiming.max_by_key(|&player| (self.culture(tile)[player.index()], Some(player) == owner, Reverse(player)))
    }

    /// The one player whose cities hold all four sides of a tile.
    pub fn encloser(&self, tile: TileId) -> Option<PlayerId> {
        let mut owners = self.grid.sides(tile).map(|side| self.claimant(side));
        let first = owners.next()??;
        owners.all(|owner| owner == Some(first)).then_some(first)
    }

    /// With no cache.
    pub fn survey_holdings(&self) -> Table<PlayerId, Holding> {
        let none = IdSet::new(self.land.len());
        let mut holdings = Table::filled(self.players, Holding { tiles: none.clone(), bonus_tiles: none });
        for (tile, owner) in self.surface.iter().filter_map(|(tile, surface)| Some((tile, surface.owner?))) {
            holdings[owner].add(tile, self.tiles[tile].bonus);
        }
        holdings
    }

    pub fn pass_holding(&mut self, tile: TileId, from: Option<PlayerId>, to: Option<PlayerId>) {
        if let Some(from) = from {
            self.holdings[from].tiles.remove(tile);
            self.holdings[from].bonus_tiles.remove(tile);
        }
        to.into_iter().for_each(|to| self.holdings[to].add(tile, self.tiles[tile].bonus));
    }

    pub fn add_bonus(&mut self, tile: TileId, bonus: BonusId) {
        self.tiles[tile].bonus = Some(bonus);
        self.masks.with_bonus.insert(tile);
        self.pass_holding(tile, None, self.surface[tile].owner);
    }

    /// With no cache.
    pub fn survey_masks(&self) -> Masks {
        let mask = |holds: &dyn Fn(TileId) -> bool| {
            let mut mask = IdSet::new(self.land.len());
            self.land.ids().filter(|&tile| holds(tile)).for_each(|tile| _ = mask.insert(tile));
            mask
        };
        Masks {
            land: mask(&|tile| !self.land[tile].is_water()),
            fresh_land: mask(&|tile| !self.land[tile].is_water() && self.land[tile].fresh_water),
            with_bonus: mask(&|tile| self.tiles[tile].bonus.is_some()),
            irrigated: mask(&|tile| self.tiles[tile].irrigated),
        }
    }

    pub fn new(
        rules: &Ruleset,
        grid: Grid,
        areas: Table<AreaId, Area>,
        land: Table<TileId, Land>,
        surface: Table<TileId, Surface>,
        bonus: &Table<TileId, Option<BonusId>>,
        players: usize,
    ) -> Self {
        let count = land.len();
        let mut map = Self {
            holdings: Table::default(),
            masks: Masks::default(),
            land_tiles: land.ids().filter(|&tile| !land[tile].is_water()).collect(),
            tiles: bonus.map(|&bonus| Tile { bonus, ..Tile::default() }),
            first_unit: Table::filled(count, None),
            occupants: Table::filled(count, PlayerSet::default()),
            watchers: Table::filled(count, PlayerSet::default()),
            sight_lines: Table::default(),
            players,
            culture: vec![0; count * players],
            claims: vec![0; count * players],
            disputed: Vec::new(),
            owned_tiles: Table::filled(areas.len(), 0),
            irrigation_stale: false,
            new_channels: None,
            most_population: 0,
            properties: Vec::new(),
            grid,
            areas,
            land,
            surface,
        };
        map.rebuild_caches(rules);
        let fertile = |tile| !map.land[tile].is_water() || map.land[tile].terrain == rules.geography.shallow;
        let food = |tile| {
            let natural = |feature| map.land[tile].natural_yields(rules, feature, map.tiles[tile].bonus)[Yield::Food];
            natural(None).max(natural(map.surface[tile].feature))
        };
        let food: i32 = map.land.ids().filter(|&tile| fertile(tile)).map(food).sum();
        map.most_population = food / rules.defines.food_per_population.max(1);
        map
    }

    pub fn rebuild_caches(&mut self, rules: &Ruleset) {
        self.sight_lines = self.grid.tiles().map(|tile| self.trace_sight(rules, tile)).collect();
        self.holdings = self.survey_holdings();
        self.masks = self.survey_masks();
    }

    /// Each player's culture on a tile.
    #[inline]
    pub fn culture(&self, tile: TileId) -> &[i32] {
        &self.culture[tile.index() * self.players..][..self.players]
    }

    pub fn is_coastal(&self, tile: TileId, least_water: i32) -> bool {
        self.land[tile].shore.is_some_and(|sea| self.areas[sea].tiles.len() as i32 >= least_water)
    }

    /// Whether the lists that are not tables have the sizes that the tiles and players give them.
    pub fn is_whole(&self, players: usize) -> bool {
        self.players == players && [self.culture.len(), self.claims.len()] == [self.land.len() * players; 2]
    }

    pub fn hash_state(&self, state: &mut impl Hasher) {
        (&self.land, &self.surface, &self.tiles, &self.culture).hash(state);
    }

    /// Whether some shortest way between two tiles passes over nothing that is higher than an eye on the first.
    pub fn has_line(&self, rules: &Ruleset, from: TileId, to: TileId) -> bool {
        let eye = self.land[from].relief;
        let is_low = |tile: TileId| {
            let is_wooded = self.surface[tile].feature.is_some_and(|feature| rules.features[feature].blocks_sight);
            (self.land[tile].relief as u8 + u8::from(is_wooded)).min(Relief::Peak as u8) <= eye as u8
        };
        let steps = self.grid.step_distance(from, to);
        let is_nearer = |&tile: &TileId| self.grid.step_distance(from, tile) < steps;
        steps <= 1
            || self.grid.neighbours(to).filter(is_nearer).any(|tile| is_low(tile) && self.has_line(rules, from, tile))
    }

    /// A unit sees its neighbours, and a tile two steps away if what lies between is no higher than the unit's tile and
    /// lower than it or the far one.
    pub fn trace_sight(&self, rules: &Ruleset, from: TileId) -> u32 {
        if self.grid.has_hexes() {
            let near = self.grid.near(from);
            let sees = |&place: &usize| near[place].is_some_and(|far| self.has_line(rules, from, far));
            return (9..25).filter(sees).fold(ADJACENT, |mask, place| mask | (1 << place));
        }
        let sight = &rules.defines.sight;
        let heights = |tile: TileId| {
            let land = &self.land[tile];
            let terrain = &rules.terrains[land.terrain];
            let [from, through] =
                [terrain.see_from, terrain.see_through].map(|it| it.unwrap_or(i32::from(!land.is_water())));
            match land.relief {
                Relief::Water => (from + sight.water_see_from, through + sight.water_see_through),
                Relief::Flat => (from, through),
                Relief::Hills => (from + sight.hills_see_from, through + sight.hills_see_through),
                Relief::Peak => (from + sight.peak_see_from, through + sight.peak_see_through),
            }
        };
        let height = |tile: TileId| heights(tile).0;
        let cover = |tile: TileId| {
            heights(tile).1
                + i32::from(self.surface[tile].feature.is_some_and(|feature| rules.features[feature].blocks_sight))
        };
        let near = self.grid.near(from);
        let own = height(from);
        let covers: [i32; 9] = std::array::from_fn(|index| near[index].map_or(i32::MAX, cover));
        let sees = |index: usize| {
            let [one, other] = self.grid.between(index);
            let between = covers[one].min(covers[other]);
            between <= own && near[index].is_some_and(|far| between < own.max(height(far)))
        };
        (9..25).filter(|&index| sees(index)).fold(ADJACENT, |mask, index| mask | (1 << index))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Holding {
    pub tiles: IdSet<TileId>,
    /// Those of them that have a resource.
    pub bonus_tiles: IdSet<TileId>,
}

impl Holding {
    pub fn add(&mut self, tile: TileId, bonus: Option<BonusId>) {
        self.tiles.insert(tile);
        if bonus.is_some() {
            self.bonus_tiles.insert(tile);
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Masks {
    pub land: IdSet<TileId>,
    pub fresh_land: IdSet<TileId>,
    pub with_bonus: IdSet<TileId>,
    pub irrigated: IdSet<TileId>,
}

/// One player's percent of a list of amounts by player.
pub fn share(amounts: &[i32], player: PlayerId) -> i32 {
    let total: i64 = amounts.iter().map(|&amount| i64::from(amount)).sum();
    (100 * i64::from(amounts[player.index()]) / total.max(1)) as i32
}
