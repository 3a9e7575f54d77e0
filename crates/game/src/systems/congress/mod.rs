//! The World Congress.

pub mod projects;
pub mod sessions;
pub mod votes;
