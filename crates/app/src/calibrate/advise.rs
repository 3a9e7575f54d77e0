//! From real games to the next values to try.

use super::request::CalibrateRequest;
use crate::batch::{BatchRequest, Written};
use crate::input::ScaleRequest;
use crate::observe::{RealGames, choose_rules, write_real_games};
use crate::problem::Problem;
use crate::progress::ProgressSink;
use regent_rules::Fault;
use regent_rules::trust::Trust;
use regent_study::analysis::calibrate::{Assumptions, Calibrator, Method, Route, Slopes, USUAL_SPREAD};
use regent_study::engine::Regent;
use regent_study::experiment::Study;
use regent_study::observe::{Gathered, Observed, Observer};
use regent_study::record::{GameRecord, Observation};
use regent_study::text::words::describe_scale;
use std::path::PathBuf;

/// The simulator's slope is only where the real games start from, so it need not be exact.
const SLOPE_PAIRS: u64 = 24;
/// A mod that is played only in part is mostly a large one, whose games are slow. Its slope gets this many turns.
const SLOPE_TURNS: f64 = 4000.0;
/// Fewer say less than the prior does.
const LEAST_SLOPE_PAIRS: u64 = 6;

pub struct ObservedRequest {
    /// Logs, tables, and the folders of earlier rounds.
    pub files: Vec<PathBuf>,
    pub method: Method,
    /// The power by which arrival follows cost, in place of the simulator's or the prior's.
    pub exponent: Option<f64>,
    /// By how many percent one game's arrival varies, until the games show it themselves.
    pub spread: Option<f64>,
    pub route: Option<Route>,
    /// Whether to count the games that seem to have been played on other values than the files hold.
    pub keep_doubtful: bool,
    /// The human's seats by name or number, in place of what the logs say.
    pub humans: Vec<String>,
}

pub fn advise(
    mut request: CalibrateRequest,
    observed: &ObservedRequest,
    progress: &dyn ProgressSink,
) -> Result<Written<RealGames>, Problem> {
    request.check_checkpoints()?;
    if request.ladder.is_some() {
        return Err(Problem::bad("--ladder is tuned in simulated games, and takes no --observed")
            .hint("leave out one of the two"));
    }
    let &ObservedRequest { ref files, ref humans, method, .. } = observed;
    if let Some(dialect) = request.engine.dialect_for(&request.batch.rules.rules)? {
        let observer = Observer { experiment: &request.knob_study(dialect, method)?, rules: None, humans };
        return Ok(advise_on(&request.batch, observed, progress, &observer, observer.gather(files)?)?);
    }
    choose_rules(&mut request.batch, files);
    let gather = |study: &Study| Observer { experiment: study, rules: Some(study), humans }.gather(files);
    let mut study = request.study(&request.batch, progress, method)?;
    let mut gathered = gather(&study)?;
    if adopt(&mut request.batch.setup.scale, &study, &gathered.games) {
        study = request.study(&request.batch, progress, method)?;
        gathered = gather(&study)?;
    }
    let observer = Observer { experiment: &study, rules: Some(&study), humans };
    Ok(advise_on(&request.batch, observed, progress, &observer, gathered)?)
}

fn advise_on(
    batch: &BatchRequest,
    request: &ObservedRequest,
    progress: &dyn ProgressSink,
    observer: &Observer,
    gathered: Gathered,
) -> Result<Written<RealGames>, Fault> {
    let calibrator = Calibrator::new(observer.experiment)?;
    let assumptions = Assumptions {
        rules: observer.rules,
        route: request.route.unwrap_or(Route::Counted),
        spread: request.spread.map_or(USUAL_SPREAD, |percent| percent / 100.0),
        keeps_doubtful: request.keep_doubtful,
        is_level_chosen: batch.setup.scale.level.is_some(),
    };
    let slopes = || slopes(batch, request, progress, &calibrator, observer);
    let mut advice = calibrator.advise(&gathered.games, &assumptions, request.method, slopes)?;
    let scale = observer.experiment.setup().map(|setup| describe_scale(&setup.level, &setup.speed, &setup.world));
    advice.notes.extend(scale.map(|scale| format!("The targets are for {scale}.")));
    let goal = calibrator.goal();
    let figures = Observed::new(observer, &gathered, goal.who, &goal.targets, goal.tolerance);
    write_real_games(progress, batch, observer.experiment, Observed { advice: Some(advice), ..figures }, gathered)
}

/// The simulator gives the slopes if it can play the mod, and otherwise the prior does.
fn slopes(
    batch: &BatchRequest,
    observed: &ObservedRequest,
    progress: &dyn ProgressSink,
    calibrator: &Calibrator,
    observer: &Observer,
) -> Result<Slopes, Fault> {
    let targets = &calibrator.goal().targets;
    let turns_of_a_pair = 2.0 * targets.len() as f64 * targets.last().map_or(1.0, |last| last.turn);
    let affordable = ((SLOPE_TURNS / turns_of_a_pair) as u64).min(SLOPE_PAIRS);
    let pairs = if observer.experiment.reliability().is_forecast() { SLOPE_PAIRS } else { affordable };
    let is_playable = observer.rules.is_some_and(|study| Trust::is_playable(&study.source, &study.compiled));
    let can_be_simulated = is_playable && pairs >= LEAST_SLOPE_PAIRS;
    let simulate = |executor| {
        progress.status("Measuring in simulated games how arrival follows cost; --exponent skips this.");
        let slopes = calibrator
            .simulated_slopes(observer.experiment, &Regent, pairs, executor)
            .and_then(|slopes| slopes.ok_or_else(|| Fault::new("the simulated games do not reach every target")));
        slopes.map_err(|fault| progress.warnings(&[fault.hint("the prior gives the slope instead")])).ok()
    };
    let executor = (can_be_simulated && observed.exponent.is_none()).then(|| batch.executor.open(progress));
    Ok(executor.transpose()?.and_then(simulate).unwrap_or_else(|| calibrator.stated_slopes(observed.exponent)))
}

/// Takes each of the level, the speed and the world that was not given from the games, if they all state the same. Returns whether it took any.
fn adopt(scale: &mut ScaleRequest, study: &Study, games: &[GameRecord]) -> bool {
    let stated = |setting: fn(&Observation) -> &Option<String>| {
        let mut all = games.iter().map(|game| game.observed.as_ref().and_then(|seen| setting(seen).clone()));
        let first = all.next().flatten().filter(|name| study.source.record(name).is_some());
        first.filter(|first| all.all(|other| other.as_ref() == Some(first)))
    };
    let settings = [stated(|seen| &seen.level), stated(|seen| &seen.speed), stated(|seen| &seen.world)];
    let open = [&mut scale.level, &mut scale.speed, &mut scale.world].into_iter().zip(settings);
    open.filter(|(own, stated)| own.is_none() && stated.is_some()).map(|(own, stated)| *own = stated).count() > 0
}
