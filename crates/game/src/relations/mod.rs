//! Questions about how players stand to one another.

pub mod frontier;
pub mod hostility;
pub mod memories;
pub mod standing_deals;
