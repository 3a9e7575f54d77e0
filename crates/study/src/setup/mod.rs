//! A game's setup in the names that a user gives: its levels, seats, dates and milestones.

pub mod dates;
mod levels;
mod lineup;
mod milestone;
mod names;
mod rotation;
mod seats;
mod subject;
mod trial;

pub use levels::{find_playable_level, playable_levels};
pub use lineup::{Lineup, Seating};
pub use milestone::era_to_reach;
pub(crate) use milestone::{counts_hold, has_gateways, milestones_in};
pub use names::{SetupNames, usual_players};
pub use rotation::{Rotation, playable_leaders};
pub use seats::MeasuredSeats;
pub use subject::{Subject, SubjectKind};
pub use trial::Trial;
