//! Cities that change hands or are laid waste, and players that fall.

pub mod annexing;
pub mod capture;
pub mod elimination;
pub mod nukes;
pub mod revolt;
