//! What is found on a tile.

pub mod clearing;
pub mod huts;
