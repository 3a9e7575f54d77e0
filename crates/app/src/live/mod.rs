//! Games that last from one call to the next: one that a person or a bot plays, and one that is watched again.

mod board;
pub mod catalogue;
mod event;
mod feed;
mod late_news;
mod names;
mod new_game;
pub mod play;
mod rules;
mod rulesets;
mod scene;
mod seat;
pub mod watch;

pub use new_game::NewGame;
pub use rules::Rules;
pub use rulesets::{OfferedRules, Rulesets};
pub use seat::Seat;
