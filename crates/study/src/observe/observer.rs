//! What real games are read against, and what reading them gives.

use crate::experiment::{Experiment, Study};
use crate::record::GameRecord;
use regent_rules::Fault;
use std::collections::BTreeMap;

pub struct Observer<'a> {
    pub experiment: &'a dyn Experiment,
    /// The same, if Regent reads its rules.
    pub rules: Option<&'a Study>,
    /// The human's seats by name or number, in place of what a log says or implies.
    pub humans: &'a [String],
}

#[derive(Default)]
pub struct Gathered {
    pub games: Vec<GameRecord>,
    /// How often each name came that the rules do not know.
    pub unresolved: BTreeMap<String, usize>,
    pub warnings: Vec<Fault>,
}

impl Gathered {
    /// A game that is given twice counts once, with the costs of its first reading.
    pub(super) fn add(&mut self, game: GameRecord) {
        let is_same = |other: &&mut GameRecord| !game.hash.is_empty() && other.hash == game.hash;
        match self.games.iter_mut().find(is_same) {
            Some(other) => {
                self.warnings.push(Fault::new(format!("{} is given twice, and counts once", game.name())));
                // A record from an earlier round has a seed, and is preferred to a new reading of its log.
                *other = if other.seed == 0 { game } else { other.clone() };
            }
            None => self.games.push(game),
        }
    }
}
