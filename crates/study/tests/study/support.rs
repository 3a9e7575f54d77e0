//! What the tests of the lab share.

use regent_formats::Recipe;
use regent_game::Settings;
use regent_rules::compile;
use regent_study::experiment::{Job, Study};
use regent_study::stats::Estimate;

/// At the rules' standard table.
pub fn study_of(recipe: Recipe, seed: u64, job: Job) -> Study {
    let source = recipe.load().unwrap();
    let compiled = compile(&source).unwrap();
    Study { settings: Settings::standard(&compiled.rules), recipe, source, compiled, seed, job, mod_copy: None }
}

/// A missing end claims nothing.
pub fn holds(interval: Estimate, truth: f64) -> bool {
    interval.low.is_none_or(|low| low <= truth) && interval.high.is_none_or(|high| truth <= high)
}
