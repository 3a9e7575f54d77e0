//! Starts an engine from the description that another machine sent.

use super::civ4::Civ4;
use super::freeciv::Freeciv;
use super::interface::{Engine, Launch};
use super::program::Program;
use super::regent::{Regent, RegentWithHoldings, RegentWithReasons, RegentWithUsage};
use regent_rules::Fault;

impl Launch {
    pub(crate) fn start(&self) -> Result<Box<dyn Engine>, Fault> {
        Ok(match self {
            Self::Regent { reasons: false } => Box::new(Regent),
            Self::Regent { reasons: true } => Box::new(RegentWithReasons::MAIN),
            Self::RegentWithHoldings => Box::new(RegentWithHoldings),
            Self::RegentWithUsage { types } => Box::new(RegentWithUsage { types: types.clone() }),
            Self::Freeciv { server, time_limit } => Box::new(Freeciv::find(server.as_deref(), *time_limit)?),
            Self::Civ4 { program, game, time_limit } => Box::new(Civ4::new(program, game.clone(), *time_limit)?),
            Self::Command { line, time_limit } => Box::new(Program::new(line, *time_limit)?),
        })
    }
}
