//! What a player has as a whole.

pub mod circumnavigation;
pub mod effects;
pub mod resources;
pub mod stockpiles;
pub mod unlocked;
