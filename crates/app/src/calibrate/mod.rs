//! From targets to confirmed edits.

mod advise;
mod ladder;
mod request;

pub use advise::{ObservedRequest, advise};
pub use ladder::LadderRequest;
pub use request::CalibrateRequest;

use crate::batch::{Played, check_games};
use crate::problem::Problem;
use crate::progress::ProgressSink;
use regent_study::analysis::calibrate::{Calibrator, Method};
use regent_study::engine::{Engine, Regent};
use regent_study::experiment::Experiment;

const USUAL_BUDGET: u64 = 2000;

/// Searches by playing games. [`advise`] goes by real games instead.
pub fn calibrate(request: &CalibrateRequest, progress: &dyn ProgressSink) -> Result<Played, Problem> {
    request.check_checkpoints()?;
    request.games.map(check_games).transpose()?;
    let batch = &request.batch;
    let search = |experiment: &dyn Experiment, engine: &dyn Engine| {
        let calibrator = Calibrator::for_search(experiment)?;
        batch.play(progress, experiment, engine, |run| calibrator.calibrate(run, request.games.unwrap_or(USUAL_BUDGET)))
    };
    match (request.engine.dialect()?, &request.ladder) {
        (Some(_), Some(_)) => Err(Problem::bad("--ladder is for Regent's own engine")),
        (None, Some(_)) if request.is_by_calendar() => Err(Problem::bad("a calendar has no targets for a ladder")),
        (None, Some(ladder)) => ladder.tune(progress, batch, &request.given()?, request.tolerance, request.games),
        (Some(dialect), None) => {
            search(&request.knob_study(dialect, Method::Fit)?, &*request.engine.start(batch.who()?)?)
        }
        (None, None) => search(&request.study(progress, Method::Fit)?, &Regent),
    }
}
