//! Properties: numbers such as crime and education, which a city and its tiles gain, pass on and lose.

use crate::ids::{BuildingId, PropertyId};

#[derive(Clone, Debug, Default, Hash)]
pub struct Property {
    pub name: String,
    /// What a point is worth to the real AI: below 0 if it does harm.
    pub ai_weight: i32,
    pub per_citizen: i32,
    /// In percent of the value, each turn.
    pub city_decay: i32,
    pub tile_decay: i32,
    /// In percent of the amount by which the giver's value is the higher.
    pub city_to_tiles: i32,
    pub tile_to_city: i32,
    pub tile_to_tiles: i32,
    /// A city has each while its value is from the first number to the second.
    pub buildings: Vec<(BuildingId, i32, i32)>,
}

/// What a unit, a specialist or something on a tile adds each turn.
#[derive(Clone, Copy, Debug, Hash)]
pub struct PropertySource {
    pub property: PropertyId,
    pub amount: i32,
    /// It goes to the tiles within this distance. Without one, it goes to the city on the spot.
    pub reach: Option<i32>,
}
