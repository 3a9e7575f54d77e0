//! The orders given since the autosave, a line each, so that none is lost if the server stops in mid-turn.
//!
//! A line has the hash of the game that the order was given in. One that a later save has overtaken is thus passed over.

use super::session::Session;
use crate::problem::{Answer, Problem};
use regent_formats::store::{self, MOST_JSON_BYTES};
use serde_json::Value;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

fn beside(save: &Path) -> PathBuf {
    save.with_extension("orders")
}

/// For a save that holds all its orders, or that is gone.
pub fn clear(save: &Path) -> Answer<()> {
    match fs::remove_file(beside(save)) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(store::unwritable(&beside(save), error).into()),
        _ => Ok(()),
    }
}

impl Session {
    fn mark(&self) -> String {
        format!("{:016x}", self.board.game().hash())
    }

    /// As [`Self::obey`]. If it fails as crashed, the order was carried out but not kept, and the session must be dropped.
    pub(super) fn obey_and_log(&mut self, save: &Path, body: &[u8]) -> Answer {
        let mark = self.mark();
        let outcome = self.obey(body)?;
        // The line end comes first, in case the line before was cut short.
        let line = format!("\n{mark} {}", serde_json::from_slice::<Value>(body)?);
        let path = beside(save);
        let append = || File::options().create(true).append(true).open(&path)?.write_all(line.as_bytes());
        let kept = store::refuse_link(&path).and_then(|()| append().map_err(|error| store::unwritable(&path, error)));
        kept.map(|()| outcome).map_err(|fault| Problem { faults: vec![fault], ..Problem::crashed() })
    }

    pub(super) fn obey_again(&mut self, save: &Path) -> Answer<()> {
        let path = beside(save);
        let log = if path.is_file() { store::read(&path, MOST_JSON_BYTES)? } else { Vec::new() };
        for (mark, order) in String::from_utf8_lossy(&log).lines().filter_map(|line| line.split_once(' ')) {
            if mark == self.mark() {
                // Only a line that was cut short can fail.
                _ = self.obey(order.as_bytes());
            }
        }
        Ok(())
    }
}
