//! A turn passes for all that a player feels.

use crate::opinion::attitude;
use crate::relations::memories;
use regent_rules::{Bond, Id};
use regent_world::{Agreement, Draw, Item, PlayerId, PlayerSet, World};

/// A turn passes for all that a player feels.
pub fn age_relations(world: &mut World, id: PlayerId) {
    if !world.living.contains(id) {
        return;
    }
    let imports = imports_by_partner(&world.agreements, id);
    for other in world.living.without(id).iter() {
        let counters = counted(world, id, other, imports[other.index()]);
        let decays = &world.personality(id).feelings.memory_decays;
        let has_met = world.players[id].met.contains(other);
        let dice = world.dice(Draw::Forgetting, id.index()).about(other.index());
        let relation = &mut world.players[id].relations[other];
        relation.counters = counters;
        relation.met_turns += i32::from(has_met);
        for (kind, count) in relation.memories.iter_mut().enumerate() {
            *count -= i32::from(*count > 0 && decays[kind] > 0 && dice.about(kind).one_in(decays[kind]));
        }
    }
    world.players[id].worst_enemy = attitude::find_worst_enemy(world, id);
}

/// How many resources the player gets from each other.
fn imports_by_partner(agreements: &[Agreement], id: PlayerId) -> [i32; PlayerSet::CAPACITY] {
    let mut imports = [0; PlayerSet::CAPACITY];
    for (agreement, partner) in agreements.iter().filter_map(|it| Some((it, it.partner_of(id)?))) {
        let resources = agreement.given_by(partner).iter().filter(|item| matches!(item, Item::Resource(_)));
        imports[partner.index()] += resources.count() as i32;
    }
    imports
}

fn counted(world: &World, id: PlayerId, other_id: PlayerId, imports: i32) -> [i32; Bond::COUNT] {
    let player = &world.players[id];
    let other = &world.players[other_id];
    let mut counters = player.relations[other_id].counters;
    counters[if player.enemies.contains(other_id) { Bond::AtWar } else { Bond::AtPeace }] += 1;
    if !player.met.contains(other_id) {
        return counters;
    }
    let faiths = player.state_religion().zip(other.state_religion());
    for (bond, holds) in [
        (Bond::SameReligion, faiths.is_some_and(|(own, theirs)| own == theirs)),
        (Bond::DifferentReligion, faiths.is_some_and(|(own, theirs)| own != theirs)),
        (Bond::FavoriteCivic, memories::shares_favorite_civic(world, id, other_id)),
        (Bond::DefensivePact, player.pacts.contains(other_id)),
    ] {
        counters[bond] = (counters[bond] + if holds { 1 } else { -1 }).max(0);
    }
    let supplied = if imports > 0 { imports } else { -(other.cities.len() as i32 / 4 + 1) };
    counters[Bond::BonusTrade] = (counters[Bond::BonusTrade] + supplied).max(0);
    counters[Bond::OpenBorders] += i32::from(player.open_borders.contains(other_id));
    counters[Bond::SharedWar] += i32::from(memories::shares_enemy(world, id, other_id));
    counters
}
