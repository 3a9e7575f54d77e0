//! Real games' logs into game records.

use crate::batch::{BatchRequest, EngineRequest, Written, run_folder};
use crate::problem::Problem;
use crate::progress::ProgressSink;
use regent_formats::logs::{self, Format, Log};
use regent_rules::Fault;
use regent_study::experiment::{Experiment, Job, KnobStudy, Study, Target, TargetText};
use regent_study::observe::{Gathered, Observed, Observer};
use regent_study::record::GameRecord;
use serde::Serialize;
use std::path::PathBuf;

/// The built-in that names the eras of a Vox Populi log.
const VOX_POPULI: &str = "vp";

pub const USUAL_TOLERANCE: f64 = 10.0;

pub struct ObserveRequest {
    /// Logs, tables, or folders that this job wrote.
    pub files: Vec<PathBuf>,
    /// Each `ERA=TURN`. The answer counts the players who arrive within `tolerance` percent of it.
    pub targets: Vec<String>,
    pub tolerance: f64,
    /// The human's seats by name or number, in place of what the logs say.
    pub humans: Vec<String>,
    pub batch: BatchRequest,
    pub engine: EngineRequest,
}

#[derive(Serialize)]
pub struct RealGames {
    #[serde(flatten)]
    pub observed: Observed,
    pub records: Vec<GameRecord>,
}

pub fn observe(mut request: ObserveRequest, progress: &dyn ProgressSink) -> Result<Written<RealGames>, Problem> {
    let who = request.batch.who()?;
    let humans = &request.humans;
    let given: Vec<TargetText> = request.targets.iter().map(|target| TargetText::flag(target)).collect();
    let job = || Job::simulate(None, who, false);
    let (knobs, rules);
    let observer = match request.engine.dialect_for(&request.batch.rules.rules)? {
        Some(dialect) => {
            knobs = request.batch.knob_study(dialect, job())?;
            Observer { experiment: &knobs, rules: None, humans }
        }
        None => {
            choose_rules(&mut request.batch, &request.files);
            rules = request.batch.study(progress, |_, _| Ok(job()))?;
            Observer { experiment: &rules, rules: Some(&rules), humans }
        }
    };
    let gathered = observer.gather(&request.files)?;
    let targets = if given.is_empty() { Vec::new() } else { targets(&given, observer.rules, &gathered)? };
    let observed = Observed::new(&observer, &gathered, who, &targets, request.tolerance);
    Ok(write_real_games(progress, &request.batch, observer.experiment, observed, gathered)?)
}

/// A target may name any milestone that the games have, whether or not the rules know it.
fn targets(given: &[TargetText], rules: Option<&Study>, gathered: &Gathered) -> Result<Vec<Target>, Fault> {
    let length = gathered.games.iter().find_map(|game| game.observed.as_ref()?.length);
    let seen = || gathered.games.iter().flat_map(|game| &game.players).flat_map(|player| player.era_turns.keys());
    Target::named(given, length, |name| {
        let era =
            rules.map(|study| &study.compiled.rules.eras).and_then(|eras| Some(&eras[eras.find(name).ok()?].name));
        let is_meant =
            |own: &&String| [own, own.trim_start_matches("ERA_")].iter().any(|own| own.eq_ignore_ascii_case(name));
        let count = || KnobStudy::milestone(regent_formats::knobs::Dialect::Freeciv, name).ok().map(|count| count.1);
        let unknown = || {
            Fault::new(format!("neither the rules nor the games have \"{name}\""))
                .suggest(name, seen().map(String::as_str))
        };
        Ok((None, era.or(seen().find(is_meant)).cloned().or_else(count).ok_or_else(unknown)?))
    })
}

/// The default rules are Civ4's, which would misname the eras of a Vox Populi log.
pub(crate) fn choose_rules(batch: &mut BatchRequest, files: &[PathBuf]) {
    let is_of_vox_populi = |file: &PathBuf| matches!(logs::read(file), Ok(Log::Games(Format::Handicap, _)));
    let is_default = batch.rules.rules == regent_formats::DEFAULT_RULES;
    if is_default && files.first().is_some_and(is_of_vox_populi) {
        batch.rules.rules = VOX_POPULI.into();
    }
}

pub(crate) fn write_real_games(
    progress: &dyn ProgressSink,
    batch: &BatchRequest,
    experiment: &dyn Experiment,
    observed: Observed,
    gathered: Gathered,
) -> Result<Written<RealGames>, Fault> {
    let report = (batch.reports.observed)(&observed);
    let folder = observed.write(&run_folder(batch.out.clone()), experiment, &gathered.games, &report)?;
    progress.warnings(&[gathered.warnings, observed.doubts()].concat());
    Ok(Written { result: RealGames { observed, records: gathered.games }, folder })
}
