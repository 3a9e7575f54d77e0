//! Reads and parses many files at once.

use super::search::Wanted;
use crate::store::{Allowance, read_text_bytes};
use crate::text::Text;
use crate::xml;
use regent_rules::Fault;
use regent_rules::source::Node;
use std::cmp::Reverse;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread;

/// More threads gain little, and each holds one file's whole tree.
const MOST_THREADS: usize = 4;
/// Less than this is parsed in a twentieth of a second, which is not worth another thread's memory.
const BYTES_A_THREAD: u64 = 8 << 20;

pub struct Parsed {
    pub bytes: Arc<[u8]>,
    pub records: Vec<Node>,
}

pub fn one(wanted: &Wanted, file: usize) -> Result<Parsed, Fault> {
    let path = &wanted.entry.path;
    let bytes = read_text_bytes(path)?;
    let records = xml::records(&Text::decode(&bytes), file as u32, wanted.table.element);
    Ok(Parsed { bytes, records: records.map_err(|broken| broken.in_file(path))? })
}

/// The files in their order, numbered from `first`. One that cannot be read does not stop the others.
pub fn all(files: &[Wanted], first: usize) -> Result<Vec<Result<Parsed, Fault>>, Fault> {
    let mut allowance = Allowance::default();
    let sizes: Vec<u64> = files.iter().map(|wanted| allowance.admit(&wanted.entry.path)).collect::<Result<_, _>>()?;
    // The largest first, while little else is held, and so that no thread is left with one at the end.
    let mut order: Vec<usize> = (0..files.len()).collect();
    order.sort_by_key(|&index| Reverse(sizes[index]));
    let results: Vec<OnceLock<_>> = files.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let work = || {
        while let Some(&index) = order.get(next.fetch_add(1, Ordering::Relaxed)) {
            results[index].get_or_init(|| one(&files[index], first + index));
        }
    };
    let worthwhile = MOST_THREADS.min(sizes.iter().sum::<u64>().div_ceil(BYTES_A_THREAD) as usize);
    thread::scope(|scope| {
        for _ in 1..thread::available_parallelism().map_or(1, usize::from).min(worthwhile) {
            // Without another thread, this one does it all.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    Ok(results.into_iter().filter_map(OnceLock::into_inner).collect())
}
