//! The births of great people.

pub mod by_kind;
pub mod pooled;

use crate::units::roster;
use regent_rules::formula::raised;
use regent_rules::{GreatPeopleSystem, Stat};
use regent_world::{CityId, PlayerId, World};

/// Experience won against other civilizations brings great generals.
pub fn add_combat_experience(world: &mut World, id: PlayerId, experience: i32, at_home: bool) {
    let threshold = world.formulas(id).great_general_threshold(world.players[id].generals_born);
    let player = &mut world.players[id];
    let effects = &player.empire.effects;
    let modifier = effects[Stat::GreatGeneralRate] + if at_home { effects[Stat::DomesticGreatGeneralRate] } else { 0 };
    player.combat_experience = player.combat_experience.saturating_add(raised(experience, modifier));
    if player.combat_experience >= threshold
        && let Some(capital) = player.capital
        && let Some(&general) = world.rules.civs[player.civ]
            .units
            .values()
            .flatten()
            .find(|&&unit| world.rules.units[unit].great_person.leads())
    {
        player.combat_experience -= threshold;
        player.generals_born += 1;
        roster::create_unit(world, id, general, world.cities[capital].tile);
    }
}

pub fn gather_great_people(world: &mut World, city: CityId) {
    match world.rules.systems.great_people {
        GreatPeopleSystem::Pooled => pooled::add_great_people_points(world, city),
        GreatPeopleSystem::ByKind => by_kind::raise_great_people(world, city),
    }
}
