//! What plays the games: Regent itself, or a real engine that it starts.

use super::request::BatchRequest;
use crate::input::SetupRequest;
use regent_formats::Recipe;
use regent_formats::knobs::{Dialect, KnobFile};
use regent_rules::Fault;
use regent_study::engine::{Engine, Freeciv, Program};
use regent_study::experiment::{Job, KnobStudy};
use regent_study::setup::MeasuredSeats;
use std::path::Path;
use std::time::Duration;

const USUAL_TIME_LIMIT: u64 = 1800;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum EngineKind {
    #[default]
    Regent,
    Freeciv,
    Command,
}

#[derive(Default)]
pub struct EngineRequest {
    pub kind: EngineKind,
    /// For one game of a real engine, in seconds.
    pub time_limit: Option<u64>,
    /// A real engine's program, and its arguments.
    pub program: Vec<String>,
}

impl EngineRequest {
    /// How a real engine's rules are written. Regent's own engine has none.
    pub(crate) fn dialect(&self) -> Result<Option<Dialect>, Fault> {
        match self.kind {
            EngineKind::Regent if self.time_limit.is_some() || !self.program.is_empty() => {
                Err(Fault::new("a program and --time-limit are for a real engine").hint("add --engine command"))
            }
            EngineKind::Regent => Ok(None),
            EngineKind::Freeciv => Ok(Some(Dialect::Freeciv)),
            EngineKind::Command => Ok(Some(Dialect::Pairs)),
        }
    }

    /// The same where no game is played, so that a server script need not be announced as one.
    pub(crate) fn dialect_for(&self, rules: &str) -> Result<Option<Dialect>, Fault> {
        Ok(self.dialect()?.or(rules.ends_with(".serv").then_some(Dialect::Freeciv)))
    }

    /// The real engine.
    pub(crate) fn start(&self, who: MeasuredSeats) -> Result<Box<dyn Engine>, Fault> {
        if self.kind == EngineKind::Freeciv && who == MeasuredSeats::Human {
            return Err(Fault::new("every seat of a Freeciv game has the AI's role").hint("give --who ai or first"));
        }
        let time_limit = Duration::from_secs(self.time_limit.unwrap_or(USUAL_TIME_LIMIT));
        Ok(match (self.kind, &self.program[..]) {
            (EngineKind::Freeciv, [_, _, ..]) => {
                return Err(Fault::new("Regent chooses the Freeciv server's arguments itself"));
            }
            (EngineKind::Freeciv, server) => Box::new(Freeciv::find(server.first().map(Path::new), time_limit)?),
            (_, line) => Box::new(Program::new(line, time_limit)?),
        })
    }
}

impl BatchRequest {
    /// Reads a real engine's rules, and writes nothing.
    pub(crate) fn knob_study(&self, dialect: Dialect, job: Job) -> Result<KnobStudy, Fault> {
        let mut recipe = self.rules.clone();
        if !recipe.bases.is_empty() || recipe.profile.is_some() {
            return Err(Fault::new("--base and --profile are for Regent's own engine"));
        }
        recipe.overrides.extend(setup_overrides(&self.setup, &self.rules.options, dialect)?);
        knob_study(recipe, dialect, self.seed, job)
    }
}

pub(crate) fn knob_study(mut recipe: Recipe, dialect: Dialect, seed: u64, job: Job) -> Result<KnobStudy, Fault> {
    let file = match dialect {
        _ if !recipe.is_builtin() => KnobFile::read(Path::new(&recipe.rules), dialect)?,
        Dialect::Freeciv => return Err(Fault::new("--engine freeciv needs a server script").hint("give it as --rules")),
        Dialect::Pairs => {
            recipe.rules = "the program's own rules".into();
            KnobFile::empty()
        }
    };
    KnobStudy::new(recipe, file, seed, job)
}

/// The parts of a setup that a real engine has a setting for. Any other would be ignored, and so is refused.
fn setup_overrides(setup: &SetupRequest, options: &[String], dialect: Dialect) -> Result<Vec<String>, Fault> {
    let SetupRequest { scale, map, players, leaders, human_seats, turns, victories } = setup;
    let settings = [players.map(|count| format!("aifill={count}")), turns.map(|turn| format!("endturn={turn}"))];
    let settings: Vec<String> = settings.into_iter().flatten().collect();
    let is_given = [&scale.level, &scale.speed, &scale.world, map].iter().any(|flag| flag.is_some())
        || [leaders, options, victories].iter().any(|flag| !flag.is_empty())
        || human_seats.is_some();
    if is_given || (dialect == Dialect::Pairs && !settings.is_empty()) {
        let fault = Fault::new("a real engine takes its game setup from its own rules, not from Regent's flags");
        return Err(fault.hint("use --set KEY=VALUE"));
    }
    Ok(settings)
}
