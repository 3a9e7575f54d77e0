//! One batch on the rules as they are.

use crate::batch::{BatchRequest, EngineKind, EngineRequest, Played, check_games};
use crate::problem::Problem;
use crate::progress::ProgressSink;
use regent_study::analysis::{self, StudyResult};
use regent_study::engine::Stop;
use regent_study::experiment::{Job, KnobStudy};
use regent_study::setup::era_to_reach;

pub const USUAL_GAMES: u64 = 100;

pub struct SimulateRequest {
    pub games: u64,
    /// Each game stops once its players have reached this era, or this milestone of a real engine.
    pub until: Option<String>,
    /// Whether the records keep every decision.
    pub reasons: bool,
    pub batch: BatchRequest,
    pub engine: EngineRequest,
}

pub fn simulate(request: &SimulateRequest, progress: &dyn ProgressSink) -> Result<Played, Problem> {
    let &SimulateRequest { games, reasons, ref batch, ref engine, .. } = request;
    check_games(games)?;
    let who = batch.who()?;
    if reasons && engine.kind != EngineKind::Regent {
        return Err(Problem::bad("only Regent's own engine gives --reasons").hint("leave out --reasons, or --engine"));
    }
    if let Some(dialect) = engine.dialect()? {
        let until =
            request.until.as_deref().map(|name| KnobStudy::milestone(dialect, name)).transpose()?.map(|it| it.1);
        let study = batch.knob_study(dialect, Job::simulate(until.clone(), who, false))?;
        let engine = engine.start(who)?;
        return batch.play(progress, &study, &*engine, |run| analysis::simulate(run, games, who, until.as_deref()));
    }
    let mut until = None;
    let batch = &engine.adapt(batch)?;
    let mut study = batch.study(progress, |rules, settings| {
        let era = request.until.as_deref().map(|era| era_to_reach(rules, settings, era)).transpose()?;
        until = era.map(|era| rules.eras[era].name.clone());
        Ok(Job::simulate(until.clone(), who, reasons))
    })?;
    if let Some(civ4) = engine.civ4_for(&mut study)? {
        return batch.play(progress, &study, &civ4, |run| analysis::simulate(run, games, who, until.as_deref()));
    }
    batch.play(progress, &study, study.job.engine(), |run| {
        let StudyResult { summary, other_trusts, .. } = analysis::simulate(run, games, who, until.as_deref())?;
        let stop = Stop { era: until.as_deref(), who, turn: None };
        // The search for idle overrides reads the files again, and they may have changed since a caller loaded them.
        let found =
            if batch.loaded.is_none() { analysis::find_idle_overrides(run, &study, games, stop) } else { Vec::new() };
        Ok(StudyResult { found, who, games: summary.sample, summary, other_trusts })
    })
}
