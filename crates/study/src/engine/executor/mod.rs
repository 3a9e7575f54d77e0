//! Where a batch is played: on this machine's threads, or on a Dask cluster.

mod cluster;
mod worker;

pub use cluster::Cluster;
pub use worker::work;

use super::batch::{Batch, LostGame};
use crate::record::GameRecord;
use regent_rules::{Fault, Source};

pub enum Executor<'a> {
    /// So many games at once, or with 0 one for each core.
    Threads(usize),
    Cluster(Cluster<'a>),
}

impl Executor<'_> {
    /// Hands each game to `keep` as it ends, in no fixed order. A lost game does not stop the others.
    ///
    /// `source` gives the records that the batch's rules were compiled from, and is asked only if they must travel.
    pub fn play(
        &mut self,
        batch: Batch,
        source: impl FnOnce() -> Result<Source, Fault>,
        seeds: impl Iterator<Item = u64> + Send,
        keep: impl FnMut(GameRecord) -> Result<(), Fault> + Send,
    ) -> Result<Vec<LostGame>, Fault> {
        match self {
            Self::Threads(threads) => batch.play(seeds, *threads, keep),
            Self::Cluster(cluster) => cluster.play(batch, source, seeds.collect(), keep),
        }
    }
}
