//! Cities that change hands, and players that fall.

pub mod capture;
pub mod elimination;
pub mod revolt;
