//! Sets up a fight between the human's striker and the AI's guards.

use crate::play::*;

/// A striker that never loses a round.
pub const INVINCIBLE: &str = "UNIT_STRIKER.iCombat=100000";

/// The human's striker beside the AI's guards, at war. `prepare` may move the guards or found a city on them.
pub fn face_off(rules: &str, prepare: impl FnOnce(&mut Play)) -> (Play, UnitId, TileId) {
    let mut play = Play::new(&format!("{} {rules}", army("SETTLER:1,STRIKER:1,GUARD:3")));
    play.act(play.first(ai(), "striker"), UnitCommand::Disband).unwrap();
    prepare(&mut play);
    let striker = play.first(human(), "striker");
    let target = play.unit(play.first(ai(), "guard")).tile;
    play.confront(striker, target);
    (play, striker, target)
}

pub fn in_the_open(_: &mut Play) {}

pub fn in_a_city(play: &mut Play) {
    play.found(ai());
}

pub fn odds(rules: &str, prepare: impl FnOnce(&mut Play)) -> i32 {
    let (play, striker, target) = face_off(rules, prepare);
    play.odds(striker, target)
}

/// The odds of a strength of 100 against that one.
pub fn odds_against(strength: i32) -> i32 {
    odds(&format!("UNIT_GUARD.iCombat={strength}"), in_the_open)
}
