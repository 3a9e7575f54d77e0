//! A game with a person, or a bot, in the first seat.

mod choice;
pub mod city;
pub mod empire;
pub mod ending;
mod format_1;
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
