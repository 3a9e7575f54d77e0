//! What the routes share.

use crate::cache::Cache;
use regent_app::lab::Lab;
use regent_app::live::play::Session;
use regent_app::live::watch::Replay;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Instant;
use tokio::sync::Notify;

/// Beside the rules and the mods that are opened, all that the server may read or write.
pub struct Folders {
    /// Each is a run's folder, or holds some.
    pub runs: Vec<PathBuf>,
    pub saves: PathBuf,
    /// For the runs that it starts.
    pub out: PathBuf,
}

pub struct Site {
    pub port: u16,
    /// Drawn at each launch. Only whoever started the server is told it.
    pub secret: String,
    pub lab: Lab,
    pub saves: PathBuf,
    pub games: Cache<Session>,
    pub replays: Cache<Replay>,
    pub last_request: Mutex<Instant>,
    pub quit: Notify,
}
