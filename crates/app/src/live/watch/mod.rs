//! Stored runs, and their games played again so that any turn can be looked at.

mod answer;
mod heading;
mod replay;
pub mod runs;

pub use answer::answer;
pub use replay::Replay;
