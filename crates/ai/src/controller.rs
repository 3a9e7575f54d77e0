//! Whoever decides a seat's moves.

use regent_game::Seat;

/// Reads a seat's view and sends its commands. The seat's role, not its controller, decides its handicaps.
pub trait Controller {
    /// Gives all of one turn's orders. The caller then ends the turn.
    fn play_turn(&mut self, seat: &mut Seat);

    /// Answers the offers that wait for this seat. It need not be the seat's turn.
    fn answer_offers(&mut self, seat: &mut Seat);
}
