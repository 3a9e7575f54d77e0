//! A table at which a person has one of the seats.

use super::Autoplay;
use crate::prelude::*;

/// What a person leaves to the AI.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Help {
    pub units: bool,
    pub cities: bool,
    /// With the sliders that pay for it.
    pub research: bool,
}

impl Autoplay<'_> {
    /// Gives those of the active seat's orders that were left to the AI. Returns the automated units that are done.
    pub fn help(&mut self, help: Help, automated: &[UnitId]) -> Vec<UnitId> {
        let mut idle = Vec::new();
        if help == Help::default() && automated.is_empty() {
            return idle;
        }
        self.think(self.game.active(), |mind, seat| {
            mind.take_survey(seat.view());
            mind.choose_strategy(seat);
            mind.follow_wars(seat.view());
            mind.review_sites(seat.view());
            if help.units {
                mind.command_units(seat);
                mind.run_errands(seat);
            } else if !automated.is_empty() {
                idle = mind.automate(seat, automated);
            }
            if help.cities {
                mind.run_cities(seat);
            }
            if help.research {
                mind.choose_research(seat);
                mind.set_sliders(seat);
            }
        });
        idle
    }

    /// Lets everyone but the person answer the offers that wait for them.
    pub fn answer_all_but(&mut self, person: PlayerId) {
        for player in self.game.awaited().without(person).iter() {
            self.think(player, |mind, seat| mind.answer_offers(seat));
        }
    }

    /// Ends the person's turn, and plays the other seats until its next one, or until it or the game is over.
    pub fn play_round(&mut self, person: PlayerId) {
        loop {
            self.answer_all_but(person);
            self.game.end_turn();
            let game = &self.game;
            if game.active() == person || game.outcome().is_some() || !game.players()[person].alive {
                return;
            }
            self.think(game.active(), Mind::play_turn);
        }
    }
}
