//! Regent is a balance lab for Civilization-style games.
//!
//! [`Rules`] load a mod and give exact answers. A [`Batch`] plays games on them, to measure or to calibrate. A [`Game`]
//! gives one player to your own code. [`run`] is the whole command line. `docs/programming.md` has an example of each.
//!
//! ```
//! use regent_lab::{Batch, Rules, Table};
//!
//! let rules = Rules::builder("civ4").set("TECH_WRITING.iCost", 200).load()?;
//! let cost = rules.explain("tech_cost", &[("tech", "writing"), ("level", "deity")])?;
//! assert!(cost.value > Some(200));
//!
//! let table = Table::default().world("duel").turns(150);
//! for arrival in Batch::new(&rules, &table).simulate(4)?.arrivals {
//!     println!("{}: turn {:?}", arrival.era, arrival.turn.estimate);
//! }
//! # Ok::<(), regent_lab::Error>(())
//! ```

#![warn(missing_docs)]

mod api;
mod command_line;
mod commands;
mod console;
mod desktop;
mod examples;
mod flags;
mod outcome;
mod print;
mod progress_bar;
mod text;

pub use api::{
    Arrival, Batch, Calibration, Edit, Error, Estimate, Explanation, Game, Rules, RulesBuilder, Simulation, Table,
    Targets,
};
pub use serde_json;

use std::ffi::OsString;

/// Runs one command line as the `regent` program does, and returns its exit status.
///
/// The first argument is the program's name. The answer goes to standard output; progress, warnings and errors go to
/// standard error. The status is 0 when done, 1 when a target was missed or a check failed, and 2 for bad input.
///
/// ```
/// assert_eq!(regent_lab::run(["regent", "--version"]), 0);
/// assert_eq!(regent_lab::run(["regent", "simulate", "--rules", "no/such/folder"]), 2);
/// ```
#[must_use = "the status tells whether the command worked"]
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> u8 {
    command_line::run(arguments.into_iter().map(Into::into).collect())
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/programming.md")]
struct ProgrammingPage;
