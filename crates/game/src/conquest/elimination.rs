//! A player's fall.

use crate::empire::effects;
use crate::events;
use crate::map::contact;
use crate::systems::trade::caravans;
use crate::treaties::{agreements, unions, war};
use crate::units::roster;
use regent_rules::formula::Role;
use regent_world::{Event, GameOption, PlayerId, PlayerSet, World};

fn end_relations(world: &mut World, gone: PlayerId) {
    unions::dissolve_unions(world, gone);
    war::set_wars(world, PlayerSet::of(gone), world.foes(gone), false);
    world.offers.retain(|offer| offer.from != gone && offer.to != gone);
    for other in world.players[gone].met.iter() {
        agreements::cut_ties(world, gone, other);
        contact::for_both(&mut world.players, gone, other, |side, other| {
            side.met.set(other, false);
            side.worst_enemy = side.worst_enemy.filter(|&enemy| enemy != other);
            side.intent.plan.take_if(|plan| plan.victim == other);
        });
    }
}

/// A player is out when its last city falls. Before its first city, or under Complete Kills, its units must go too.
pub fn test_survival(world: &mut World, id: PlayerId) {
    let player = &world.players[id];
    let is_in = world.living.contains(id) || (player.alive && player.role == Role::CityState);
    let lives_by_units = || !player.has_settled || world.settings.has(GameOption::CompleteKills);
    if !is_in || !player.cities.is_empty() || (!player.units.is_empty() && lives_by_units()) {
        return;
    }
    while let Some(&unit) = world.players[id].units.last() {
        roster::kill_unit(world, unit);
    }
    // With its cities gone, every route ends.
    caravans::advance_routes(world, id);
    world.players[id].alive = false;
    world.living.set(id, false);
    events::emit(world, Event::PlayerEliminated { player: id });
    end_relations(world, id);
    // Laws and its teammates' wonders no longer reach it.
    effects::refresh_empire(world, id);
}
