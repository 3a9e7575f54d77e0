//! Great works, and the tourism by which one culture sways another.

pub mod tourism;
pub mod works;
