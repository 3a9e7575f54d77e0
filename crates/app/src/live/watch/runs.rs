//! The runs in the folders that the server was given. A request names a run by its id, never by a path.

use super::heading::{OFFERED, heading, is_own_file, why_not};
use super::replay::Replay;
use crate::live::rules::Rules;
use crate::problem::{Answer, Problem};
use regent_formats::snapshot;
use regent_formats::store::{self, MOST_JSON_BYTES};
use regent_rules::{Source, Titles, stable_hash};
use regent_study::record::{GameRecord, files};
use regent_study::run::{StoredRun, last_written};
use regent_study::text::words::title;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

/// Of the runs whose display names are kept in memory.
const MOST_KEPT: usize = 32;

/// By a hash of each one's path, which lasts from one start of the server to the next.
fn all(folders: &[PathBuf]) -> BTreeMap<String, PathBuf> {
    // A fitted calendar and real games have no manifest.
    let has = |folder: &PathBuf, name| folder.join(name).is_file();
    let is_run = |it: &PathBuf| has(it, files::MANIFEST) || (has(it, files::RESULT) && has(it, files::REPORT));
    let within = |folder: &PathBuf| {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let children = entries.filter(|entry| entry.file_type().is_ok_and(|it| it.is_dir())).map(|entry| entry.path());
        children.chain([folder.clone()]).collect::<Vec<_>>()
    };
    let found = folders.iter().flat_map(within);
    found.filter(is_run).map(|folder| (id_of(&folder), folder)).collect()
}

pub fn id_of(folder: &Path) -> String {
    let path = fs::canonicalize(folder).unwrap_or_else(|_| folder.into());
    format!("{:016x}", stable_hash(&path.to_string_lossy()))
}

pub fn folder(folders: &[PathBuf], id: &str) -> Answer<PathBuf> {
    all(folders).remove(id).ok_or_else(|| Problem::missing("run"))
}

/// The display names in a run's copy of its rules, which is slow to read for a large mod.
fn titles(folder: &Path) -> Titles {
    static KEPT: Mutex<BTreeMap<(PathBuf, Option<SystemTime>), Titles>> = Mutex::new(BTreeMap::new());
    let path = folder.join(files::RULES);
    let key = (path.clone(), path.metadata().and_then(|it| it.modified()).ok());
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    if kept.len() >= MOST_KEPT {
        kept.clear();
    }
    kept.entry(key).or_insert_with(|| snapshot::titles(&path)).clone()
}

pub(crate) fn use_titles(folder: &Path) {
    titles(folder).put_in_use();
}

/// The newest first.
pub fn list(folders: &[PathBuf]) -> Value {
    let mut runs: Vec<_> = all(folders).into_iter().collect();
    runs.sort_by_cached_key(|(_, folder)| std::cmp::Reverse(last_written(folder)));
    let entry = |(id, folder): &(String, PathBuf)| {
        use_titles(folder);
        heading(id, folder)
    };
    runs.iter().map(entry).collect()
}

pub fn details(folders: &[PathBuf], id: &str) -> Answer {
    let folder = folder(folders, id)?;
    use_titles(&folder);
    let run = folder.join(files::MANIFEST).exists().then(|| StoredRun::read(&folder)).transpose()?;
    let outline = |game: GameRecord| (line(&game), MEASURES.map(|(_, measure, _)| measure(&game)));
    let games = run.iter().flat_map(StoredRun::games).map(|game| game.map(outline)).collect::<Result<Vec<_>, _>>()?;
    let mut details = heading(id, &folder);
    let outliers = outliers(&games);
    details["games"] = games.into_iter().map(|(line, _)| line).collect();
    details["outliers"] = outliers.into();
    Ok(details)
}

fn line(game: &GameRecord) -> Value {
    let winner = game.winner.and_then(|seat| game.players.get(seat)).map(|player| title(&player.leader));
    // A seed can be too large for a JavaScript number.
    let seed = game.seed.to_string();
    json!({ "seed": seed, "side": game.side, "turns": game.turns, "victory": game.victory, "winner": winner, "wars": game.wars.len(), "hash": game.hash })
}

/// A unit, a game's figure in it, and what to call the games with the least and the most.
type Measure = (&'static str, fn(&GameRecord) -> i64, [Option<&'static str>; 2]);

const MEASURES: [Measure; 4] = [
    ("Turns", |game| game.turns.into(), [Some("Shortest"), Some("Longest")]),
    ("Wars", |game| game.wars.len() as i64, [Some("Fewest wars"), Some("Most wars")]),
    ("Techs in 100 turns", pace, [Some("Slowest research"), Some("Fastest research")]),
    ("Players", fallen, [None, Some("Most eliminations")]),
];

fn pace(game: &GameRecord) -> i64 {
    let most = game.players.iter().map(|player| player.tech_turns.len()).max().unwrap_or(0);
    100 * most as i64 / i64::from(game.turns.max(1))
}

fn fallen(game: &GameRecord) -> i64 {
    game.players.iter().filter(|player| player.eliminated.is_some()).count() as i64
}

/// From each game's line, and its figure by each of the measures.
fn outliers(games: &[(Value, [i64; MEASURES.len()])]) -> Vec<Value> {
    let extremes = |(place, (unit, _, labels)): (usize, Measure)| {
        let figures = || games.iter().map(|(line, figures)| (line, figures[place]));
        let ends = [figures().min_by_key(|it| it.1), figures().max_by_key(|it| it.1)];
        let differ = ends[0].map(|it| it.1) != ends[1].map(|it| it.1);
        labels.into_iter().zip(ends).filter(move |_| differ).filter_map(move |(label, game)| {
            let (line, figure) = game?;
            Some(json!({ "label": label?, "figure": format!("{unit}: {figure}"), "game": line }))
        })
    };
    MEASURES.into_iter().enumerate().flat_map(extremes).collect()
}

pub fn file(folders: &[PathBuf], id: &str, name: &str) -> Answer<Vec<u8>> {
    let path = folder(folders, id)?.join(name);
    if !OFFERED.contains(&name) || !is_own_file(&path) {
        return Err(Problem::missing("file"));
    }
    Ok(store::read(&path, MOST_JSON_BYTES)?)
}

/// Refused unless it ends on the hash that the batch recorded.
pub fn replay(folders: &[PathBuf], id: &str, side: usize, seed: u64) -> Answer<Replay> {
    let folder = folder(folders, id)?;
    let run = StoredRun::read_one(&folder, Some(seed), side)?;
    let kept = run.game(Some(seed), side)?;
    if let Some(cause) = why_not(&kept.engine) {
        return Err(Problem::refused(cause));
    }
    let name = heading(id, &folder)["name"].as_str().unwrap_or_default().to_owned();
    let (tables, settings) = run.seated(&kept)?;
    let rules = Arc::new(Rules::with_titles(name, titles(&folder), Source::default(), tables));
    let replay = Replay::new(rules, &settings, seed, Some(kept.turns))?;
    match replay.record.hash == kept.hash {
        true => Ok(replay),
        false => Err(Problem::refused(
            "This game cannot be replayed: played again, it ends in another state, so play has changed.",
        )),
    }
}
