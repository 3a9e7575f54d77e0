//! The flags that several commands share. A command takes a group with `#[command(flatten)]`.

mod batch;
mod engine;
mod project;
mod rules;
mod setup;
pub mod slips;

pub use batch::{BatchFlags, ExecutorFlags, REPORTS, SeatFlags};
pub use engine::{ConfirmFlags, EngineFlags};
pub use project::{ProjectFlags, ProjectFolder};
pub use rules::{OptionFlags, RulesFlags};
pub use setup::{ScaleFlags, SetupFlags};

/// Why flags were refused, without the usage that follows it on a terminal.
pub fn refusal(error: &clap::Error) -> regent_rules::Fault {
    let text = error.to_string();
    let cause: Vec<&str> = text.lines().map(str::trim).take_while(|line| !line.is_empty()).collect();
    regent_rules::Fault::new(cause.join(" ").trim_start_matches("error: "))
}
