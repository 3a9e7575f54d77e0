//! A player's score.

use regent_rules::{BuildingClassId, Id, Ruleset, TechId};
use regent_world::{PlayerId, TileId, World};

pub fn score(world: &World, id: PlayerId) -> i32 {
    let rules = world.rules;
    let player = &world.players[id];
    let map = &world.map;
    let defines = &rules.defines;
    let is_held = |&tile: &TileId| {
        !map.land[tile].is_water() && world.turn - map.tiles[tile].owned_since >= defines.score_land_turns
    };
    let is_wonder = |class: &BuildingClassId| rules.building_classes[*class].limits.is_limited();
    let built = world.cities_of(id).flat_map(|city| &city.buildings).filter(|built| built.builder == id);
    let wonders = built.map(|built| rules.buildings[built.building].class).filter(is_wonder);
    let parts = [
        (defines.score_population, player.population as usize, map.most_population as usize),
        (defines.score_land, map.holdings[id].tiles.iter().filter(is_held).count(), map.land_tiles.len()),
        (defines.score_techs, tech_points(world, id) as usize, points_for(world.rules, rules.techs.ids()) as usize),
        (defines.score_wonders, wonders.count(), rules.building_classes.ids().filter(is_wonder).count()),
    ];
    parts.iter().map(|&(factor, have, most)| i64::from(factor) * have as i64 / most.max(1) as i64).sum::<i64>() as i32
}

pub fn tech_points(world: &World, id: PlayerId) -> i32 {
    points_for(world.rules, world.players[id].techs.iter())
}

fn points_for(rules: &Ruleset, techs: impl Iterator<Item = TechId>) -> i32 {
    techs.map(|tech| rules.techs[tech].era.index() as i32 + 1).sum()
}
