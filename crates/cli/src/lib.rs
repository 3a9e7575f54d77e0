//! Regent is a balance lab for Civilization-style games. This library is its command line as a function.
//!
//! ```
//! assert_eq!(regent_lab::run(["regent", "--version"]), 0);
//! assert_eq!(regent_lab::run(["regent", "simulate", "--rules", "no/such/folder"]), 2);
//! ```

#![warn(missing_docs)]

mod bench;
mod calendar;
mod columns;
mod command;
mod console;
mod diagnostic;
mod explain;
mod fidelity;
mod flags;
mod inspect;
mod lab;
mod leaders;
mod levels;
mod outcome;
mod serve;
mod trust;

use std::ffi::OsString;

/// Runs one command line as the `regent` program does, and returns its exit status.
///
/// The first argument is the program's name. The answer goes to standard output; progress, warnings and errors go to
/// standard error. The status is 0 when done, 1 when a target was missed or a check failed, and 2 for bad input.
#[must_use = "the status tells whether the command worked"]
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> u8 {
    command::run(arguments.into_iter().map(Into::into).collect())
}
