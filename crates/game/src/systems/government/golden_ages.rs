//! Golden ages, and the other timers of an empire.

use crate::events;
use regent_rules::Stat;
use regent_world::{Event, PlayerId, World};

pub fn start_golden_age(world: &mut World, id: PlayerId, extra_turns: i32) {
    if world.players[id].golden_turns == 0 {
        events::emit(world, Event::GoldenAgeStarted { player: id });
    }
    let turns = world.formulas(id).golden_age_turns(world.players[id].empire.effects[Stat::GoldenAgeLength]);
    let player = &mut world.players[id];
    player.golden_turns = player.golden_turns.saturating_add(turns.saturating_add(extra_turns).max(0));
    player.anarchy_turns = 0;
    world.mark_all_stale(id);
}

pub fn count_down_empire(world: &mut World, id: PlayerId) {
    let player = &mut world.players[id];
    let something_ends = player.golden_turns == 1 || player.anarchy_turns == 1;
    for timer in
        [&mut player.golden_turns, &mut player.anarchy_turns, &mut player.revolution_wait, &mut player.conversion_wait]
    {
        *timer = (*timer - 1).max(0);
    }
    player.drafts = 0;
    player.fresh_techs.clear();
    if something_ends {
        world.mark_all_stale(id);
    }
}
