//! `games.jsonl`. Each game is appended as it ends, so a run that is killed loses at most half a line. Only each
//! game's place in the file is kept in memory.

use super::manifest::Manifest;
use crate::record::{Charges, Entry, GameFile, GameRecord, Games, Line};
use regent_formats::store::{self, unreadable, unwritable};
use regent_rules::Fault;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::ops::Range;
use std::path::Path;

pub struct Journal {
    file: GameFile,
    first_seed: u64,
    /// By each game's side, and its number in the run: its line, and the place of its rules in `rules_hashes`.
    games: BTreeMap<(usize, u64), (Line, usize)>,
    rules_hashes: Vec<String>,
    /// Of all its games, if the real Civ4 played them.
    pub charges: Option<Charges>,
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
            file: GameFile::new(path, None),
            first_seed: manifest.seed,
            games: BTreeMap::new(),
            rules_hashes: Vec::new(),
            charges: None,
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
            if !text.trim_ascii().is_empty() {
                journal.add(&parse(&text, manifest).map_err(fault)?, journal.whole_length, text.len());
            }
            journal.whole_length += text.len() as u64;
        }
        Ok(journal.reading(file))
    }

    /// Knows only the side's game with that seed, or without a seed its first, and reads no further than to that.
    /// If there is no such game it knows the run's first and last, by which a refusal names the seeds.
    pub fn read_one(path: &Path, manifest: &Manifest, seed: Option<u64>, side: usize) -> Result<Self, Fault> {
        let mut journal = Self::empty(path, manifest);
        let Some(mut file) = open(path)? else { return Ok(journal) };
        let wanted = (side, seed.map_or(0, |seed| seed.wrapping_sub(manifest.seed)));
        let mut kept = BTreeMap::new();
        let mut end = 0;
        for line in 1.. {
            let fault = |cause| bad_line(path, line, cause);
            let text = next_line(&mut file).map_err(fault)?;
            if !text.ends_with(b"\n") {
                break;
            }
            let start = end;
            end += text.len() as u64;
            if text.trim_ascii().is_empty() {
                continue;
            }
            // The full reader words the fault of a line that has no label.
            let label = serde_json::from_slice(&text)
                .or_else(|_| parse(&text, manifest).map(|game| Label { seed: game.seed, side: game.side }))
                .map_err(fault)?;
            let number = (label.side, label.seed.wrapping_sub(manifest.seed));
            if number == wanted {
                kept = BTreeMap::from([(number, (line, start, text))]);
                break;
            }
            kept.entry(number).or_insert((line, start, text));
            let ends = [kept.keys().next(), kept.keys().next_back(), kept.keys().find(|key| key.0 == side)];
            let ends = ends.map(Option::<&(usize, u64)>::copied);
            kept.retain(|key, _| ends.contains(&Some(*key)));
        }
        for (line, start, text) in kept.into_values() {
            journal.add(&parse(&text, manifest).map_err(|cause| bad_line(path, line, cause))?, start, text.len());
        }
        Ok(journal.reading(file))
    }

    /// Goes on with the file that was read, even if the run that writes it puts a sorted one in its place.
    fn reading(self, reader: BufReader<File>) -> Self {
        Self { file: GameFile::new(self.file.path(), Some(reader.into_inner())), ..self }
    }

    fn add(&mut self, game: &GameRecord, start: u64, length: usize) {
        let number = (game.side, game.seed.wrapping_sub(self.first_seed));
        self.in_order &= self.games.last_key_value().is_none_or(|(&last, _)| last < number);
        if self.games.contains_key(&number) {
            return;
        }
        let rules = self.rules_hashes.iter().rposition(|hash| *hash == game.rules_hash).unwrap_or_else(|| {
            self.rules_hashes.push(game.rules_hash.clone());
            self.rules_hashes.len() - 1
        });
        self.games.insert(number, (Line { seed: game.seed, start, length }, rules));
        self.charges = Charges::total(self.charges.iter().chain(&game.charges));
    }

    pub fn count(&self) -> usize {
        self.games.len()
    }

    pub fn has(&self, side: usize, number: u64) -> bool {
        self.games.contains_key(&(side, number))
    }

    pub fn games(&self, side: usize, numbers: Range<u64>) -> Games<'_> {
        self.games_on(side, numbers, |_| true)
    }

    /// Those whose rules' hash is wanted.
    pub fn games_on(&self, side: usize, numbers: Range<u64>, is_wanted: impl Fn(&str) -> bool) -> Games<'_> {
        let kept = self.games.range((side, numbers.start)..(side, numbers.end)).map(|(_, kept)| kept);
        let wanted = kept.filter(|(_, rules)| is_wanted(&self.rules_hashes[*rules]));
        Games::of(wanted.map(|(line, _)| Entry::Stored(&self.file, line)))
    }

    /// The side and the line of every game, in order.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = (usize, &Line)> {
        self.games.iter().map(|(&(side, _), (line, _))| (side, line))
    }

    pub fn file(&self) -> &GameFile {
        &self.file
    }

    pub fn append(&mut self, game: &GameRecord) -> Result<(), Fault> {
        let path = self.file.path();
        store::refuse_link(path)?;
        let line = line(game).map_err(|error| unwritable(path, error))?;
        let mut write = || {
            let file = match &mut self.appending {
                Some(file) => file,
                None => {
                    File::options().create(true).write(true).truncate(false).open(path)?.set_len(self.whole_length)?;
                    self.appending.insert(File::options().append(true).open(path)?)
                }
            };
            file.write_all(&line)
        };
        if let Err(error) = write() {
            // The next game cuts off what was written of this one.
            self.appending = None;
            return Err(unwritable(path, error));
        }
        self.add(game, self.whole_length, line.len());
        self.whole_length += line.len() as u64;
        Ok(())
    }

    /// Leaves the lines in the order of their seeds, so that the file is the same however the games were shared out.
    pub fn close(self) -> Result<(), Fault> {
        let Self { file, games, appending, in_order, .. } = self;
        drop(appending);
        file.check()?;
        if in_order {
            return Ok(());
        }
        let path = file.path().to_owned();
        // The old file is closed with the last piece, since Windows replaces none that is open.
        store::write_pieces(&path, games.into_values().map(move |(line, _)| file.bytes(&line)))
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
