//! A file of game records, one to a line, from which any one can be read again.

use super::game::GameRecord;
use regent_formats::store::unreadable;
use regent_rules::Fault;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

/// Where a game lies in its file.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    pub seed: u64,
    pub start: u64,
    pub length: usize,
}

pub(crate) struct GameFile {
    path: PathBuf,
    reader: Mutex<Option<File>>,
    failure: OnceLock<Fault>,
}

impl GameFile {
    /// Without a `reader`, the file is opened when it is first needed.
    pub fn new(path: &Path, reader: Option<File>) -> Self {
        Self { path: path.into(), reader: Mutex::new(reader), failure: OnceLock::new() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn bytes(&self, line: &Line) -> io::Result<Vec<u8>> {
        let mut reader = self.reader.lock().unwrap_or_else(PoisonError::into_inner);
        let file = match &mut *reader {
            Some(file) => file,
            None => reader.insert(File::open(&self.path)?),
        };
        let mut bytes = vec![0; line.length];
        file.seek(SeekFrom::Start(line.start))?;
        file.read_exact(&mut bytes)?;
        Ok(bytes)
    }

    pub fn game(&self, line: &Line) -> Result<GameRecord, Fault> {
        let changed = || {
            let fault = Fault::new("was changed while Regent was using it").hint("give the same command again");
            fault.in_file(self.path.display(), None)
        };
        let bytes = self.bytes(line).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => changed(),
            _ => unreadable(&self.path, error),
        })?;
        serde_json::from_slice(&bytes).ok().filter(|game: &GameRecord| game.seed == line.seed).ok_or_else(changed)
    }

    /// Keeps a failure for [`Self::check`], so that a statistic need not be able to fail.
    pub(super) fn game_or_failure(&self, line: &Line) -> Option<GameRecord> {
        self.game(line).map_err(|fault| self.failure.set(fault)).ok()
    }

    /// Fails if a game was passed over, in which case no figure made of these games holds.
    pub fn check(&self) -> Result<(), Fault> {
        self.failure.get().cloned().map_or(Ok(()), Err)
    }
}
