//! What cities build.

pub mod completion;
pub mod costs;
pub mod hurry;
pub mod orders;
pub mod planning;
pub mod purchases;
pub mod queue;
