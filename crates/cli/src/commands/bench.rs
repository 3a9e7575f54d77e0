//! `regent bench`.

use crate::console::Console;
use crate::flags::{RulesFlags, SetupFlags};
use crate::outcome::{Outcome, Verdict};
use crate::text::columns;
use clap::{Args, value_parser};
use regent_app::bench::{BenchRequest, Measurement, bench};
use regent_study::text::words::formulas;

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
    setup: SetupFlags,
}

impl Bench {
    pub fn run(self, console: &Console) -> Outcome {
        let Self { games, threads, rules, setup } = self;
        let measurement =
            bench(&BenchRequest { games, threads, rules: rules.recipe(), setup: setup.request() }, console)?;
        console.answer(&measurement, || text(&measurement))?;
        Ok(Verdict::Done)
    }
}

fn text(measurement: &Measurement) -> String {
    let Measurement { hash, profile, rules_hash, games, threads, turns, cpu_seconds, .. } = measurement;
    let memory = measurement
        .peak_bytes_per_thread
        .map(|bytes| (format!("{:.1}", bytes as f64 / 1e6), "MB a thread at the peak"));
    let rows = [
        (format!("{:.0}", measurement.city_turns_per_cpu_second), "city-turns per CPU second"),
        (format!("{:.0}", measurement.unit_turns_per_cpu_second), "unit-turns per CPU second"),
        (format!("{:.2}", measurement.games_per_second), "games a second"),
    ];
    let rows = columns(rows.into_iter().chain(memory).map(|(figure, unit)| [figure, unit.into()]), &[0]);
    let formulas = formulas(profile);
    format!(
        "hash {hash}\nSimulated, by {formulas}, on rules {rules_hash}.\n\
             Games: {games}. Threads: {threads}. Turns: {turns}. CPU seconds: {cpu_seconds:.2}.\n\n{rows}"
    )
}
