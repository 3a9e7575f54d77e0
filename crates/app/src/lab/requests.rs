//! From a job's settings to the request of the function that the command line calls too.

use super::flags::{Flags, whole_number};
use super::status::JobKind;
use crate::batch::{BatchRequest, EngineKind, EngineRequest, ExecutorRequest, MOST_GAMES, Played};
use crate::calendar::{CalendarRequest, FitRequest, calendar};
use crate::calibrate::{CalibrateRequest, LadderRequest, ObservedRequest, advise, calibrate};
use crate::compare::{CompareRequest, USUAL_PRECISION, compare};
use crate::input::{MOST_TURNS, ScaleRequest, SetupRequest, share, tolerance, worth};
use crate::leaders::{LeaderChoice, TournamentRequest, play_tournament};
use crate::levels::{AblationRequest, PlayLevelsRequest, play_levels};
use crate::observe::{self, ObserveRequest, observe};
use crate::problem::{Answer, Problem};
use crate::progress::ProgressSink;
use crate::simulate::{self, SimulateRequest, simulate};
use crate::{balance, tune};
use regent_study::analysis::calibrate::Method;
use regent_study::calendar::Steps;
use regent_study::experiment::WorthTarget;
use std::path::PathBuf;

const MOST_SEATS: usize = 64;

/// It leaves its answer in the run's folder.
pub type Task = Box<dyn FnOnce(&dyn ProgressSink) -> Answer<()> + Send>;

/// What the lab has looked up for a job, since no request may name a path or a program.
pub struct Resolved {
    pub batch: BatchRequest,
    pub files: Vec<PathBuf>,
    pub against: Option<String>,
    pub engine_path: Option<PathBuf>,
}

fn played(job: impl FnOnce(&dyn ProgressSink) -> Answer<Played> + Send + 'static) -> Task {
    Box::new(|progress| job(progress).map(drop))
}

pub fn task(kind: JobKind, mut flags: Flags, resolved: Resolved) -> Answer<Task> {
    let task = match kind {
        JobKind::Calendar => fit(&mut flags, resolved.batch),
        JobKind::Observe | JobKind::Advise => of_real_games(kind, &mut flags, resolved),
        _ => of_games(kind, &mut flags, resolved),
    };
    task.and_then(|task| flags.check_all_read().map(|()| task))
}

fn batch(flags: &mut Flags, mut batch: BatchRequest) -> Answer<BatchRequest> {
    let teams = flags.names_in("teams");
    batch.rules.options.splice(..0, flags.names_in("option"));
    Ok(BatchRequest {
        setup: SetupRequest {
            scale: ScaleRequest {
                level: flags.text("level")?,
                speed: flags.text("speed")?,
                world: flags.text("world")?,
            },
            start_era: flags.text("start-era")?,
            map: flags.text("map")?,
            players: flags.count("players", 1..=MOST_SEATS)?,
            leaders: flags.names_in("leaders"),
            teams: teams
                .iter()
                .map(|size| whole_number("a team's size", size, &(1..=MOST_SEATS)))
                .collect::<Answer<_>>()?,
            human_seats: flags.count("human-seats", 0..=MOST_SEATS)?,
            turns: flags.count("turns", 1..=MOST_TURNS as i32)?,
            victories: flags.names_in("victories"),
        },
        who: flags.text("who")?.unwrap_or(batch.who.clone()),
        seed: flags.count("seed", 0..=u64::MAX)?.unwrap_or(batch.seed),
        executor: ExecutorRequest { threads: flags.count("threads", 1..=1024)?, cluster: None },
        ..batch
    })
}

/// `confirms` says whether the job can simulate first.
fn engine(flags: &mut Flags, path: Option<PathBuf>, confirms: bool) -> Answer<EngineRequest> {
    let confirming = if confirms { flags.text("confirm-with")? } else { None };
    match (flags.text("engine")?.as_deref(), confirming.as_deref()) {
        (None, None) => Ok(EngineRequest::default()),
        (Some("civ4"), None) | (None, Some("civ4")) if path.is_some() => Ok(EngineRequest {
            kind: EngineKind::Civ4,
            path,
            confirms: confirming.is_some(),
            ..EngineRequest::default()
        }),
        (Some("civ4"), None) | (None, Some("civ4")) => {
            Err(Problem::refused("the real game's program is named neither in your settings nor as --engine-path"))
        }
        _ => Err(Problem::bad("the one real engine that the site can start is civ4")),
    }
}

fn of_games(
    kind: JobKind,
    flags: &mut Flags,
    Resolved { batch: usual, against, engine_path, .. }: Resolved,
) -> Answer<Task> {
    let mut batch = batch(flags, usual)?;
    let games = flags.count("games", 1..=MOST_GAMES)?;
    let engine = match kind {
        JobKind::Balance | JobKind::Tune | JobKind::Ladder => EngineRequest::default(),
        _ => engine(flags, engine_path, matches!(kind, JobKind::Pace | JobKind::Compare))?,
    };
    Ok(match kind {
        JobKind::Simulate => {
            let games = games.unwrap_or(simulate::USUAL_GAMES);
            let request = SimulateRequest { games, until: flags.text("until")?, reasons: false, batch, engine };
            played(move |progress| simulate(&request, progress))
        }
        JobKind::Compare => {
            let (changes, sweep) = (flags.list("change"), flags.text("sweep")?);
            if changes.is_empty() && sweep.is_none() && against.is_none() {
                return Err(Problem::bad("nothing is changed, so there is nothing to compare"));
            }
            let precision = flags.parsed("precision", tolerance)?.unwrap_or(USUAL_PRECISION);
            let (until, usual) = (flags.text("until")?, CompareRequest::of_changes(changes, 1, batch));
            let request = CompareRequest { against, sweep, games, precision, until, engine, ..usual };
            played(move |progress| compare(&request, progress))
        }
        JobKind::Levels => {
            let ablated = flags.text("ablate")?;
            let reference = if ablated.is_some() { flags.text("to")? } else { None };
            let ablation = ablated.is_some().then(|| AblationRequest { reference, fields: flags.names_in("field") });
            let levels =
                flags.names_in("levels").into_iter().chain(batch.setup.scale.level.take()).chain(ablated).collect();
            let request = PlayLevelsRequest { levels, ablation, games, batch, engine };
            played(move |progress| play_levels(&request, progress))
        }
        JobKind::Leaders => {
            let choice = LeaderChoice { names: std::mem::take(&mut batch.setup.leaders), ..LeaderChoice::default() };
            played(move |progress| play_tournament(TournamentRequest { choice, games, batch, engine }, progress))
        }
        JobKind::Balance => {
            let request = balance::BalanceRequest {
                kind: flags.required("kind")?,
                only: flags.names_in("only"),
                games: games.unwrap_or(balance::USUAL_GAMES),
                margin: flags.parsed("margin", tolerance)?.unwrap_or(balance::USUAL_MARGIN),
                batch,
            };
            played(move |progress| balance::balance(request, progress))
        }
        JobKind::Tune => {
            let request = tuning(flags, games, batch)?;
            played(move |progress| tune::tune(request, progress))
        }
        _ => {
            let ladder = (kind == JobKind::Ladder).then(|| ladder(flags, &batch)).transpose()?;
            let request = CalibrateRequest { games, engine, ladder, ..calibration(flags, batch)? };
            played(move |progress| calibrate(&request, progress))
        }
    })
}

fn tuning(flags: &mut Flags, games: Option<u64>, batch: BatchRequest) -> Answer<tune::TuneRequest> {
    let key = flags.required("key")?;
    let target = match (flags.parsed("worth", worth)?, flags.text("like")?) {
        (Some(percent), None) => WorthTarget::Worth(percent),
        (None, Some(other)) => WorthTarget::Like(other),
        _ => return Err(Problem::bad("give a worth, or else a thing that it should be like")),
    };
    let tolerance = flags.parsed("tolerance", tolerance)?.unwrap_or(tune::USUAL_TOLERANCE);
    Ok(tune::TuneRequest { key, target, tolerance, games: games.unwrap_or(tune::USUAL_BUDGET), batch })
}

fn calibration(flags: &mut Flags, batch: BatchRequest) -> Answer<CalibrateRequest> {
    let target_file = flags.text("targets")?;
    if target_file.as_deref().is_some_and(|file| file != "calendar") {
        return Err(Problem::bad("targets can only be \"calendar\" here"));
    }
    Ok(CalibrateRequest {
        target_file: target_file.map(PathBuf::from),
        tolerance: flags.parsed("tolerance", tolerance)?,
        build_share: flags.parsed("build-share", share)?,
        ..CalibrateRequest::of_targets(flags.list("target"), batch)
    })
}

fn ladder(flags: &mut Flags, batch: &BatchRequest) -> Answer<LadderRequest> {
    let (insert, after) = (flags.text("insert")?, flags.text("after")?);
    if insert.is_some() != after.is_some() {
        return Err(Problem::bad("a new level needs both a name and the level that it follows"));
    }
    if batch.setup.scale.level.is_some() {
        return Err(Problem::bad("this job plays every level, so leave out the level"));
    }
    Ok(LadderRequest {
        fields: flags.names_in("field"),
        keep: flags.names_in("keep"),
        insert,
        after,
        even: flags.switch("even")?,
    })
}

fn of_real_games(kind: JobKind, flags: &mut Flags, Resolved { batch: usual, files, .. }: Resolved) -> Answer<Task> {
    if files.is_empty() {
        return Err(Problem::bad("drop at least one log or table"));
    }
    let (batch, humans) = (batch(flags, usual)?, flags.names_in("human"));
    if kind == JobKind::Observe {
        let tolerance = flags.parsed("tolerance", tolerance)?.unwrap_or(observe::USUAL_TOLERANCE);
        let request = ObserveRequest {
            files,
            targets: flags.list("target"),
            tolerance,
            humans,
            batch,
            engine: EngineRequest::default(),
        };
        return Ok(Box::new(|progress| observe(request, progress).map(drop)));
    }
    let request = calibration(flags, batch)?;
    let keep_doubtful = flags.switch("keep-doubtful")?;
    let observed = ObservedRequest {
        files,
        method: Method::Fit,
        exponent: None,
        spread: None,
        route: None,
        keep_doubtful,
        humans,
    };
    Ok(Box::new(move |progress| advise(request, &observed, progress).map(drop)))
}

fn fit(flags: &mut Flags, BatchRequest { rules, out, reports, .. }: BatchRequest) -> Answer<Task> {
    let steps = Steps { whole_years: flags.switch("whole-years")?, exact: flags.switch("exact")? };
    let request = CalendarRequest {
        speed: flags.text("speed")?,
        end_years: flags.list("end-year"),
        fit: Some(FitRequest { lengths: flags.list("length"), steps, out, reports }),
        rules,
        ..CalendarRequest::default()
    };
    Ok(Box::new(move |progress| calendar(&request, progress)?.obstacle.map_or(Ok(()), |fault| Err(fault.into()))))
}
