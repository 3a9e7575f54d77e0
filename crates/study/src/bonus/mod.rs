//! Vox Populi's periodic bonus in a run: its share of the AI's yields, and the game's log.

mod log;
mod share;

pub(crate) use log::write_first_game;
pub use share::{BonusShare, BonusShares};
