//! The map as a save holds it.

use arrayvec::ArrayVec;
use regent_rules::{BonusId, BuildId, FeatureId, GridSystem, ImprovementId, RouteId, Stored, Table, TerrainId, stored};
use regent_world::{
    Area, AreaId, CityId, Grid, Land, Map, PlayerId, PlayerSet, Relief, Settings, Surface, Tile, TileId, UnitId,
};
use serde::{Deserialize, Serialize};

stored! {
    pub struct SavedMap for Map {
        grid as SavedGrid,
        areas as Table<AreaId, SavedArea>,
        land as Table<TileId, SavedLand>,
        surface as Table<TileId, SavedSurface>,
        tiles as Table<TileId, SavedTile>,
        land_tiles: Vec<TileId>,
        first_unit: Table<TileId, Option<UnitId>>,
        occupants: Table<TileId, PlayerSet>,
        watchers: Table<TileId, PlayerSet>,
        players: usize,
        culture: Vec<i32>,
        claims: Vec<u16>,
        disputed: Vec<TileId>,
        owned_tiles: Table<AreaId, i32>,
        irrigation_stale: bool,
        most_population: i32,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        properties: Vec<i32>,
    } without { holdings, masks, sight_lines, new_channels }

    pub struct SavedArea for Area {
        water: bool,
        tiles: Vec<TileId>,
    }

    pub struct SavedLand for Land {
        terrain: TerrainId,
        relief: Relief,
        area: AreaId,
        river_crossings: u8,
        lake: bool,
        fresh_water: bool,
        shore: Option<AreaId>,
        near_land: bool,
    }

    pub struct SavedSurface for Surface {
        #[serde(skip_serializing_if = "Option::is_none")]
        feature: Option<FeatureId>,
        #[serde(skip_serializing_if = "Option::is_none")]
        improvement: Option<ImprovementId>,
        #[serde(skip_serializing_if = "Option::is_none")]
        route: Option<RouteId>,
        #[serde(skip_serializing_if = "Option::is_none")]
        owner: Option<PlayerId>,
        #[serde(skip_serializing_if = "Option::is_none")]
        city: Option<CityId>,
    }

    pub struct SavedTile for Tile {
        bonus: Option<BonusId>,
        irrigated: bool,
        assigned: Option<CityId>,
        growth: i32,
        owned_since: i32,
        work: ArrayVec<(BuildId, i32), 3>,
    }
}

#[derive(Serialize, Deserialize)]
#[serde(try_from = "Size")]
pub struct SavedGrid(Size);

#[derive(Serialize, Deserialize)]
struct Size {
    width: i32,
    height: i32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hexes: bool,
}

impl TryFrom<Size> for SavedGrid {
    type Error = &'static str;

    fn try_from(size @ Size { width, height, .. }: Size) -> Result<Self, Self::Error> {
        let fits = width > 0 && height > 0 && i64::from(width) * i64::from(height) <= Settings::MOST_TILES;
        if fits { Ok(Self(size)) } else { Err("no map has that size") }
    }
}

impl Stored<Grid> for SavedGrid {
    fn store(grid: &Grid) -> Self {
        Self(Size { width: grid.width, height: grid.height, hexes: grid.has_hexes() })
    }

    fn restore(self) -> Grid {
        Grid::new(if self.0.hexes { GridSystem::Hexes } else { GridSystem::Squares }, self.0.width, self.0.height)
    }
}
