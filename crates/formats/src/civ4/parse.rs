//! Reads and parses many files at once.

use super::search::Wanted;
use super::xml;
use crate::text::{Text, read_bytes};
use regent_rules::Fault;
use regent_rules::source::Node;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread;

const MOST_FILES: usize = 20_000;
const MOST_BYTES: u64 = 512 << 20;
/// More threads gain little, and each holds one file's whole tree.
const MOST_THREADS: usize = 4;

pub struct Parsed {
    pub bytes: Arc<[u8]>,
    pub records: Vec<Node>,
}

pub fn one(wanted: &Wanted, file: usize) -> Result<Parsed, Fault> {
    let path = &wanted.entry.path;
    let bytes = read_bytes(path)?;
    let records = xml::records(&Text::decode(&bytes), file as u32, wanted.table.element);
    Ok(Parsed { bytes, records: records.map_err(|broken| broken.in_file(path))? })
}

/// The files in their order, numbered from `first`. Of several faults, that of the earliest file is given.
pub fn all(files: &[Wanted], first: usize) -> Result<Vec<Parsed>, Fault> {
    check_limits(files)?;
    let results: Vec<OnceLock<_>> = files.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let work = || {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(wanted) = files.get(index) else { break };
            results[index].get_or_init(|| one(wanted, first + index));
        }
    };
    thread::scope(|scope| {
        for _ in 1..thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS) {
            // Without another thread, this one does it all.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}

fn check_limits(files: &[Wanted]) -> Result<(), Fault> {
    let mut bytes = 0;
    for (index, wanted) in files.iter().enumerate() {
        bytes += wanted.entry.path.metadata().map_or(0, |file| file.len());
        let limit = if index >= MOST_FILES {
            format!("{MOST_FILES} files")
        } else if bytes > MOST_BYTES {
            format!("{} MiB", MOST_BYTES >> 20)
        } else {
            continue;
        };
        let cause = format!("with this file the rules are over the limit of {limit} in all");
        return Err(Fault::new(cause).in_file(wanted.entry.path.display(), None));
    }
    Ok(())
}
