//! The stand-in on each level, on the same seeds.

use super::standing::Showings;
use super::steps::{steps, unevenness};
use super::{Ablation, Sheet, Step, Tuning};
use crate::run::KeptRung;
use crate::stats::{Confidence, Estimate};
use crate::summary::Sample;
use crate::words::title;
use crate::{Findings, Run, Stop, Study, Summary, Who};
use regent_rules::{Fault, Id, LevelId};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// A ladder that was played, as `result.json` gives it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ladder {
    #[serde(flatten)]
    pub sheet: Sheet,
    pub steps: Vec<Step>,
    /// The largest step over the smallest, if every step is a fall.
    pub unevenness: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ablation: Option<Ablation>,
    #[serde(flatten)]
    pub tuning: Option<Tuning>,
}

/// Plays for a ladder, and counts the games.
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
    pub fn findings(&self, ladder: Ladder) -> Findings {
        let (games, subject) = (&self.run.games_of(self.last.0, self.last.1.clone()), self.study);
        let summary = Summary::new(Sample { games, subject, who: Who::Ai, confidence: Confidence::FIXED }, None);
        Findings { ladder: Some(ladder), ..Findings::new(self.run, Who::Ai, self.games, summary) }
    }
}

pub fn measure(run: &mut Run, study: &Study, levels: &[LevelId], games: u64) -> Result<Findings, Fault> {
    let mut bench = Bench::new(run, study);
    let played = levels.iter().map(|&level| Ok((level.index(), Some(bench.play_level(level, games)?))));
    let played = played.collect::<Result<Vec<_>, Fault>>()?;
    Ok(bench.findings(Ladder::new(Sheet::new(&study.source, &study.compiled, study.settings.scale, levels), &played)))
}

#[derive(Serialize)]
struct Line<'l> {
    format: u32,
    measure: &'l str,
    name: &'l str,
    games: Option<usize>,
    estimate: Option<f64>,
    low: Option<f64>,
    high: Option<f64>,
    mark: Option<&'l str>,
}

impl Ladder {
    /// `played` has an item for each level of the sheet: its place in the ladder, and its games if it had any.
    pub(super) fn new(mut sheet: Sheet, played: &[(usize, Option<Showings>)]) -> Self {
        for (level, (_, games)) in sheet.levels.iter_mut().zip(played) {
            level.standing = games.as_ref().map(Showings::standing);
        }
        let levels = sheet.levels.iter().zip(played);
        let levels = levels.filter_map(|(level, (place, games))| Some((*place, &*level.row.name, games.as_ref()?)));
        let steps = steps(&levels.collect::<Vec<_>>());
        Self { unevenness: unevenness(&steps), sheet, steps, ablation: None, tuning: None }
    }

    /// A step is named by the level that it leads to.
    pub fn csv(&self) -> Result<Vec<u8>, csv::Error> {
        let line = |measure, name, Estimate { estimate, low, high }| Line {
            format: Findings::FORMAT,
            measure,
            name,
            games: None,
            estimate,
            low,
            high,
            mark: None,
        };
        let mut lines = Vec::new();
        for (name, it) in self.sheet.levels.iter().filter_map(|it| Some((&*it.row.name, it.standing.as_ref()?))) {
            let figures = [("win_rate", it.win_rate), ("score_ratio", it.score_ratio), ("lead_turns", it.lead_turns)];
            for (measure, figure) in figures {
                lines.push(Line { games: Some(it.games), ..line(measure, name, figure) });
            }
        }
        for step in &self.steps {
            lines.push(Line { mark: step.mark.map(|mark| mark.name()), ..line("step", &step.to, step.size) });
        }
        for field in self.ablation.iter().flat_map(|ablation| &ablation.fields) {
            lines.push(line("worth", &field.field, field.shift.log_score_ratio));
        }
        crate::spreadsheet::csv(lines)
    }
}
