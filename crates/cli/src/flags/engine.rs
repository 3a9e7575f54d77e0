//! Which engine plays the games.

use clap::{Args, ValueEnum, value_parser};
use regent_app::batch::{EngineKind, EngineRequest};
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Kind {
    Regent,
    Civ4,
    Freeciv,
    Command,
}

#[derive(Args)]
#[command(next_help_heading = "Engine")]
pub struct EngineFlags {
    /// What plays the games. For civ4, --base is the installed game. For freeciv, --rules is a server script; for command, a file of NAME = VALUE lines
    #[arg(long, value_enum, default_value = "regent")]
    engine: Kind,
    /// For civ4: your copy of the program Cv4HeadlessMiniEngine
    #[arg(long, value_name = "PROGRAM")]
    engine_path: Option<PathBuf>,
    /// The seconds after which a real engine's game is stopped and counted as lost [default: 1800]
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u64).range(1..=10_000_000))]
    time_limit: Option<u64>,
    /// With --engine command: the program and its arguments, in which {seed}, {rules} and {KEY} are filled in
    #[arg(last = true, value_name = "PROGRAM")]
    program: Vec<String>,
}

impl EngineFlags {
    pub fn request(self) -> EngineRequest {
        let kind = match self.engine {
            Kind::Regent => EngineKind::Regent,
            Kind::Civ4 => EngineKind::Civ4,
            Kind::Freeciv => EngineKind::Freeciv,
            Kind::Command => EngineKind::Command,
        };
        EngineRequest {
            kind,
            time_limit: self.time_limit,
            program: self.program,
            path: self.engine_path,
            confirms: false,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum RealGame {
    Civ4,
}

/// The same, for a command whose answer real games can confirm.
#[derive(Args)]
#[command(next_help_heading = "Engine")]
pub struct ConfirmFlags {
    /// Simulate first, then confirm in games of the real code. --games then counts the real ones
    #[arg(long, value_enum, value_name = "GAME", conflicts_with = "engine")]
    confirm_with: Option<RealGame>,
    #[command(flatten)]
    flags: EngineFlags,
}

impl ConfirmFlags {
    pub fn request(self) -> EngineRequest {
        match self.confirm_with {
            Some(RealGame::Civ4) => EngineRequest { kind: EngineKind::Civ4, confirms: true, ..self.flags.request() },
            None => self.flags.request(),
        }
    }
}
