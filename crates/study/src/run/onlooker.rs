//! Someone who follows a run as its games end, and may stop it.

use super::journal::Journal;
use super::level::StoredLevel;
use crate::engine::Setup;
use crate::experiment::Experiment;
use crate::record::Games;

pub trait Onlooker: Sync {
    /// The games in play are still finished and kept.
    fn wants_to_stop(&self) -> bool;

    /// Called as each batch begins, and after each game.
    fn look(&self, so_far: SoFar);
}

/// All the games of a run, and the batch that is being played.
#[derive(Clone, Copy)]
pub struct SoFar<'a> {
    pub(crate) experiment: &'a dyn Experiment,
    pub(super) journal: &'a Journal,
    pub(crate) levels: &'a [StoredLevel],
    pub(crate) setup: Setup<'a>,
    pub(crate) side: usize,
    pub(crate) rules_hash: &'a str,
}

impl<'a> SoFar<'a> {
    pub fn count(&self) -> usize {
        self.journal.count()
    }

    pub(crate) fn of_side(&self, side: usize) -> Games<'a> {
        self.journal.games(side, 0..u64::MAX)
    }

    /// Those of a side that were played on the rules of the present batch.
    pub(crate) fn on_these_rules(&self, side: usize) -> Games<'a> {
        self.journal.games_on(side, 0..u64::MAX, |hash| hash == self.rules_hash)
    }
}
