//! Entering an era.

use crate::events;
use regent_rules::formula::Role;
use regent_rules::{EraId, Id, Stat, TechId};
use regent_world::{Event, PlayerId, World};

/// A player is in the first era of which it lacks a required tech.
pub fn pass_eras(world: &mut World, id: PlayerId) {
    let player = &world.players[id];
    let lacks = |tech: &TechId| !player.techs.contains(*tech) && !world.withheld_from(id).techs.contains(tech);
    let unfinished = world.rules.eras.values().position(|era| era.required_techs.iter().any(lacks));
    let era = EraId::new(unfinished.unwrap_or(world.rules.eras.len() - 1));
    if era > player.era && world.elapsed() > 0 {
        world.players[id].free_techs += player.effects()[Stat::TechsPerEra];
    }
    note_era(world, id, era);
}

pub fn note_era(world: &mut World, id: PlayerId, era: EraId) {
    let player = &mut world.players[id];
    let is_first = player.role != Role::Barbarian && world.chronicle.era_turns[id][era].is_none();
    if era > player.era || is_first {
        player.era = player.era.max(era);
        events::emit(world, Event::EraEntered { player: id, era });
    }
}
