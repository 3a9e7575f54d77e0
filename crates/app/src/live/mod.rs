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
mod stamps;
pub mod watch;

pub use new_game::NewGame;
pub use rules::{Bytes, Rules};
pub use rulesets::{OfferedRules, Rulesets, Version};
pub use seat::Seat;
