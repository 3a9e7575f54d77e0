//! The flags that several commands share. A command takes a group with `#[command(flatten)]`.

mod change;
mod options;
mod percent;
mod rules;
mod table;
mod venue;

pub use options::OptionFlags;
pub use percent::tolerance;
pub use rules::{Loaded, RulesFlags};
pub use table::{ScaleFlags, TableFlags};
pub use venue::ExecutorFlags;

/// Why flags were refused, without the usage that follows it on a terminal.
pub fn refusal(error: &clap::Error) -> regent_rules::Fault {
    regent_rules::Fault::new(error.to_string().lines().next().unwrap_or_default().trim_start_matches("error: "))
}
