//! Units, whatever the game.

pub mod eviction;
pub mod mover;
pub mod roster;
pub mod stacking;
pub mod starting;
