//! The flags of the commands that play batches of games.

use super::rules::RulesFlags;
use super::setup::SetupFlags;
use clap::{Args, value_parser};
use regent_app::batch::{BatchRequest, ExecutorRequest, Reports};
use regent_study::run::Shard;
use std::path::PathBuf;

pub const REPORTS: Reports = Reports {
    run: regent_report::render,
    observed: regent_report::render_observed,
    calendar: regent_report::render_fit,
};

#[derive(Args)]
pub struct ExecutorFlags {
    /// How many games to play at once [default: one a core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Play on the workers of a Dask scheduler: tcp://HOST:PORT
    #[arg(long, value_name = "ADDRESS")]
    cluster: Option<String>,
}

#[derive(Args)]
pub struct BatchFlags {
    /// Whose arrival counts: the AI players', those with a human's handicaps, or the earliest of each game
    #[arg(long, value_name = "ai|human|first", default_value = "ai")]
    who: String,
    /// Fixes the maps and the luck; another gives other games. Game i uses seed S + i
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    executor: ExecutorFlags,
    /// The run's folder. Games that it holds are not played again [default: regent-run; if that is taken, a
    /// calibration moves the older run to regent-run-2, and other commands go there themselves]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Play only the I-th of every N games, into one file in the folder that --out names [default: regent-shards]
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Take games from a file that --shard wrote, or a folder of them, and play only the rest; repeatable
    #[arg(long, value_name = "PATH")]
    merge: Vec<PathBuf>,
    #[command(flatten)]
    rules: RulesFlags,
    #[command(flatten)]
    setup: SetupFlags,
}

impl ExecutorFlags {
    pub fn request(self) -> ExecutorRequest {
        ExecutorRequest { threads: self.threads.map(usize::from), cluster: self.cluster }
    }
}

impl BatchFlags {
    pub fn request(self) -> BatchRequest {
        let Self { who, seed, executor, out, shard, merge, rules, setup } = self;
        let usual = BatchRequest::new(rules.recipe(), REPORTS);
        BatchRequest { who, seed, executor: executor.request(), out, shard, merge, setup: setup.request(), ..usual }
    }
}

#[derive(Args)]
pub struct SeatFlags {
    /// The human players in the real games, by name or place from 0, or none [default: as the log says, or its first]
    #[arg(long = "human", value_name = "A,B", value_delimiter = ',')]
    pub humans: Vec<String>,
}
