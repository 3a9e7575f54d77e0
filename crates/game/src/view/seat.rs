//! A player's place at the table.

use crate::prelude::*;

pub struct Seat<'a, 'r> {
    game: &'a mut Game<'r>,
    player: PlayerId,
}

impl<'r> Game<'r> {
    /// The active player's.
    pub fn seat(&mut self) -> Seat<'_, 'r> {
        self.seat_of(self.active)
    }

    /// Out of its turn, a player can only answer offers.
    pub fn seat_of(&mut self, player: PlayerId) -> Seat<'_, 'r> {
        Seat { game: self, player }
    }
}

impl<'r> Seat<'_, 'r> {
    #[inline]
    pub fn view(&self) -> View<'_, 'r> {
        View::new(self.game, self.player)
    }

    /// Carries out the command, or changes nothing.
    pub fn send(&mut self, command: &Command) -> Result<(), Refusal> {
        require(
            self.player == self.game.active || matches!(command, Command::Answer { .. }),
            "it is not the player's turn",
        )?;
        self.game.obey(self.player, command)
    }

    /// Puts a decision in the game's journal, if it keeps one.
    pub fn note(&mut self, entry: impl FnOnce(View) -> (Decision, Reason)) {
        if self.game.journal.is_some() {
            let entry = entry(self.view());
            self.game.note(self.player, || entry);
        }
    }

    /// Notes that one player will not have a deal with another, of whom this player is one.
    pub fn note_refusal(&mut self, refuser: PlayerId, asker: PlayerId, deal: Deal, denial: Denial) {
        let attitude = matches!(denial.grounds, Grounds::Attitude | Grounds::WorstEnemy) && self.game.journal.is_some();
        let feelings = if attitude { self.game.attitude_terms(refuser, asker) } else { Vec::new() };
        self.game.note(refuser, || {
            let mut reason = Reason::from(denial);
            reason.terms.extend(feelings);
            (Decision::Refusal { asker, deal, grounds: denial.grounds }, reason)
        });
    }
}
