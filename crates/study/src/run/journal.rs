//! `games.jsonl`. Each game is appended as it ends, so a run that is killed loses at most half a line.

use super::manifest::Manifest;
use crate::GameRecord;
use regent_formats::store::{self, unreadable, unwritable};
use regent_rules::Fault;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

pub struct Journal {
    path: PathBuf,
    first_seed: u64,
    /// By each game's side, and its number in the run.
    pub games: BTreeMap<(usize, u64), GameRecord>,
    /// The bytes of the whole lines that were read. Anything after them is a torn line.
    whole_length: u64,
    appending: Option<File>,
    in_order: bool,
}

impl Journal {
    pub fn read(path: &Path, manifest: &Manifest) -> Result<Self, Fault> {
        let bytes = match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            read => read.map_err(|error| unreadable(path, error))?,
        };
        let whole = &bytes[..bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1)];
        let mut journal = Self {
            path: path.into(),
            first_seed: manifest.seed,
            games: BTreeMap::new(),
            whole_length: whole.len() as u64,
            appending: None,
            in_order: whole.len() == bytes.len(),
        };
        for (line, text) in (1..).zip(whole.split(|&byte| byte == b'\n')).filter(|(_, t)| !t.trim_ascii().is_empty()) {
            let fault = |cause: String| {
                Fault::new(cause)
                    .in_file(path.display(), Some(line))
                    .hint("delete the line to have its game played again")
            };
            journal.add(parse(text, manifest).map_err(fault)?);
        }
        Ok(journal)
    }

    fn add(&mut self, game: GameRecord) {
        let number = (game.side, game.seed.wrapping_sub(self.first_seed));
        self.in_order &= self.games.last_key_value().is_none_or(|(&last, _)| last < number);
        self.games.entry(number).or_insert(game);
    }

    pub fn append(&mut self, game: GameRecord) -> Result<(), Fault> {
        store::refuse_link(&self.path)?;
        let line = line(&game).map_err(|error| unwritable(&self.path, error))?;
        let mut write = || {
            let file = match &mut self.appending {
                Some(file) => file,
                None => {
                    File::options()
                        .create(true)
                        .write(true)
                        .truncate(false)
                        .open(&self.path)?
                        .set_len(self.whole_length)?;
                    self.appending.insert(File::options().append(true).open(&self.path)?)
                }
            };
            file.write_all(&line)
        };
        if let Err(error) = write() {
            // The next game cuts off what was written of this one.
            self.appending = None;
            return Err(unwritable(&self.path, error));
        }
        self.whole_length += line.len() as u64;
        self.add(game);
        Ok(())
    }

    /// Leaves the lines in the order of their seeds, so that the file is the same however the games were shared out.
    pub fn close(mut self) -> Result<(), Fault> {
        self.appending = None;
        if self.in_order {
            return Ok(());
        }
        let lines = self.games.values().map(line).collect::<Result<Vec<_>, _>>();
        store::write(&self.path, &lines.map_err(|error| unwritable(&self.path, error))?.concat())
    }
}

pub fn parse(line: &[u8], manifest: &Manifest) -> Result<GameRecord, String> {
    let game: GameRecord = store::parse_json(line, GameRecord::FORMAT).map_err(|(cause, _)| cause)?;
    if game.engine != manifest.engine || manifest.variant(&game.rules_hash).is_none() {
        return Err("this game is from other rules or another engine than the run's".into());
    }
    Ok(game)
}

pub fn line(value: &impl serde::Serialize) -> serde_json::Result<Vec<u8>> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    Ok(line)
}
