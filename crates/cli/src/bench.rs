//! `regent bench`: fixed games, whose hash says whether play has changed and whose time says what it costs.

use crate::columns::columns;
use crate::console::Console;
use crate::flags::{RulesFlags, TableFlags};
use crate::outcome::{Outcome, Verdict};
use clap::{Args, value_parser};
use cpu_time::ProcessTime;
use regent_game::{MapKind, Settings};
use regent_rules::{Fault, Ruleset, stable_hash};
use regent_study::engine::{Engine, Regent, Setup, Stop, in_parallel};
use serde::Serialize;
use std::collections::BTreeMap;
use std::time::Instant;

const TURNS: i32 = 300;
const FIRST_SEED: u64 = 1;

#[derive(Args)]
pub struct Bench {
    /// How many games to play. They stop at turn 300 and take the maps in turn, unless --turns or --map is given
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=1024))]
    threads: u32,
    #[command(flatten)]
    rules: RulesFlags,
    #[command(flatten)]
    table: TableFlags,
}

/// What is kept of a game, so that memory does not grow with their number.
#[derive(Hash)]
struct Played {
    hash: String,
    turns: u64,
    city_turns: u64,
    unit_turns: u64,
}

#[derive(Serialize)]
struct Measurement {
    kind: &'static str,
    profile: &'static str,
    rules_hash: String,
    hash: String,
    games: u32,
    threads: u32,
    turns: u64,
    city_turns: u64,
    unit_turns: u64,
    cpu_seconds: f64,
    wall_seconds: f64,
    city_turns_per_cpu_second: f64,
    unit_turns_per_cpu_second: f64,
    games_per_second: f64,
    /// The whole process's peak, rules included, over the threads.
    peak_bytes_per_thread: Option<u64>,
}

impl Bench {
    pub fn run(self, console: Console) -> Outcome {
        let rules = self.rules.load(console)?.compiled.rules;
        let measurement = self.measure(&rules)?;
        if cfg!(debug_assertions) {
            console.note("note: this build runs its assertions; measure speed on one made with --release");
        }
        console.answer(&measurement, || measurement.text())?;
        Ok(Verdict::Done)
    }

    fn measure(&self, rules: &Ruleset) -> Result<Measurement, Fault> {
        let table = self.table.settings(rules)?;
        let threads = self.threads.min(self.games);
        let cpu = ProcessTime::now();
        let wall = Instant::now();
        let play = |number| Ok((number, self.play(rules, &table, number)?));
        let numbered = BTreeMap::from_iter(in_parallel(0..self.games, threads as usize, play)?);
        let games: Vec<Played> = numbered.into_values().collect();
        let [cpu_seconds, wall_seconds] = [cpu.elapsed(), wall.elapsed()].map(|time| time.as_secs_f64().max(1e-6));
        let total = |measure: fn(&Played) -> u64| games.iter().map(measure).sum::<u64>();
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

    fn play(&self, rules: &Ruleset, table: &Settings, number: u32) -> Result<Played, Fault> {
        let map = if self.table.map.is_some() { table.map } else { MapKind::ALL[number as usize % MapKind::ALL.len()] };
        let settings = Settings { map, last_turn: table.last_turn.or(Some(TURNS)), ..table.clone() };
        let record = Regent.play(Setup::Tables(rules, &settings), FIRST_SEED + u64::from(number), Stop::default())?;
        // The engine's signature stays out: it holds the hash that is being made here.
        let turns = record.turns.unsigned_abs().into();
        Ok(Played { hash: record.hash, turns, city_turns: record.city_turns, unit_turns: record.unit_turns })
    }
}

/// The most memory that the process has held. Only Linux tells.
fn peak_bytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    line.split_whitespace().next()?.parse().ok().map(|kibibytes: u64| kibibytes * 1024)
}

impl Measurement {
    fn text(&self) -> String {
        let Self { hash, profile, rules_hash, games, threads, turns, cpu_seconds, .. } = self;
        let memory =
            self.peak_bytes_per_thread.map(|bytes| (format!("{:.1}", bytes as f64 / 1e6), "MB a thread at the peak"));
        let rows = [
            (format!("{:.0}", self.city_turns_per_cpu_second), "city-turns per CPU second"),
            (format!("{:.0}", self.unit_turns_per_cpu_second), "unit-turns per CPU second"),
            (format!("{:.2}", self.games_per_second), "games a second"),
        ];
        let rows = columns(rows.into_iter().chain(memory).map(|(figure, unit)| [figure, unit.into()]), &[0]);
        format!(
            "hash {hash}\nSimulated, under the profile {profile}, on rules {rules_hash}.\n\
             Games: {games}. Threads: {threads}. Turns: {turns}. CPU seconds: {cpu_seconds:.2}.\n\n{rows}"
        )
    }
}
