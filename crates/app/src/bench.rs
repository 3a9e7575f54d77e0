//! Fixed games, whose hash says whether play has changed and whose time says what it costs.

use crate::input::{Loaded, SetupRequest};
use crate::problem::Problem;
use crate::progress::ProgressSink;
use cpu_time::ProcessTime;
use regent_formats::Recipe;
use regent_game::{MapKind, Settings};
use regent_rules::{Fault, Ruleset, stable_hash};
use regent_study::engine::{Engine, Regent, Setup, Stop, in_parallel};
use serde::Serialize;
use std::collections::BTreeMap;
use std::time::Instant;

const TURNS: i32 = 300;
const FIRST_SEED: u64 = 1;

pub struct BenchRequest {
    pub games: u32,
    pub threads: u32,
    pub rules: Recipe,
    /// Unless it says otherwise, the games stop at turn 300 and take the maps in turn.
    pub setup: SetupRequest,
}

/// What is kept of a game, so that memory does not grow with their number.
#[derive(Hash)]
struct BenchGame {
    hash: String,
    turns: u64,
    city_turns: u64,
    unit_turns: u64,
}

#[derive(Serialize)]
pub struct Measurement {
    pub kind: &'static str,
    pub profile: &'static str,
    pub rules_hash: String,
    pub hash: String,
    pub games: u32,
    pub threads: u32,
    pub turns: u64,
    pub city_turns: u64,
    pub unit_turns: u64,
    pub cpu_seconds: f64,
    pub wall_seconds: f64,
    pub city_turns_per_cpu_second: f64,
    pub unit_turns_per_cpu_second: f64,
    pub games_per_second: f64,
    /// The whole process's peak, rules included, over the threads.
    pub peak_bytes_per_thread: Option<u64>,
}

pub fn bench(request: &BenchRequest, progress: &dyn ProgressSink) -> Result<Measurement, Problem> {
    let rules = Loaded::load(&request.rules, progress)?.compiled.rules;
    let measurement = request.measure(&rules)?;
    if cfg!(debug_assertions) {
        progress.note("note: this build runs its assertions; measure speed on one made with --release");
    }
    Ok(measurement)
}

impl BenchRequest {
    fn measure(&self, rules: &Ruleset) -> Result<Measurement, Fault> {
        let setup = self.setup.settings(rules, &self.rules.options)?;
        let threads = self.threads.min(self.games);
        let cpu = ProcessTime::now();
        let wall = Instant::now();
        let play = |number| Ok((number, self.play(rules, &setup, number)?));
        let numbered = BTreeMap::from_iter(in_parallel(0..self.games, threads as usize, play)?);
        let games: Vec<BenchGame> = numbered.into_values().collect();
        let [cpu_seconds, wall_seconds] = [cpu.elapsed(), wall.elapsed()].map(|time| time.as_secs_f64().max(1e-6));
        let total = |measure: fn(&BenchGame) -> u64| games.iter().map(measure).sum::<u64>();
        let city_turns = total(|game| game.city_turns);
        let unit_turns = total(|game| game.unit_turns);
        Ok(Measurement {
            kind: "simulated",
            profile: rules.profile.name(),
            rules_hash: format!("{:016x}", rules.fingerprint()),
            hash: format!("{:016x}", stable_hash(&games)),
            games: self.games,
            threads,
            turns: total(|game| game.turns),
            city_turns,
            unit_turns,
            cpu_seconds,
            wall_seconds,
            city_turns_per_cpu_second: city_turns as f64 / cpu_seconds,
            unit_turns_per_cpu_second: unit_turns as f64 / cpu_seconds,
            games_per_second: f64::from(self.games) / wall_seconds,
            peak_bytes_per_thread: peak_bytes().map(|bytes| bytes / u64::from(threads)),
        })
    }

    fn play(&self, rules: &Ruleset, setup: &Settings, number: u32) -> Result<BenchGame, Fault> {
        let map = if self.setup.map.is_some() { setup.map } else { MapKind::ALL[number as usize % MapKind::ALL.len()] };
        let settings = Settings { map, last_turn: setup.last_turn.or(Some(TURNS)), ..setup.clone() };
        let record = Regent.play(Setup::Tables(rules, &settings), FIRST_SEED + u64::from(number), Stop::default())?;
        // The engine's signature stays out: it holds the hash that is being made here.
        let turns = record.turns.unsigned_abs().into();
        Ok(BenchGame { hash: record.hash, turns, city_turns: record.city_turns, unit_turns: record.unit_turns })
    }
}

/// The most memory that the process has held. Only Linux tells.
fn peak_bytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    line.split_whitespace().next()?.parse().ok().map(|kibibytes: u64| kibibytes * 1024)
}
