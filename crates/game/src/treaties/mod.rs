//! War, peace and the deals that run on.

pub mod agreements;
pub mod unions;
pub mod war;
