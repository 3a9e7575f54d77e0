//! Rules that Regent reads, with the setup, the seed and the job of their games.

use super::job::Job;
use regent_formats::{ModCopy, Recipe};
use regent_game::Settings;
use regent_rules::{Compiled, Source};

/// What to play.
#[derive(Clone)]
pub struct Study {
    pub recipe: Recipe,
    pub source: Source,
    pub compiled: Compiled,
    pub settings: Settings,
    pub seed: u64,
    pub job: Job,
    /// Only if the real Civ4 plays the games.
    pub mod_copy: Option<ModCopy>,
}
