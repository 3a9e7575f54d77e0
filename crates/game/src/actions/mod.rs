//! What a unit can be told to do.

pub mod missions;
pub mod movement;
pub mod pillage;
pub mod training;
pub mod work;
