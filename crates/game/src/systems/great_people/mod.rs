//! The births of great people.

pub mod by_kind;
pub mod pooled;
pub mod windfalls;

use crate::units::roster;
use regent_rules::formula::raised;
use regent_rules::{GreatPeopleSystem, Id, Stat, Yield};
use regent_world::{City, CityId, Draw, PlayerId, TileId, World};

/// Experience won against other civilizations brings great generals.
pub fn add_combat_experience(world: &mut World, id: PlayerId, experience: i32, at_home: bool) {
    let to_teammates = world.players[id].teammates.iter().map(|it| world.players[it].generals_born);
    let threshold = world.formulas(id).great_general_threshold(world.players[id].generals_born, to_teammates);
    let player = &mut world.players[id];
    let effects = &player.empire.effects;
    let modifier = effects[Stat::GreatGeneralRate] + if at_home { effects[Stat::DomesticGreatGeneralRate] } else { 0 };
    player.combat_experience = player.combat_experience.saturating_add(raised(experience, modifier));
    if player.combat_experience >= threshold
        && !player.cities.is_empty()
        && let Some(&general) =
            world.rules.civs[player.civ].units.values().flatten().find(|&&unit| world.rules.is_general(unit))
    {
        player.combat_experience -= threshold;
        player.generals_born += 1;
        birthplace(world, id).into_iter().for_each(|tile| _ = roster::create_unit(world, id, general, tile));
    }
}

/// A general appears in a city that ranks high in yields and size, with some luck.
fn birthplace(world: &World, id: PlayerId) -> Option<TileId> {
    let cities = world.cities_of(id);
    let mut dice = world.dice(Draw::General, id.index());
    let measures = |city: &City| {
        let [food, hammers, commerce] = Yield::OF_TILES.map(|kind| city.output.yields[kind]);
        [food, hammers, commerce, city.population]
    };
    let ranks = |city: &City| {
        let outranks =
            |other: &City| measures(other).into_iter().zip(measures(city)).filter(|(theirs, own)| theirs > own).count();
        cities.clone().map(outranks).sum::<usize>() as i32
    };
    let count = world.players[id].cities.len() as i32;
    cities.clone().min_by_key(|city| 4 * dice.below(count) + ranks(city)).map(|city| city.tile)
}

pub fn gather_great_people(world: &mut World, city: CityId) {
    match world.rules.systems.great_people {
        GreatPeopleSystem::Pooled => pooled::add_great_people_points(world, city),
        GreatPeopleSystem::ByKind => by_kind::raise_great_people(world, city),
    }
}
