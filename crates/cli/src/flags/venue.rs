//! Where games are played.

use crate::console::Console;
use clap::{Args, value_parser};
use regent_rules::Fault;
use regent_study::engine::{Cluster, Executor};

#[derive(Args)]
pub struct ExecutorFlags {
    /// How many games to play at once [default: one a core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Play on the workers of a Dask scheduler: tcp://HOST:PORT
    #[arg(long, value_name = "ADDRESS")]
    cluster: Option<String>,
}

impl ExecutorFlags {
    pub fn is_given(&self) -> bool {
        self.threads.is_some() || self.cluster.is_some()
    }

    pub fn open(&self, console: Console) -> Result<Executor, Fault> {
        match &self.cluster {
            Some(address) => Cluster::connect(address, move |note| console.note(note)).map(Executor::Cluster),
            None => Ok(Executor::Threads(self.threads.map_or(0, usize::from))),
        }
    }
}
