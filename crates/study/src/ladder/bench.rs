//! Plays for a ladder, and counts the games.

use super::outcome::Ladder;
use super::standing::Showings;
use crate::run::KeptRung;
use crate::stats::Confidence;
use crate::summary::Sample;
use crate::words::title;
use crate::{Run, Stop, Studied, Study, Summary, Who};
use regent_rules::{Fault, LevelId};
use std::ops::Range;

pub(super) struct Bench<'r, 'a> {
    pub run: &'r mut Run<'a>,
    pub study: &'r Study,
    pub games: usize,
    /// The side and the numbers of the last batch.
    last: (usize, Range<u64>),
}

impl<'r, 'a> Bench<'r, 'a> {
    pub fn new(run: &'r mut Run<'a>, study: &'r Study) -> Self {
        Self { run, study, games: 0, last: (0, 0..0) }
    }

    pub fn play(&mut self, rung: KeptRung, games: Range<u64>, label: &str) -> Result<Showings, Fault> {
        let variant = self.run.rung(self.study, rung)?;
        self.run.play(&variant, games.clone(), Stop::default(), label)?;
        let records = self.run.games_of(variant.side(), games.clone());
        self.games += records.len();
        self.last = (variant.side(), games);
        Ok(Showings::of(&records))
    }

    pub fn play_level(&mut self, level: LevelId, games: u64) -> Result<Showings, Fault> {
        let name = &self.study.compiled.rules.levels[level].name;
        self.play(KeptRung::at(self.study, name), 0..games, &title(name))
    }

    /// The summary of eras and victories is of the last batch.
    pub fn studied(&self, ladder: Ladder) -> Studied<Ladder> {
        let games = &self.run.games_of(self.last.0, self.last.1.clone());
        let subject = self.study;
        let summary = Summary::new(Sample { games, subject, who: Who::Ai, confidence: Confidence::FIXED }, None);
        Studied::new(ladder, Who::Ai, self.games, summary)
    }
}
