//! Leaders that gain traits with their people's culture. Each is drawn by the leader's flavors.

use crate::empire::effects;
use crate::requirements;
use crate::units::roster;
use regent_rules::{Id, TraitId, TraitStep};
use regent_world::{Draw, PlayerId, World};

/// At each level a leader gains a good trait, and at every second one a bad trait too.
pub fn develop_leader(world: &mut World, id: PlayerId) {
    let Some(growth) = world.rules.systems.leader_growth.filter(|_| world.living.contains(id)) else { return };
    let speed_percent = world.formulas(id).speed.trait_percent;
    while world.players[id].culture_made >= growth.threshold(world.players[id].leader_level, speed_percent) {
        world.players[id].leader_level += 1;
        if let Some(chosen) = draw_trait(world, id, false).or_else(|| worst_trait(world, id)) {
            change_trait(world, id, chosen);
        }
        if let Some(chosen) = draw_trait(world, id, true).filter(|_| world.players[id].leader_level % 2 == 0) {
            change_trait(world, id, chosen);
        }
    }
}

fn draw_trait(world: &World, id: PlayerId, is_negative: bool) -> Option<TraitId> {
    let rules = world.rules;
    let player = &world.players[id];
    let is_barred = |it| player.traits(rules).flat_map(|own| &rules.traits[own].step).any(|own| own.bars.contains(&it));
    let is_open = |&(it, step): &(TraitId, &TraitStep)| {
        step.is_negative == is_negative
            && !player.has_trait(rules, it)
            && !is_barred(it)
            && requirements::owner_has_all(rules, player, &step.needs)
    };
    let dice = world.dice(Draw::Trait, id.index()).about(player.leader_level as usize);
    let appeal = |&(it, step): &(TraitId, &TraitStep)| {
        // A bad trait's flavors are what it would cost, so they do not draw a leader to it.
        let liking =
            if is_negative { 0 } else { world.personality(id).flavors.dot(&step.flavors) + step.flavors.sum() };
        i64::from(step.rank) * i64::from(liking.max(0) + 1) * i64::from(50 + dice.about(it.index()).below(100))
    };
    let steps = rules.traits.iter().filter_map(|(it, own)| Some((it, own.step.as_ref()?)));
    steps.filter(is_open).max_by_key(appeal).map(|(it, _)| it)
}

/// With no good trait left to gain, a leader sheds this one.
fn worst_trait(world: &World, id: PlayerId) -> Option<TraitId> {
    let steps =
        world.players[id].traits(world.rules).filter_map(|it| Some((it, world.rules.traits[it].step.as_ref()?)));
    steps.filter(|(_, step)| step.is_negative).max_by_key(|(_, step)| step.rank).map(|(it, _)| it)
}

fn change_trait(world: &mut World, id: PlayerId, which: TraitId) {
    let changed = &mut world.players[id].changed_traits;
    match changed.iter().position(|&it| it == which) {
        Some(place) => _ = changed.remove(place),
        None => changed.push(which),
    }
    effects::refresh_empire(world, id);
    world.mark_all_stale(id);
    world.for_each_unit(id, roster::grant_free_promotions);
}
