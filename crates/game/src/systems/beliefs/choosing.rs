//! Which beliefs a player may choose, and which act in a city.

use crate::events;
use crate::refusal::{Check, Refusal, require};
use regent_rules::{BeliefId, BeliefKind};
use regent_world::Stale;
use regent_world::{City, Event, PlayerId, World};

pub fn is_open(world: &World, player: PlayerId, id: BeliefId) -> bool {
    world.rules.beliefs[id].civ.is_none_or(|civ| civ == world.players[player].civ)
        && world.players.values().all(|other| other.piety.pantheon != Some(id))
        && world.religions.values().all(|religion| !religion.beliefs.contains(&id))
}

pub fn open_beliefs(world: &World, player: PlayerId, kind: BeliefKind) -> impl Iterator<Item = BeliefId> {
    world.rules.beliefs.ids().filter(move |&id| world.rules.beliefs[id].kind == kind && is_open(world, player, id))
}

pub fn check_belief(world: &World, player: PlayerId, id: BeliefId) -> Check {
    let kind = world.rules.beliefs.get(id).ok_or(Refusal::UNKNOWN)?.kind;
    require(world.players[player].piety.due.first() == Some(&kind), "no belief of that kind is due")?;
    require(kind == BeliefKind::Pantheon || world.held_religion(player).is_some(), "the player holds no holy city")?;
    require(is_open(world, player, id), "that belief is taken")
}

pub fn choose_belief(world: &mut World, player: PlayerId, belief: BeliefId) {
    let religion = world.held_religion(player);
    let piety = &mut world.players[player].piety;
    if piety.due.remove(0) == BeliefKind::Pantheon {
        piety.pantheon = Some(belief);
    }
    if let Some(religion) = religion {
        world.religions[religion].beliefs.push(belief);
    }
    let is_moved =
        |city: &&mut City| city.owner == player || (religion.is_some() && city.congregation.majority == religion);
    world.cities.values_mut().filter(is_moved).for_each(|city| city.stale = Stale::ALL);
    events::emit(world, Event::BeliefChosen { player, belief });
}

/// Those of its majority religion, or with none its owner's pantheon.
pub fn beliefs_in<'a>(world: &'a World, city: &'a City) -> impl Iterator<Item = BeliefId> + 'a {
    let majority = city.congregation.majority;
    let beliefs =
        majority.map_or(world.players[city.owner].piety.pantheon.as_slice(), |it| &world.religions[it].beliefs);
    let is_held = majority.is_some() && majority == world.held_religion(city.owner);
    beliefs.iter().copied().filter(move |&belief| is_held || world.rules.beliefs[belief].kind.is_for_all())
}
