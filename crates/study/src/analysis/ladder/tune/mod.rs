//! Finds the values at which a ladder's steps are even or its levels on target, and confirms them on fresh games.

mod choice;
mod criteria;
mod grid;
mod metric;
mod response;
mod search;

use super::contrast::Contrast;
use super::outcome::Ladder;
use super::runner::LevelRunner;
use super::sheet::Sheet;
use super::tuning::Tuning;
use crate::analysis::calibrate::Ending;
use crate::analysis::result::StudyResult;
use crate::engine::recompile;
use crate::experiment::{Job, LadderGoal, Study};
use crate::record::files;
use crate::run::{Run, write_patch};
use crate::setup::playable_levels;
use crate::text::words::counted;
use criteria::Criteria;
use grid::{Grid, Rows};
use regent_formats::edit::{self, Proposal};
use regent_formats::store;
use regent_rules::formula::Scale;
use regent_rules::{Fault, Source};
use search::{LEAST_GAMES, Search, SearchResult, Trial};

/// A goal that has been checked against a study's rules and files.
pub struct Tuner<'s> {
    study: &'s Study,
    goal: &'s LadderGoal,
    /// With the new level, if there is one.
    source: Source,
    criteria: Criteria,
    grid: Grid,
    start: Rows,
}

impl<'s> Tuner<'s> {
    /// Writes nothing, so it comes before the run is opened.
    pub fn new(study: &'s Study, budget: u64) -> Result<Self, Fault> {
        let Job::Ladder(goal) = &study.job else { return Err(Fault::new("this run tunes no difficulty levels")) };
        let mut source = study.source.clone();
        goal.insertion.iter().try_for_each(|insertion| insertion.set(&mut source))?;
        let compiled = recompile(&source)?;
        let levels: Vec<_> =
            playable_levels(&compiled.rules).iter().map(|&id| compiled.rules.levels[id].name.clone()).collect();
        let criteria = Criteria::new(goal, &levels);
        if !criteria.free.contains(&true) || levels.len() < 2 {
            return Err(Fault::new("no level lies between those that are kept").hint("add one with --insert"));
        }
        let least = 2 * LEAST_GAMES * levels.len() as u64;
        if budget < least {
            return Err(Fault::new(format!(
                "tuning {} takes --games {least} at least",
                counted(levels.len(), "level")
            )));
        }
        let grid = Grid::new(&source, &compiled, goal, &criteria.free)?;
        let tuner = Self { start: grid.ordered(grid.original.clone()), study, goal, source, criteria, grid };
        tuner.check_files()?;
        Ok(tuner)
    }

    /// Fails now if the files could not take an edit to some value that may move.
    fn check_files(&self) -> Result<(), Fault> {
        let mut rows = self.grid.original.clone();
        for (level, row) in rows.iter_mut().enumerate() {
            let movable = row.iter_mut().zip(&self.grid.fields).filter(|(_, field)| field.movable[level]);
            movable.for_each(|(value, _)| *value ^= 1);
        }
        edit::plan_with_level(&self.study.source, &self.grid.edits(&rows), self.goal.insertion.as_ref()).map(drop)
    }

    /// Plays at most `budget` games, those that the run has kept included.
    pub fn tune(&self, run: &mut Run, budget: u64) -> Result<StudyResult<Ladder>, Fault> {
        let Self { study, goal, grid, criteria, .. } = self;
        let runner = LevelRunner::new(run, study);
        let insertion = goal.insertion.as_ref();
        let mut search = Search { runner, grid, criteria, insertion, budget, next_game: 0, readings: Vec::new() };
        let SearchResult { before, after, ending, aims, ladders_tried } = search.search(&self.start)?;
        let edits = grid.edits(&after.rows);
        let confirmed = ending == Ending::Confirmed;
        let first_game = after.first_game;
        let folder = search.runner.run.path();
        let proposal = Proposal::new(&study.recipe, &study.source, edits.clone(), confirmed);
        store::write_json(&folder.join(files::EDITS), &proposal.with_level(goal.insertion.clone()))?;
        let changes = edit::plan_with_level(&study.source, &edits, insertion)?;
        write_patch(folder, &edit::unified_diff(&study.source, &changes))?;
        let before = self.ladder(before)?;
        let tuning = Tuning {
            confirmed,
            ending,
            tolerance: goal.tolerance,
            tuned_fields: grid.fields.iter().map(|field| field.name.clone()).collect(),
            aims,
            edits,
            insertion: goal.insertion.clone(),
            moved_levels: self.moved_levels(&before.sheet),
            ladders_tried,
            first_fresh_seed: study.seed.wrapping_add(first_game),
            levels_before: before.sheet.levels.into_iter().map(|level| level.result).collect(),
            steps_before: before.steps,
        };
        Ok(search.runner.finish(Ladder { tuning: Some(tuning), ..self.ladder(after)? }))
    }

    /// `with_level` is the ladder with the new level and no edit.
    fn moved_levels(&self, with_level: &Sheet) -> Vec<Contrast> {
        let Study { source, compiled, settings, .. } = self.study;
        let original = Sheet::of_played(source, compiled, settings.scale, &playable_levels(&compiled.rules));
        let mut moved = Contrast::of_versions(&original, with_level);
        moved.retain(|level| !level.effects.is_empty());
        moved
    }

    fn ladder(&self, trial: Trial) -> Result<Ladder, Fault> {
        let source = self.source.edited(&self.grid.edits(&trial.rows))?;
        let compiled = recompile(&source)?;
        let scale = Scale { level: compiled.rules.standard.level, ..self.study.settings.scale };
        let played = trial.games.into_iter().map(|games| Some(games).filter(|games| !games.0.is_empty()));
        let sheet = Sheet::of_played(&source, &compiled, scale, &playable_levels(&compiled.rules));
        Ok(Ladder::new(sheet, &played.enumerate().collect::<Vec<_>>()))
    }
}
