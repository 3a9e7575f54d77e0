//! The flags that several commands share. A command takes a group with `#[command(flatten)]`.

mod batch;
mod engine;
mod project;
mod rules;
mod setup;

pub use batch::{BatchFlags, ExecutorFlags, REPORTS, SeatFlags};
pub use engine::{ConfirmFlags, EngineFlags};
pub use project::{ProjectFlags, ProjectFolder};
pub use rules::{OptionFlags, RulesFlags};
pub use setup::{ScaleFlags, SetupFlags};

/// Why flags were refused, without the usage that follows it on a terminal.
pub fn refusal(error: &clap::Error) -> regent_rules::Fault {
    regent_rules::Fault::new(error.to_string().lines().next().unwrap_or_default().trim_start_matches("error: "))
}
