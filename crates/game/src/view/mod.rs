//! What one player may know.

mod assemblies;
mod battle;
mod corporations;
mod culture;
mod espionage;
mod fog;
mod milestones;
mod questions;
mod reasons;
mod rivals;
mod seat;
mod systems;
mod talks;

pub use fog::View;
pub use milestones::Milestone;
pub use rivals::{ForeignCity, Rival};
pub use seat::Seat;
pub use talks::Party;
