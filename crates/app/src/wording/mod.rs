//! What compiled rules do, in a modder's words.

mod abilities;
mod bases;
mod effects;
mod names;
mod stats;

pub use names::Names;
pub use stats::filled;
