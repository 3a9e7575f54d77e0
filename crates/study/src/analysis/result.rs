//! What a study makes of a run's games.

use super::summary::Summary;
use crate::setup::MeasuredSeats;
use regent_rules::trust::Trust;

pub struct StudyResult<T> {
    pub found: T,
    pub who: MeasuredSeats,
    /// Every game that it took.
    pub games: usize,
    pub summary: Summary,
    /// The verdicts on any rules that were played beside the run's own.
    pub other_trusts: Vec<Trust>,
}

impl<T> StudyResult<T> {
    pub(crate) fn new(found: T, who: MeasuredSeats, games: usize, summary: Summary) -> Self {
        Self { found, who, games, summary, other_trusts: Vec::new() }
    }
}
