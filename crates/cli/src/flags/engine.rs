//! Which engine plays the games.

use clap::{Args, ValueEnum, value_parser};
use regent_app::batch::{EngineKind, EngineRequest};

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
    pub fn request(self) -> EngineRequest {
        let kind = match self.engine {
            Kind::Regent => EngineKind::Regent,
            Kind::Freeciv => EngineKind::Freeciv,
            Kind::Command => EngineKind::Command,
        };
        EngineRequest { kind, time_limit: self.time_limit, program: self.program }
    }
}
