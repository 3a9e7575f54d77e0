//! How an empire would fare under another government.

use crate::systems::empire_cost::corruption;
use crate::systems::mood::disorder;
use crate::systems::terrain::landscape;
use regent_rules::formula::{Formulas, Mood};
use regent_rules::{CivicId, GovernmentSystem, Yields};
use regent_world::{City, PlayerId, World};

/// How an empire would fare under a government, as its cities and units now stand.
#[derive(Clone, Copy, Debug, Default)]
pub struct GovernmentForecast {
    /// After corruption.
    pub yields: Yields,
    pub support: i32,
    /// The faces that its cities would be short of.
    pub unrest: i32,
}

/// What the city would make under another government with the tiles that it works now, and the mood of its people.
fn city_under(world: &World, city: &City, formulas: Formulas, government: CivicId) -> (Yields, Mood) {
    let worked = city.tiles(&world.map.grid).filter_map(|(tile, worked, _)| worked.then_some(tile));
    let yields = |tile| {
        landscape::tile_yields_under(world, city.owner, tile, &world.map.surface[tile], city.effects(), government)
    };
    let gross = worked.map(yields).fold(Yields::default(), |sum, yields| sum + yields);
    (
        gross - corruption::waste(world, city, formulas, government, gross),
        formulas.mood(government, &disorder::faces(world, city)),
    )
}

pub fn prospects(world: &World, id: PlayerId, government: CivicId) -> Option<GovernmentForecast> {
    let formulas = (world.rules.systems.government == GovernmentSystem::Governments).then(|| world.formulas(id))?;
    let mut prospects = GovernmentForecast {
        support: corruption::unit_support(world, id, formulas, government),
        ..GovernmentForecast::default()
    };
    for (yields, mood) in world.cities_of(id).map(|city| city_under(world, city, formulas, government)) {
        prospects.yields += yields;
        prospects.unrest += (-mood.room).max(0);
    }
    Some(prospects)
}
