//! A game with a person, or a bot, in the first seat.

pub mod assemblies;
mod choice;
pub mod city;
mod corporations;
pub mod empire;
pub mod ending;
pub mod espionage;
mod flights;
mod format_1;
mod missions;
mod report;
mod request;
pub mod save;
mod session;
mod standing_orders;
mod state;
pub mod talks;
mod turn;
pub mod unit;
mod vp;
mod way;

pub use session::Session;
pub use way::planned_path;
