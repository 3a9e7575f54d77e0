//! Espionage points, and what they buy.

pub mod points;
pub mod prices;
pub mod watch;
