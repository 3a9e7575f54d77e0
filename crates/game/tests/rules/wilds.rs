//! Sets up a game in which animals or barbarians appear.

use crate::play::*;

pub const ANIMALS: &str = "HANDICAP_PRINCE.iUnownedTilesPerGameAnimal=20";
pub const RAIDERS: &str =
    "HANDICAP_PRINCE.iUnownedTilesPerBarbarianUnit=20 HANDICAP_PRINCE.iBarbarianCreationTurnsElapsed=0";

/// Each player has two cities, which is enough for every kind of barbarian.
pub fn settled(rules: &str) -> Play {
    let mut play = Play::new(&format!("{} {rules}", army("SETTLER:2,STRIKER:1")));
    [human(), human(), ai(), ai()].into_iter().for_each(|player| _ = play.found_where(player, |_, _| true));
    play
}
