//! What the world holds besides tiles, cities, units and players.

use crate::ids::{CityId, PlayerId, TileId};
use crate::settings::VictoryKind;
use regent_rules::{BeliefId, SpawnId};
use serde::{Deserialize, Serialize};
use std::hash::Hash;

#[derive(Clone, Debug, Default, Hash)]
pub struct Faith {
    /// Its tech has founded a religion: under Choose Religions, perhaps another.
    pub claimed: bool,
    pub founded: bool,
    pub holy_city: Option<CityId>,
    /// The cities that spread it without missionaries.
    pub sources: Vec<CityId>,
    pub beliefs: Vec<BeliefId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won(PlayerId, VictoryKind),
    /// The last turn came, or nobody is left, and nobody has won.
    Stopped,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Camp {
    pub tile: TileId,
    pub timer: i32,
    pub spawned: i32,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Site {
    pub tile: TileId,
    pub work: i32,
}

/// The tiles of one landmass or sea that suited a spawn when they were last surveyed.
#[derive(Clone, Debug, Hash)]
pub struct Habitat {
    pub spawn: SpawnId,
    pub tiles: Vec<TileId>,
    /// How many did in the whole world.
    pub worldwide: i32,
}
