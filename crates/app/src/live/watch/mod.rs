//! Stored runs, and their games played again so that any turn can be looked at.

mod replay;
pub mod runs;

pub use replay::Replay;
