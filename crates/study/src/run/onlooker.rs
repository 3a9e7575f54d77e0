//! Someone who follows a run as its games end, and may stop it.

use super::level::StoredLevel;
use crate::engine::Setup;
use crate::experiment::Experiment;
use crate::record::GameRecord;
use std::collections::BTreeMap;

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
    pub(crate) games: &'a BTreeMap<(usize, u64), GameRecord>,
    pub(crate) levels: &'a [StoredLevel],
    pub(crate) setup: Setup<'a>,
    pub(crate) side: usize,
    pub(crate) rules_hash: &'a str,
}

impl SoFar<'_> {
    pub fn count(&self) -> usize {
        self.games.len()
    }
}
