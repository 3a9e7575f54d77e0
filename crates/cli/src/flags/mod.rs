//! The flags that several commands share. A command takes a group with `#[command(flatten)]`.

mod options;
mod rules;
mod table;
mod venue;

pub use options::OptionFlags;
pub use rules::{Loaded, RulesFlags};
pub use table::{ScaleFlags, TableFlags};
pub use venue::VenueFlags;
