//! The groups of tiles that trade can pass between.

mod flood;
mod groups;
pub mod ways;

pub use flood::flooded_groups;
pub use groups::Network;
