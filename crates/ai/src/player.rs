//! The AI as the controller of one seat.

use crate::controller::Controller;
use crate::diplomacy::answers::answer_offers;
use crate::state::ai::AiState;
use crate::turn::play_turn;
use crate::weights::Weights;
use regent_game::{Seat, View};

#[derive(Clone)]
pub struct AiPlayer {
    pub(crate) state: AiState,
}

impl AiPlayer {
    /// A player for the seat whose view this is.
    pub fn new(view: View, weights: Weights) -> Self {
        Self { state: AiState::new(view, weights) }
    }
}

impl Controller for AiPlayer {
    fn play_turn(&mut self, seat: &mut Seat) {
        play_turn(&mut self.state, seat);
    }

    fn answer_offers(&mut self, seat: &mut Seat) {
        answer_offers(&self.state.weights, seat);
    }
}
