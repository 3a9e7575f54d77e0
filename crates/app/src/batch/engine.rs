//! What plays the games: Regent itself, or a real engine that it starts.

use regent_formats::knobs::Dialect;
use regent_rules::Fault;
use regent_study::engine::{Engine, Freeciv, Program};
use regent_study::setup::MeasuredSeats;
use std::path::{Path, PathBuf};
use std::time::Duration;

const USUAL_TIME_LIMIT: u64 = 1800;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum EngineKind {
    #[default]
    Regent,
    Civ4,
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
    /// The program that runs the real Civ4.
    pub path: Option<PathBuf>,
    /// Whether the simulation goes first, and the real Civ4 confirms what it finds.
    pub confirms: bool,
}

impl EngineRequest {
    /// How a real engine's rules are written, unless they are files that Regent reads.
    pub(crate) fn dialect(&self) -> Result<Option<Dialect>, Fault> {
        match self.kind {
            EngineKind::Civ4 if !self.program.is_empty() => {
                Err(Fault::new("Regent chooses this engine's arguments itself")
                    .hint("give the program as --engine-path"))
            }
            EngineKind::Civ4 => Ok(None),
            _ if self.path.is_some() => {
                Err(Fault::new("--engine-path is for the real Civ4").hint("add --engine civ4, or --confirm-with civ4"))
            }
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

    /// For a job that needs levels or leaders, which a file of knobs lacks.
    pub(crate) fn check_reads_rules(&self) -> Result<(), Fault> {
        let fault = || Fault::new("only Regent's own engine and the real Civ4 can play levels or leaders");
        self.dialect()?.map_or(Ok(()), |_| Err(fault()))
    }

    pub(crate) fn time_limit(&self) -> Duration {
        Duration::from_secs(self.time_limit.unwrap_or(USUAL_TIME_LIMIT))
    }

    /// The real engine that has a dialect.
    pub(crate) fn start(&self, who: MeasuredSeats) -> Result<Box<dyn Engine>, Fault> {
        if self.kind == EngineKind::Freeciv && who == MeasuredSeats::Human {
            return Err(Fault::new("every player of a Freeciv game is an AI").hint("give --who ai or first"));
        }
        let time_limit = self.time_limit();
        Ok(match (self.kind, &self.program[..]) {
            (EngineKind::Freeciv, [_, _, ..]) => {
                return Err(Fault::new("Regent chooses the Freeciv server's arguments itself"));
            }
            (EngineKind::Freeciv, server) => Box::new(Freeciv::find(server.first().map(Path::new), time_limit)?),
            (_, line) => Box::new(Program::new(line, time_limit)?),
        })
    }
}
