//! Changes to the map, and all that has to follow them.

pub mod contact;
pub mod irrigation;
pub mod nature;
pub mod network;
pub mod sight;
pub mod surface;
