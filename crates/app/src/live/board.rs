//! A game that owns its rules, so that it can outlast a request.

use super::rules::Rules;
use regent_ai::Autoplay;
use regent_game::{Game, Settings};
use regent_rules::Fault;
use std::sync::Arc;

self_cell::self_cell!(
    /// A game with the rules that it borrows.
    pub struct Board {
        owner: Arc<Rules>,
        #[covariant]
        dependent: Autoplay,
    }
);

impl Board {
    pub fn start(rules: Arc<Rules>, settings: &Settings, seed: u64) -> Result<Self, Fault> {
        let mut board = Self::try_new(rules, |rules| Autoplay::new(&rules.tables, settings, seed))?;
        board.change(|table| table.game_mut().keep_journal());
        Ok(board)
    }

    pub fn rules(&self) -> &Rules {
        self.borrow_owner()
    }

    pub fn game(&self) -> &Game<'_> {
        self.borrow_dependent().game()
    }

    pub fn change<T>(&mut self, change: impl FnOnce(&mut Autoplay) -> T) -> T {
        self.with_dependent_mut(|_, table| change(table))
    }
}
