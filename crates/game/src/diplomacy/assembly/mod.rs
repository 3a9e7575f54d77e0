//! The assemblies that wonders open. Their members elect a chair, who puts resolutions to the vote.

pub mod meetings;
pub mod members;
pub mod resolutions;
pub mod voting;
