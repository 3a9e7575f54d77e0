//! Loads the rules that a recipe names.

use super::options::engine_options;
use crate::problem::Problem;
use crate::progress::ProgressSink;
use regent_formats::Recipe;
use regent_rules::{Compiled, Fault, Source, Titles, compile};

/// A ruleset's source records, with the overrides in them, and the tables that they compile to.
#[derive(Clone)]
pub struct Loaded {
    pub source: Source,
    pub compiled: Compiled,
}

impl Loaded {
    pub fn new(source: Source) -> Result<Self, Problem> {
        Ok(Self { compiled: compile(&source)?, source })
    }

    /// With the files' own tables, even those that no game is played on.
    pub(crate) fn exact(source: Source) -> Result<Self, Problem> {
        Self::new(source.with_real_tables().unwrap_or(source))
    }

    /// Reads, overrides and checks the rules, and reports their warnings.
    pub(crate) fn load(recipe: &Recipe, progress: &dyn ProgressSink) -> Result<Self, Problem> {
        Self::new(read_rules(recipe)?).inspect(|loaded| progress.warnings(&loaded.compiled.warnings))
    }

    /// The same for exact answers.
    pub(crate) fn load_exact(recipe: &Recipe, progress: &dyn ProgressSink) -> Result<Self, Problem> {
        Self::exact(read_rules(recipe)?).inspect(|loaded| progress.warnings(&loaded.compiled.warnings))
    }

    /// Makes this thread show and accept these rules' display names.
    pub(crate) fn use_titles(&self) {
        Titles::of(&self.source).put_in_use();
    }
}

/// Reads and overrides the rules without checking them, and puts their display names in use.
pub fn read_rules(recipe: &Recipe) -> Result<Source, Fault> {
    let source = recipe.load()?;
    engine_options(&recipe.options, &source.deciding_options())?;
    Titles::of(&source).put_in_use();
    Ok(source)
}
