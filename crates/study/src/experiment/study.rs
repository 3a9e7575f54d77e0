//! Rules that Regent reads, with the setup, the seed and the job of their games.

use super::job::Job;
use regent_formats::Recipe;
use regent_game::Settings;
use regent_rules::{Compiled, Source};

/// What to play.
pub struct Study {
    pub recipe: Recipe,
    pub source: Source,
    pub compiled: Compiled,
    pub settings: Settings,
    pub seed: u64,
    pub job: Job,
}
