//! What players can offer one another, and elections.

pub mod assembly;
pub mod colony;
pub mod deals;
pub mod offers;
mod unit_trade;
