//! How a game ended, beside the stand-in's game on the same seed.

use super::session::Session;
use crate::problem::{Answer, Problem};
use regent_ai::Autoplay;
use regent_game::Game;
use regent_study::engine::Regent;
use serde_json::json;

/// Only once the game is over, since both games lift the fog.
pub fn ending(session: &Session) -> Answer {
    if !session.is_over() {
        return Err(Problem::refused("the game is not over"));
    }
    let game = session.board.game();
    let record = |game: &Game| Regent.record(game, session.seed);
    let mut stand_in = Autoplay::new(game.rules(), game.settings(), session.seed)?;
    while stand_in.game().outcome().is_none() {
        stand_in.play_turn();
    }
    // Games of different signatures are never pooled, and this one was not the AI's alone.
    let mut own = record(game);
    own.engine += ", with a person";
    Ok(
        json!({ "record": own, "stand_in": record(stand_in.game()), "turns_handed_over": session.desk.turns_handed_over }),
    )
}
