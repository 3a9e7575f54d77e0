//! A player's view, and the way to send its commands.

use crate::command;
use crate::command::Command;
use crate::opinion::attitude;
use crate::refusal::{Refusal, require};
use crate::view::fog::View;
use regent_rules::formula::{Denial, Grounds};
use regent_world::{Deal, Decision, PlayerId, Reason, World};

pub struct Seat<'a, 'r> {
    world: &'a mut World<'r>,
    player: PlayerId,
}

impl<'a, 'r> Seat<'a, 'r> {
    pub(crate) fn new(world: &'a mut World<'r>, player: PlayerId) -> Self {
        Self { world, player }
    }

    #[inline]
    pub fn view(&self) -> View<'_, 'r> {
        View::new(self.world, self.player)
    }

    /// Carries out the command, or changes nothing.
    pub fn send(&mut self, command: &Command) -> Result<(), Refusal> {
        require(
            self.player == self.world.active || matches!(command, Command::Answer { .. }),
            "it is not the player's turn",
        )?;
        command::obey(self.world, self.player, command)
    }

    /// Puts a decision in the game's journal, if it keeps one.
    pub fn note(&mut self, entry: impl FnOnce(View) -> (Decision, Reason)) {
        if self.world.keeps_decisions() {
            let entry = entry(self.view());
            self.world.note(self.player, || entry);
        }
    }

    /// Notes that one player will not have a deal with another, of whom this player is one.
    pub fn note_refusal(&mut self, refuser: PlayerId, asker: PlayerId, deal: Deal, denial: Denial) {
        let attitude =
            matches!(denial.grounds, Grounds::Attitude | Grounds::WorstEnemy) && self.world.keeps_decisions();
        let feelings = if attitude { attitude::attitude_terms(self.world, refuser, asker) } else { Vec::new() };
        self.world.note(refuser, || {
            let mut reason = Reason::from(denial);
            reason.terms.extend(feelings);
            (Decision::Refusal { asker, deal, grounds: denial.grounds }, reason)
        });
    }
}
