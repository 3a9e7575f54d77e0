//! `games.jsonl`. Each game is appended as it ends, so a run that is killed loses at most half a line.

use super::manifest::Manifest;
use crate::record::GameRecord;
use regent_formats::store::{self, unreadable, unwritable};
use regent_rules::Fault;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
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
        let mut journal = Self {
            path: path.into(),
            first_seed: manifest.seed,
            games: BTreeMap::new(),
            whole_length: 0,
            appending: None,
            in_order: true,
        };
        let mut file = match File::open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(journal),
            opened => BufReader::new(opened.map_err(|error| unreadable(path, error))?),
        };
        for line in 1.. {
            let fault = |cause: String| {
                Fault::new(cause)
                    .in_file(path.display(), Some(line))
                    .hint("delete the line to have its game played again")
            };
            let text = next_line(&mut file).map_err(fault)?;
            if !text.ends_with(b"\n") {
                journal.in_order &= text.is_empty();
                break;
            }
            journal.whole_length += text.len() as u64;
            if !text.trim_ascii().is_empty() {
                journal.add(parse(&text, manifest).map_err(fault)?);
            }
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
        store::write_pieces(&self.path, self.games.values().map(line))
    }
}

/// With its line end, if it has one. It is empty at the end of the file.
pub fn next_line(file: &mut impl BufRead) -> Result<Vec<u8>, String> {
    let mut text = Vec::new();
    match file.take(store::MOST_FILE_BYTES + 1).read_until(b'\n', &mut text) {
        Err(error) => Err(format!("cannot be read: {error}")),
        Ok(length) if length as u64 > store::MOST_FILE_BYTES => {
            Err(format!("is over the limit of {} for one game", store::mebibytes(store::MOST_FILE_BYTES)))
        }
        Ok(_) => Ok(text),
    }
}

pub fn parse(line: &[u8], manifest: &Manifest) -> Result<GameRecord, String> {
    let game: GameRecord = store::parse_json(line, GameRecord::FORMAT).map_err(|(cause, _)| cause)?;
    if game.engine != manifest.engine || manifest.variant(&game.rules_hash).is_none() {
        return Err("this game is from other rules or another engine than the run's".into());
    }
    Ok(game)
}

pub fn line(value: &impl serde::Serialize) -> io::Result<Vec<u8>> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    Ok(line)
}
