//! What plays the games: Regent itself, or a real engine that it starts.

use super::batch::BatchFlags;
use crate::flags::TableFlags;
use clap::{Args, ValueEnum, value_parser};
use regent_formats::Recipe;
use regent_formats::knobs::{Dialect, KnobFile};
use regent_rules::Fault;
use regent_study::engine::{Engine, Freeciv, Program};
use regent_study::experiment::{Job, KnobStudy};
use regent_study::setup::MeasuredSeats;
use std::path::Path;
use std::time::Duration;

const USUAL_TIME_LIMIT: u64 = 1800;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Kind {
    Regent,
    Freeciv,
    Command,
}

#[derive(Args)]
#[command(next_help_heading = "Engine")]
pub struct EngineFlags {
    /// What plays the games. For freeciv, --rules is a server script; for command, a file of NAME = VALUE lines
    #[arg(long, value_enum, default_value = "regent")]
    engine: Kind,
    /// The seconds after which a real engine's game is stopped and counted as lost [default: 1800]
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u64).range(1..=10_000_000))]
    time_limit: Option<u64>,
    /// With --engine command: the program and its arguments, in which {seed}, {rules} and {KEY} are filled in
    #[arg(last = true, value_name = "PROGRAM")]
    program: Vec<String>,
}

impl EngineFlags {
    /// How a real engine's rules are written. Regent's own engine has none.
    pub fn dialect(&self) -> Result<Option<Dialect>, Fault> {
        match self.engine {
            Kind::Regent if self.time_limit.is_some() || !self.program.is_empty() => {
                Err(Fault::new("a program and --time-limit are for a real engine").hint("add --engine command"))
            }
            Kind::Regent => Ok(None),
            Kind::Freeciv => Ok(Some(Dialect::Freeciv)),
            Kind::Command => Ok(Some(Dialect::Pairs)),
        }
    }

    /// The same where no game is played, so that a server script need not be announced as one.
    pub fn dialect_for(&self, rules: &str) -> Result<Option<Dialect>, Fault> {
        Ok(self.dialect()?.or(rules.ends_with(".serv").then_some(Dialect::Freeciv)))
    }

    /// The real engine.
    pub fn start(&self, who: MeasuredSeats) -> Result<Box<dyn Engine>, Fault> {
        if self.engine == Kind::Freeciv && who == MeasuredSeats::Human {
            return Err(Fault::new("every seat of a Freeciv game has the AI's role").hint("give --who ai or first"));
        }
        let time_limit = Duration::from_secs(self.time_limit.unwrap_or(USUAL_TIME_LIMIT));
        Ok(match (self.engine, &self.program[..]) {
            (Kind::Freeciv, [_, _, ..]) => {
                return Err(Fault::new("Regent chooses the Freeciv server's arguments itself"));
            }
            (Kind::Freeciv, server) => Box::new(Freeciv::find(server.first().map(Path::new), time_limit)?),
            (_, line) => Box::new(Program::new(line, time_limit)?),
        })
    }
}

impl BatchFlags {
    /// Reads a real engine's rules, and writes nothing.
    pub fn knob_study(&self, dialect: Dialect, job: Job) -> Result<KnobStudy, Fault> {
        let mut recipe = self.rules.recipe();
        if !recipe.bases.is_empty() || recipe.profile.is_some() {
            return Err(Fault::new("--base and --profile are for Regent's own engine"));
        }
        recipe.overrides.extend(table_settings(&self.table, dialect)?);
        knob_study(recipe, dialect, self.seed, job)
    }
}

pub fn knob_study(mut recipe: Recipe, dialect: Dialect, seed: u64, job: Job) -> Result<KnobStudy, Fault> {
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

/// The flags of the table that a real engine has a setting for. Any other would be ignored, and so is refused.
fn table_settings(table: &TableFlags, dialect: Dialect) -> Result<Vec<String>, Fault> {
    let TableFlags { scale, map, players, leaders, human_seats, options, turns, victories } = table;
    let settings = [players.map(|count| format!("aifill={count}")), turns.map(|turn| format!("endturn={turn}"))];
    let settings: Vec<String> = settings.into_iter().flatten().collect();
    let is_given = [&scale.level, &scale.speed, &scale.world, map].iter().any(|flag| flag.is_some())
        || [leaders, &options.0, victories].iter().any(|flag| !flag.is_empty())
        || human_seats.is_some();
    if is_given || (dialect == Dialect::Pairs && !settings.is_empty()) {
        let fault = Fault::new("a real engine takes its table from its own rules, not from Regent's flags");
        return Err(fault.hint("use --set KEY=VALUE"));
    }
    Ok(settings)
}
