//! What a job needs so that the real Civ4 plays its games.

use super::engine::{EngineKind, EngineRequest};
use super::request::BatchRequest;
use crate::progress::ProgressSink;
use regent_formats::{Installation, ModCopy, Recipe};
use regent_rules::Fault;
use regent_study::analysis::calibrate::RealCost;
use regent_study::engine::{Civ4, Engine, Regent, Scratch};
use regent_study::experiment::Study;
use regent_study::run::{Folder, Run};
use regent_study::text::words::counted;

impl EngineRequest {
    pub(crate) fn is_civ4(&self) -> bool {
        self.kind == EngineKind::Civ4
    }

    /// The request as this engine can play it. The real game's autoplay has AIs in all seats.
    pub(crate) fn adapt(&self, batch: &BatchRequest) -> Result<BatchRequest, Fault> {
        let mut batch = batch.clone();
        if !self.is_civ4() {
            return Ok(batch);
        }
        if batch.setup.human_seats.is_some_and(|seats| seats > 0) {
            return Err(no_stand_in().hint("give --human-seats 0"));
        }
        batch.setup.human_seats = Some(0);
        batch.rules = on_the_expansion(batch.rules);
        Ok(batch)
    }

    /// Gives the study what this engine needs of its files. `None` stands for Regent's own engine.
    pub(crate) fn civ4_for(&self, study: &mut Study) -> Result<Option<Civ4>, Fault> {
        if !self.is_civ4() {
            return Ok(None);
        }
        if !study.settings.teams.is_empty() {
            let fault = Fault::new("the real game's autoplay cannot play teams");
            return Err(fault.hint("leave out --teams, or simulate the games"));
        }
        let program = self.path.as_deref().ok_or_else(|| {
            Fault::new("the real Civ4 needs a program to run it").hint("give Cv4HeadlessMiniEngine as --engine-path")
        })?;
        let game = Installation::under(&study.source)?;
        study.mod_copy = Some(ModCopy::read(&study.source, &study.recipe.overrides, &game)?);
        Civ4::new(program, game, self.time_limit()).map(Some)
    }
}

pub(crate) fn no_stand_in() -> Fault {
    Fault::new("the real game's autoplay has no player with a human's handicaps")
        .hint("leave out --human-seats and --who human")
}

pub(crate) fn or_regent(civ4: Option<&Civ4>) -> &dyn Engine {
    civ4.map_or(&Regent, |civ4| civ4)
}

/// The installed game may be named by its top folder, and with no mod over it.
pub(crate) fn on_the_expansion(mut recipe: Recipe) -> Recipe {
    if recipe.is_builtin()
        && let Some(game) = recipe.bases.pop()
    {
        recipe.rules = game;
    }
    for layer in recipe.bases.iter_mut().chain([&mut recipe.rules]) {
        *layer = Installation::expansion_in(layer).unwrap_or(layer.clone());
    }
    recipe.bases.dedup();
    recipe.bases.retain(|base| *base != recipe.rules);
    recipe
}

impl BatchRequest {
    /// Lets a job simulate a study of the real game. These games are quickly played again, so none is kept.
    pub(crate) fn in_simulation<T>(
        &self,
        progress: &dyn ProgressSink,
        study: &Study,
        play: impl FnOnce(&mut Run) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let study = Study { mod_copy: None, ..study.clone() };
        let scratch = Scratch::new()?;
        let folder = Folder::Exactly(scratch.path().join("run"));
        let run = Run::open(&study, &Regent, &folder, self.executor.threads.unwrap_or(0))?;
        play(&mut run.followed_by(progress.onlooker()))
    }

    /// `bound` is a word such as "about".
    pub(crate) fn announce(&self, progress: &dyn ProgressSink, bound: &str, cost: RealCost) {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let at_once = self.executor.threads.filter(|&threads| threads > 0).unwrap_or(cores).min(cores);
        let (at_once, place) = match self.executor.cluster {
            Some(_) => (1, "of one worker".into()),
            None => (at_once, format!("on {}", counted(at_once, "core"))),
        };
        let minutes = (cost.games as f64 * cost.seconds_a_game / at_once as f64 / 60.0).ceil() as usize;
        progress.note(&format!(
            "This takes {bound} {}, which is about {} {place}. If it is stopped, the same command resumes.",
            counted(cost.games as usize, "real game"),
            counted(minutes, "minute"),
        ));
    }
}
