//! Shares work out among threads.

use rayon::prelude::{ParallelBridge, ParallelIterator};
use regent_rules::Fault;

/// The results come in no set order. With `threads` 0 it uses all cores.
pub fn in_parallel<T: Send, R: Send>(
    items: impl Iterator<Item = T> + Send,
    threads: usize,
    work: impl Fn(T) -> Result<R, Fault> + Send + Sync,
) -> Result<Vec<R>, Fault> {
    // Another thread would have a heap of its own, and could not reuse what loading the rules has freed.
    if threads == 1 {
        return items.map(work).collect();
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool
        .map_err(|error| Fault::new(format!("threads could not be started: {error}")).hint("give fewer --threads"))?;
    pool.install(|| items.par_bridge().map(work).collect())
}
