//! Plays for a ladder, and counts the games.

use super::outcome::Ladder;
use super::result::LevelGames;
use crate::analysis::result::StudyResult;
use crate::analysis::summary::{Sample, Summary};
use crate::engine::Stop;
use crate::experiment::Study;
use crate::run::{Run, StoredLevel};
use crate::setup::MeasuredSeats;
use crate::stats::Confidence;
use crate::text::words::title;
use regent_rules::{Fault, LevelId};
use std::ops::Range;

pub(super) struct LevelRunner<'r, 'a> {
    pub run: &'r mut Run<'a>,
    pub study: &'r Study,
    pub games: usize,
    /// The side and the numbers of the last batch.
    last: (usize, Range<u64>),
}

impl<'r, 'a> LevelRunner<'r, 'a> {
    pub fn new(run: &'r mut Run<'a>, study: &'r Study) -> Self {
        Self { run, study, games: 0, last: (0, 0..0) }
    }

    pub fn play(&mut self, level: StoredLevel, games: Range<u64>, label: &str) -> Result<LevelGames, Fault> {
        let variant = self.run.level(self.study, level)?;
        self.run.play(&variant, games.clone(), Stop::default(), label)?;
        let records = self.run.games_of(variant.side(), games.clone());
        self.games += records.len();
        self.last = (variant.side(), games);
        Ok(LevelGames::of(&records))
    }

    pub fn play_level(&mut self, level: LevelId, games: u64) -> Result<LevelGames, Fault> {
        let name = &self.study.compiled.rules.levels[level].name;
        self.play(StoredLevel::at(self.study, name), 0..games, &title(name))
    }

    /// Of the last batch.
    pub fn summary(&self) -> Summary {
        let games = &self.run.games_of(self.last.0, self.last.1.clone());
        let experiment = self.study;
        Summary::new(Sample { games, experiment, who: MeasuredSeats::Ai, confidence: Confidence::FIXED }, None)
    }

    pub fn finish(&self, ladder: Ladder) -> StudyResult<Ladder> {
        StudyResult::new(ladder, MeasuredSeats::Ai, self.games, self.summary())
    }
}
