//! `games.jsonl`. Each game is appended as it ends, so a run that is killed loses at most half a line.

use super::manifest::Manifest;
use crate::record::GameRecord;
use regent_formats::store::{self, unreadable, unwritable};
use regent_rules::Fault;
use serde::Deserialize;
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

/// Enough of a line to tell which game it is.
#[derive(Deserialize)]
struct Label {
    seed: u64,
    #[serde(default)]
    side: usize,
}

impl Journal {
    fn empty(path: &Path, manifest: &Manifest) -> Self {
        Self {
            path: path.into(),
            first_seed: manifest.seed,
            games: BTreeMap::new(),
            whole_length: 0,
            appending: None,
            in_order: true,
        }
    }

    pub fn read(path: &Path, manifest: &Manifest) -> Result<Self, Fault> {
        let mut journal = Self::empty(path, manifest);
        let Some(mut file) = open(path)? else { return Ok(journal) };
        for line in 1.. {
            let fault = |cause| bad_line(path, line, cause);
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

    /// Holds the side's game with that seed, or without a seed its first, so that memory does not grow with the run.
    /// If there is no such game it holds the run's first and last, by which a refusal names the seeds.
    pub fn read_one(path: &Path, manifest: &Manifest, seed: Option<u64>, side: usize) -> Result<Self, Fault> {
        let mut journal = Self::empty(path, manifest);
        let Some(mut file) = open(path)? else { return Ok(journal) };
        let wanted = (side, seed.map_or(0, |seed| seed.wrapping_sub(manifest.seed)));
        let mut kept = BTreeMap::new();
        for line in 1.. {
            let fault = |cause| bad_line(path, line, cause);
            let text = next_line(&mut file).map_err(fault)?;
            if !text.ends_with(b"\n") {
                break;
            }
            if text.trim_ascii().is_empty() {
                continue;
            }
            // The full reader words the fault of a line that has no label.
            let label = serde_json::from_slice(&text)
                .or_else(|_| parse(&text, manifest).map(|game| Label { seed: game.seed, side: game.side }))
                .map_err(fault)?;
            let number = (label.side, label.seed.wrapping_sub(manifest.seed));
            if number == wanted {
                kept = BTreeMap::from([(number, (line, text))]);
                break;
            }
            kept.entry(number).or_insert((line, text));
            let ends = [kept.keys().next(), kept.keys().next_back(), kept.keys().find(|key| key.0 == side)];
            let ends = ends.map(Option::<&(usize, u64)>::copied);
            kept.retain(|key, _| ends.contains(&Some(*key)));
        }
        for (line, text) in kept.into_values() {
            journal.add(parse(&text, manifest).map_err(|cause| bad_line(path, line, cause))?);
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

/// A run that has played no game has no file yet.
fn open(path: &Path) -> Result<Option<BufReader<File>>, Fault> {
    match File::open(path) {
        Ok(file) => Ok(Some(BufReader::new(file))),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(unreadable(path, error)),
    }
}

fn bad_line(path: &Path, line: u32, cause: String) -> Fault {
    Fault::new(cause).in_file(path.display(), Some(line)).hint("delete the line to have its game played again")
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
