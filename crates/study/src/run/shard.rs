//! A share of a run's games in one file: a line that says which study they are of, then a line for each game.

use super::journal::{self, Journal};
use super::manifest::Manifest;
use crate::record::GameRecord;
use regent_formats::store::{self, unreadable};
use regent_rules::Fault;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::str::FromStr;

const FORMAT: u32 = 1;

/// Of every `count` games, the one with this number, from 1.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
    number: u64,
    count: u64,
}

#[derive(Serialize, Deserialize)]
struct Heading {
    format: u32,
    /// So that a file which was cut off on its way is noticed.
    games: usize,
    run: Manifest,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split_once('/').and_then(|(i, n)| i.trim().parse().ok().zip(n.trim().parse().ok()));
        let shard = numbers.map(|(number, count)| Self { number, count });
        shard.filter(|it| (1..=it.count).contains(&it.number)).ok_or("write I/N, with I from 1 to N")
    }
}

impl Shard {
    pub fn file_in(self, folder: &Path) -> PathBuf {
        folder.join(format!("shard-{}-of-{}.jsonl", self.number, self.count))
    }

    pub(super) fn has(self, game: u64) -> bool {
        game % self.count == self.number - 1
    }
}

pub(super) fn write(path: &Path, manifest: &Manifest, journal: &Journal) -> Result<(), Fault> {
    let heading = Heading { format: FORMAT, games: journal.games.len(), run: manifest.clone() };
    store::write_pieces(path, [journal::line(&heading)].into_iter().chain(journal.games.values().map(journal::line)))
}

/// Games from shards, each kept once, until the run asks for them.
#[derive(Default)]
pub(super) struct ShardCache {
    runs: Vec<Manifest>,
    /// By side and seed: a game for each meaning that the shards give that side, with its place in `runs`.
    games: BTreeMap<(usize, u64), Vec<(usize, GameRecord)>>,
}

impl ShardCache {
    /// Reads one shard, or those in a folder. It refuses any of another study than `wanted`.
    pub fn load(&mut self, path: &Path, wanted: &Manifest) -> Result<(), Fault> {
        if !path.is_dir() {
            return self.read(path, wanted);
        }
        let is_shard = |name: &str| name.starts_with("shard-") && name.ends_with(".jsonl");
        let entries = path.read_dir().map_err(|error| unreadable(path, error))?.flatten();
        let mut files: Vec<_> = entries.filter(|it| is_shard(&it.file_name().to_string_lossy())).collect();
        if files.is_empty() {
            return Err(Fault::new("holds no shard-I-of-N.jsonl").in_file(path.display(), None));
        }
        files.sort_by_key(std::fs::DirEntry::file_name);
        files.iter().try_for_each(|file| self.read(&file.path(), wanted))
    }

    fn read(&mut self, path: &Path, wanted: &Manifest) -> Result<(), Fault> {
        let at = |line, cause: String| Fault::new(cause).in_file(path.display(), Some(line));
        let mut file = BufReader::new(File::open(path).map_err(|error| unreadable(path, error))?);
        let mut next_line = |line| journal::next_line(&mut file).map_err(|cause| at(line, cause));
        let heading: Heading = store::parse_json(&next_line(1)?, FORMAT)
            .map_err(|(cause, _)| at(1, cause).hint("a shard is the file that --shard writes"))?;
        if let Some(difference) = heading.run.difference(wanted) {
            return Err(at(1, format!("this shard is of a run with {difference}")));
        }
        let run = self.runs.len();
        self.runs.push(heading.run);
        for line in (2..).take(heading.games) {
            let text = next_line(line)?;
            if text.is_empty() {
                return Err(at(line, format!("it ends before the last of its {} games", heading.games)));
            }
            let game = journal::parse(&text, &self.runs[run]).map_err(|it| at(line, it))?;
            let alike = self.games.entry((game.side, game.seed)).or_default();
            let level = |run: usize| self.runs[run].levels.get(game.side);
            match alike.iter().find(|(other, kept)| level(*other) == level(run) && kept.rules_hash == game.rules_hash) {
                None => alike.push((run, game)),
                Some((_, kept)) if *kept == game => {}
                Some(_) => return Err(at(line, format!("another shard has another game for seed {}", game.seed))),
            }
        }
        Ok(())
    }

    /// A ladder's sides are numbered as they are asked for, so the same number need not be the same level.
    pub fn take(&mut self, run: &Manifest, side: usize, seed: u64, rules_hash: &str) -> Option<GameRecord> {
        let mut alike = self.games.remove(&(side, seed))?.into_iter();
        let is_same_level = |shard: usize| self.runs[shard].levels.get(side) == run.levels.get(side);
        alike.find(|(shard, game)| game.rules_hash == rules_hash && is_same_level(*shard)).map(|(_, game)| game)
    }
}
