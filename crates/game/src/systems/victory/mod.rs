//! Which victories are on, and who has won one.

pub mod conditions;

use crate::score;
use regent_rules::formula::percent;
use regent_rules::{Ruleset, VictoryId};
use regent_world::{Outcome, PlayerId, Settings, VictoryKind, World};

/// `None` for a victory that is off or that the engine does not test.
pub fn kind_of_victory(rules: &Ruleset, settings: &Settings, victory: VictoryId) -> Option<VictoryKind> {
    victory_kind(rules, victory).filter(|kind| settings.victories.contains(kind))
}

/// `None` for a victory that the engine does not test.
pub fn victory_kind(rules: &Ruleset, victory: VictoryId) -> Option<VictoryKind> {
    Some(conditions::find(rules.victories[victory].condition.as_ref()?)?.kind)
}

/// Whether a building or project that needs the victory may be built.
pub fn offers_victory(rules: &Ruleset, settings: &Settings, victory: Option<VictoryId>) -> bool {
    victory.is_none_or(|victory| kind_of_victory(rules, settings, victory).is_some())
}

/// The calendar's end, if the time victory makes it a limit.
pub fn turn_limit(world: &World) -> Option<i32> {
    let is_on = world
        .rules
        .victories
        .ids()
        .any(|victory| kind_of_victory(world.rules, &world.settings, victory) == Some(VictoryKind::Time));
    is_on.then(|| world.formulas(world.active).game_length())
}

pub fn test_victory(world: &mut World) {
    let victories = world
        .rules
        .victories
        .ids()
        .filter_map(|victory| Some((victory, kind_of_victory(world.rules, &world.settings, victory)?)));
    let won = victories.filter_map(|(victory, kind)| {
        let winners = world.living.iter().filter(|&player| has_won(world, player, victory));
        winners.max_by_key(|&player| score::score(world, player)).map(|player| Outcome::Won(player, kind))
    });
    // The score decides only when nothing else does.
    let won = won.min_by_key(|outcome| matches!(outcome, Outcome::Won(_, VictoryKind::Time)));
    let last_turn = world.settings.last_turn.unwrap_or_else(|| world.formulas(world.active).game_length());
    world.outcome = won.or((world.turn >= last_turn || world.living.is_empty()).then_some(Outcome::Stopped));
}

fn has_won(world: &World, id: PlayerId, victory: VictoryId) -> bool {
    let Some(condition) = &world.rules.victories[victory].condition else { return false };
    conditions::find(condition).is_some_and(|rule| (rule.is_met)(world, id, victory, condition))
}

/// A test of whether so much land, and so many people, are each over three quarters of what domination needs.
pub fn nears_domination(world: &World, id: PlayerId) -> impl Fn(i32, i32) -> [bool; 2] {
    let open =
        world.rules.victories.ids().filter(|&victory| kind_of_victory(world.rules, &world.settings, victory).is_some());
    let mut conditions = open.filter_map(|victory| world.rules.victories[victory].condition.as_ref());
    let bars = conditions.find_map(|condition| conditions::domination::needed(world, id, condition));
    move |land, population| {
        let held = conditions::domination::in_percent(&world.map, &world.players, land, population);
        bars.map_or([false; 2], |bars| [0, 1].map(|measure| held[measure] > percent(bars[measure], 75)))
    }
}
