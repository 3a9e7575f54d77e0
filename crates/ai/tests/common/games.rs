//! Games with the AI in every seat.

use regent_ai::Autoplay;
use regent_game::{Game, Settings};
use regent_rules::Ruleset;

pub fn play_out<'r>(
    rules: &'r Ruleset,
    settings: &Settings,
    seed: u64,
    each_turn: impl FnMut(&mut Game),
) -> Autoplay<'r> {
    finish(Autoplay::new(rules, settings, seed).unwrap(), each_turn)
}

pub fn finish(mut autoplay: Autoplay, mut each_turn: impl FnMut(&mut Game)) -> Autoplay {
    while autoplay.game().outcome().is_none() {
        autoplay.play_turn();
        each_turn(autoplay.game_mut());
    }
    autoplay
}

/// For `each_turn`: checks every invariant and cache.
pub fn audit(seed: u64) -> impl Fn(&mut Game) {
    move |game| assert_eq!(game.audit(), Ok(()), "seed {seed}, turn {}", game.turn())
}

/// The barbarians' war success in the first 25 turns of so many games, when they have only animals.
pub fn animal_kills(rules: &Ruleset, settings: &Settings, games: u64) -> i32 {
    let in_game = |seed| {
        let mut autoplay = Autoplay::new(rules, settings, seed).unwrap();
        (0..25).for_each(|_| autoplay.play_turn());
        let barbarians = autoplay.game().players().values().last().unwrap();
        barbarians.relations.values().map(|relation| relation.success).sum::<i32>()
    };
    (0..games).map(in_game).sum()
}
