//! Real games, from their logs to game records and to what those come to.

mod doubts;
mod figures;
mod folder;
mod gather;
mod observer;
mod record;
mod recorded;
mod verdict;
mod vocabulary;

pub use figures::{Figures, GameFigures, Group, Observed};
pub use observer::{Gathered, Observer};
