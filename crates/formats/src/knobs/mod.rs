//! The rules of a game that Regent does not play itself: a file of named values, its *knobs*.

mod file;
mod lines;
mod proposal;
mod script;

pub use file::{Dialect, KnobFile};

pub use lines::Knob;
use lines::{lines, unquoted, value_span};

pub use proposal::KnobProposal;
