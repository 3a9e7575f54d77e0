//! A share of a run's games in one file: a line that says which study they are of, then a line for each game.

use super::journal::{self, Journal};
use super::manifest::Manifest;
use crate::record::{GameFile, GameRecord, Line};
use regent_formats::store::{self, unreadable};
use regent_rules::{Fault, stable_hash};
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
    let heading = Heading { format: FORMAT, games: journal.count(), run: manifest.clone() };
    let games = journal.lines().map(|(_, line)| journal.file().bytes(line));
    store::write_pieces(path, [journal::line(&heading)].into_iter().chain(games))
}

/// Where the games of some shards lie, each once, until the run asks for them.
#[derive(Default)]
pub(super) struct ShardCache {
    shards: Vec<(PathBuf, Manifest)>,
    /// By side, seed and the place of its shard: a game for each meaning that the shards give that side.
    games: BTreeMap<(usize, u64, usize), Offered>,
}

struct Offered {
    line: Line,
    /// Hashes of its rules' hash and of the whole record.
    rules: u64,
    content: u64,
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
            return Err(Fault::new("holds no shard-I-of-N.jsonl")
                .hint("name the folder that was the --out of --shard")
                .in_file(path.display(), None));
        }
        files.sort_by_key(std::fs::DirEntry::file_name);
        files.iter().try_for_each(|file| self.read(&file.path(), wanted))
    }

    fn read(&mut self, path: &Path, wanted: &Manifest) -> Result<(), Fault> {
        let at = |line, cause: String| Fault::new(cause).in_file(path.display(), Some(line));
        let mut file = BufReader::new(File::open(path).map_err(|error| unreadable(path, error))?);
        let mut next_line = |line| journal::next_line(&mut file).map_err(|cause| at(line, cause));
        let first_line = next_line(1)?;
        let mut start = first_line.len() as u64;
        let heading: Heading = store::parse_json(&first_line, FORMAT)
            .map_err(|(cause, _)| at(1, cause).hint("give --merge a file that --shard wrote"))?;
        if let Some(difference) = heading.run.difference(wanted) {
            return Err(at(1, format!("this shard is of a run with {difference}"))
                .hint("give --merge the flags that --shard had"));
        }
        let shard = self.shards.len();
        self.shards.push((path.into(), heading.run));
        for line in (2..).take(heading.games) {
            let text = next_line(line)?;
            if text.is_empty() {
                return Err(at(line, format!("it ends before the last of its {} games", heading.games))
                    .hint("copy the file again, or repeat its --shard"));
            }
            let run = &self.shards[shard].1;
            let game = journal::parse(&text, run).map_err(|it| at(line, it))?;
            let offered = Offered {
                line: Line { seed: game.seed, start, length: text.len() },
                rules: stable_hash(&game.rules_hash),
                content: stable_hash(&journal::line(&game).map_err(|error| unreadable(path, error))?),
            };
            start += text.len() as u64;
            match self.find(run, game.side, game.seed, &game.rules_hash) {
                None => drop(self.games.insert((game.side, game.seed, shard), offered)),
                Some((_, kept)) if kept.content == offered.content => {}
                Some(_) => {
                    return Err(at(line, format!("another shard has another game for seed {}", game.seed))
                        .hint("delete both files, and repeat their --shard"));
                }
            }
        }
        Ok(())
    }

    /// A ladder's sides are numbered as they are asked for, so the same number need not be the same level.
    fn find(&self, run: &Manifest, side: usize, seed: u64, rules_hash: &str) -> Option<(&Path, &Offered)> {
        self.games.range((side, seed, 0)..(side, seed, usize::MAX)).find_map(|(&(.., shard), offered)| {
            let (path, manifest) = &self.shards[shard];
            let is_same =
                offered.rules == stable_hash(&rules_hash) && manifest.levels.get(side) == run.levels.get(side);
            is_same.then_some((path.as_path(), offered))
        })
    }

    pub fn game(&self, run: &Manifest, side: usize, seed: u64, rules_hash: &str) -> Result<Option<GameRecord>, Fault> {
        // Each is opened anew, since there may be more shards than a process may keep open.
        let read = |(path, offered): (&Path, &Offered)| GameFile::new(path, None).game(&offered.line);
        self.find(run, side, seed, rules_hash).map(read).transpose()
    }
}
