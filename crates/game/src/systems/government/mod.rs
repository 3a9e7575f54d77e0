//! How a player is governed.

pub mod civics;
pub mod golden_ages;
pub mod governments;
pub mod policies;
