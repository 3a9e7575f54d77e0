//! Random commands leave every invariant and cache whole. `PROPTEST_CASES=2000` makes a longer study of it.

use crate::random_commands::command;
use crate::seeded;
use crate::setups::{BRISK_CIV3, BRISK_MODERN, BRISK_RULES, random_settings};
use proptest::prelude::*;
use regent_ai::Autoplay;
use regent_game::{Command, Dice, Draw, Game};
use regent_rules::Ruleset;

const RANDOM_TURNS: i32 = 12;
const COMMANDS_A_SEAT: usize = 120;

/// Returns how many were carried out.
fn send_at_random(game: &mut Game, dice: &mut Dice) -> Result<usize, TestCaseError> {
    let mut obeyed = 0;
    for _ in 0..COMMANDS_A_SEAT {
        let Some(command) = command(game.view(game.active()), dice) else { continue };
        let before = dice.one_in(40).then(|| game.hash());
        let foreseen = game.view(game.active()).check(&command);
        prop_assert_eq!(game.seat().send(&command), foreseen, "{:?}", command);
        match foreseen {
            Err(_) => {
                prop_assert!(before.is_none_or(|hash| hash == game.hash()), "a refused {:?} left a trace", command)
            }
            Ok(()) if matches!(command, Command::DeclareWar(_) | Command::Cancel(_) | Command::FreeColony(_)) => {
                prop_assert_eq!(game.audit(), Ok(()), "after {:?}", command);
            }
            Ok(()) => obeyed += 1,
        }
    }
    Ok(obeyed)
}

/// The AI builds a position, random commands wreck it, and now and then the AI has to go on from what they left.
fn wreck(rules: &Ruleset, seed: u64, opening: i32) -> Result<(), TestCaseError> {
    let mut autoplay = Autoplay::new(rules, &random_settings(rules, seed), seed).unwrap();
    (0..opening).for_each(|_| autoplay.play_turn());
    let mut dice = Dice::new(seed, Draw::Controller, opening);
    let mut obeyed = 0;
    while autoplay.game().outcome().is_none() && autoplay.game().turn() < opening + RANDOM_TURNS {
        obeyed += send_at_random(autoplay.game_mut(), &mut dice)?;
        prop_assert_eq!(autoplay.game().audit(), Ok(()), "turn {}", autoplay.game().turn());
        if dice.one_in(4) { autoplay.play_seat() } else { autoplay.game_mut().end_turn() }
    }
    prop_assert!(obeyed > 0 || autoplay.game().outcome().is_some());
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded::config(24) })]

    #[test]
    fn random_commands_break_no_invariant_and_stale_no_cache(seed in 0..1_000_000u64, opening in 0..130) {
        wreck(&BRISK_RULES, seed, opening)?;
    }

    #[test]
    fn random_commands_break_nothing_in_the_later_systems(seed in 0..1_000_000u64, opening in 100..200) {
        wreck(&BRISK_MODERN, seed, opening)?;
    }

    #[test]
    fn random_commands_break_nothing_under_the_rules_of_civ3(seed in 0..1_000_000u64, opening in 0..130) {
        wreck(&BRISK_CIV3, seed, opening)?;
    }
}
