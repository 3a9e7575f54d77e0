//! What a study makes of a run's games.

use crate::{Summary, Who};
use regent_rules::trust::Trust;

pub struct Studied<T> {
    pub found: T,
    pub who: Who,
    /// Every game that it took.
    pub games: usize,
    pub summary: Summary,
    /// The verdicts on any rules that were played beside the run's own.
    pub other_trusts: Vec<Trust>,
}

impl<T> Studied<T> {
    pub(crate) fn new(found: T, who: Who, games: usize, summary: Summary) -> Self {
        Self { found, who, games, summary, other_trusts: Vec::new() }
    }
}
