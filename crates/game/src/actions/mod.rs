//! What a unit can be told to do.

pub mod executives;
pub mod flights;
pub mod missions;
pub mod movement;
pub mod pillage;
pub mod spying;
pub mod training;
pub mod work;
