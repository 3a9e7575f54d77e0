//! From targets to confirmed edits.

mod advise;
mod ladder;
mod request;

pub use advise::{ObservedRequest, advise};
pub use ladder::LadderRequest;
pub use request::CalibrateRequest;
pub(crate) use request::calendar_targets;

use crate::batch::{Played, check_games, or_regent};
use crate::problem::Problem;
use crate::progress::ProgressSink;
use regent_rules::Fault;
use regent_study::analysis::calibrate::{Calibrator, Method};
use regent_study::engine::{Engine, Regent};
use regent_study::experiment::Experiment;

const USUAL_BUDGET: u64 = 2000;
const USUAL_REAL_BUDGET: u64 = 400;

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
        (None, None) if request.engine.is_civ4() => in_real_games(request, progress),
        (dialect, Some(_)) if dialect.is_some() || request.engine.is_civ4() => {
            Err(Problem::bad("--ladder is for Regent's own engine").hint("leave out --engine and --confirm-with"))
        }
        (_, Some(_)) if request.is_by_calendar() => {
            Err(Problem::bad("a calendar has no targets for difficulty levels")
                .hint("give --target LEVEL=RATIO, or no target for even steps"))
        }
        (_, Some(ladder)) => ladder.tune(progress, batch, &request.given()?, request.tolerance, request.games),
        (Some(dialect), None) => {
            search(&request.knob_study(dialect, Method::Fit)?, &*request.engine.start(batch.who()?)?)
        }
        (None, None) => search(&request.study(batch, progress, Method::Fit)?, &Regent),
    }
}

fn in_real_games(request: &CalibrateRequest, progress: &dyn ProgressSink) -> Result<Played, Problem> {
    if request.batch.rules.is_builtin() && !request.batch.rules.bases.is_empty() {
        let fault = Fault::new("a patch needs a mod to go into, since a base is never written");
        return Err(fault.hint("give the mod as --rules, or a copy of the game").into());
    }
    let batch = &request.engine.adapt(&request.batch)?;
    let mut study = request.study(batch, progress, Method::Fit)?;
    let civ4 = request.engine.civ4_for(&mut study)?;
    let calibrator = Calibrator::new(&study)?;
    let budget = request.games.unwrap_or(USUAL_REAL_BUDGET);
    batch.play(progress, &study, or_regent(civ4.as_ref()), |real| match request.engine.confirms {
        true => batch.in_simulation(progress, &study, |simulation| {
            calibrator.confirm_in_real_games(real, simulation, budget, |cost| batch.announce(progress, "about", cost))
        }),
        false => calibrator.calibrate(real, budget),
    })
}
