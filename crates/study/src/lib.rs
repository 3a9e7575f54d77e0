//! Batches of games, their statistics, and calibration. Internal to Regent: nothing here is a stable interface.

mod engine;
mod record;

pub use engine::{Engine, Regent, Stop};
pub use record::{GameRecord, History, PlayerRecord, SeatRole, WarRecord};
