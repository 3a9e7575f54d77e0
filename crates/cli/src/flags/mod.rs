//! The flags that several commands share. A command takes a group with `#[command(flatten)]`.

mod rules;
mod table;

pub use rules::RulesFlags;
pub use table::{ScaleFlags, TableFlags};
