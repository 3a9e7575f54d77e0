//! Hands batches to Dask through the Python module `regent_lab.cluster`, whose opening comment has the protocol.

use super::worker::{BatchSpec, WorkerReport, pack};
use crate::engine::batch::{Batch, Collector, LostGame};
use crate::record::GameRecord;
use regent_rules::{Fault, Source};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

const PYTHON_VARIABLE: &str = "REGENT_PYTHON";
const HOW_TO_INSTALL: &str = "install Regent's wheel with its extra \"cluster\", or name that Python in REGENT_PYTHON";
/// A task has several quick games, so that loading the rules is a small part of its time.
const MOST_QUICK_GAMES_A_TASK: usize = 8;

pub struct Cluster<'a> {
    address: String,
    bridge: Child,
    requests: Option<ChildStdin>,
    answers: BufReader<ChildStdout>,
    /// The hashes of the rules that the bridge has.
    sent: BTreeSet<String>,
    notify: Box<dyn Fn(&str) + Send + Sync + 'a>,
}

#[derive(Serialize)]
struct Request<'r> {
    #[serde(rename = "order")]
    spec: &'r BatchSpec,
    seeds: &'r BTreeSet<u64>,
    most_a_task: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Answer {
    Game(Box<GameRecord>),
    Lost { seed: u64, cause: String },
    Note(String),
    Error(String),
    Ready,
}

impl<'a> Cluster<'a> {
    /// `notify` is told what the user should know while waiting, such as that a worker was refused.
    pub fn connect(address: &str, notify: impl Fn(&str) + Send + Sync + 'a) -> Result<Self, Fault> {
        check(address)?;
        let python = python();
        let mut command = Command::new(&python);
        // With -P, no file in the mod's folder can stand in for a module.
        command.args(["-P", "-m", "regent_lab.cluster", address]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let unstarted = |error| Fault::new(format!("--cluster needs Python, and {}: {error}", python.display()));
        let mut bridge = command.spawn().map_err(|error| unstarted(error).hint(HOW_TO_INSTALL))?;
        let requests = bridge.stdin.take();
        let answers = BufReader::new(bridge.stdout.take().expect("it is piped"));
        let address = address.into();
        let sent = BTreeSet::new();
        let notify = Box::new(notify);
        let mut cluster = Self { address, bridge, requests, answers, sent, notify };
        cluster.next_report()?;
        Ok(cluster)
    }

    pub(super) fn play(
        &mut self,
        batch: Batch,
        source: impl FnOnce() -> Result<Source, Fault>,
        mut seeds: BTreeSet<u64>,
        keep: impl FnMut(GameRecord) -> Result<(), Fault>,
    ) -> Result<Vec<LostGame>, Fault> {
        if seeds.is_empty() {
            return Ok(Vec::new());
        }
        let spec = BatchSpec::new(batch)?;
        let rules = if self.sent.insert(spec.rules_hash.clone()) { pack(batch.setup, source)? } else { Vec::new() };
        let most_a_task = if spec.is_of_quick_games() { MOST_QUICK_GAMES_A_TASK } else { 1 };
        let request = serde_json::to_vec(&Request { spec: &spec, seeds: &seeds, most_a_task });
        let request = request.map_err(|error| self.fault(format!("the games cannot be sent: {error}")))?;
        // A failed write is ignored: if the Python process has ended, its last answer gives the reason.
        let _ = self.requests.as_mut().map(|pipe| pipe.write_all(&[&request[..], b"\n", &rules, b"\n"].concat()));
        let mut collector = Collector::new(keep);
        while let Some(report) = self.next_report()? {
            let (seed, game) = match report {
                WorkerReport::Game(game) if game.engine != spec.engine || game.rules_hash != spec.rules_hash => {
                    return Err(self.fault(format!("the game with seed {} is from another engine or rules", game.seed)));
                }
                WorkerReport::Game(game) => (game.seed, Ok(*game)),
                WorkerReport::Lost { seed, cause } => (seed, Err(Fault::new(cause))),
            };
            // Dask may run a task twice, so a second result for a seed is dropped.
            if seeds.remove(&seed) {
                collector.take(seed, game)?;
            }
        }
        match seeds.first() {
            Some(seed) => Err(self.fault(format!("no worker answered for the game with seed {seed}"))),
            None => Ok(collector.lost()),
        }
    }

    /// None once the bridge is ready for a request.
    fn next_report(&mut self) -> Result<Option<WorkerReport>, Fault> {
        loop {
            let mut line = String::new();
            if !matches!(self.answers.read_line(&mut line), Ok(1..)) {
                return Err(self.fault("the Python module regent_lab.cluster ended").hint(HOW_TO_INSTALL));
            }
            match serde_json::from_str(&line).map_err(|error| self.fault(format!("a damaged answer: {error}")))? {
                Answer::Game(game) => return Ok(Some(WorkerReport::Game(game))),
                Answer::Lost { seed, cause } => return Ok(Some(WorkerReport::Lost { seed, cause })),
                Answer::Note(note) => (self.notify)(&note),
                Answer::Error(cause) => {
                    return Err(self
                        .fault(cause)
                        .hint("a run keeps its finished games, and the same command resumes it"));
                }
                Answer::Ready => return Ok(None),
            }
        }
    }

    fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault::new(cause).in_file(&self.address, None)
    }
}

impl Drop for Cluster<'_> {
    fn drop(&mut self) {
        // The end of its input tells the bridge to withdraw its tasks and leave.
        self.requests = None;
        let _ = std::io::copy(&mut self.answers, &mut std::io::sink());
        let _ = self.bridge.wait();
    }
}

fn check(address: &str) -> Result<(), Fault> {
    let place = ["tcp://", "tls://"].iter().find_map(|scheme| address.strip_prefix(scheme));
    match place.and_then(|place| place.rsplit_once(':')) {
        Some((host, port)) if !host.is_empty() && port.parse::<u16>().is_ok() => Ok(()),
        _ => Err(Fault::new(format!("\"{address}\" is not a Dask scheduler's address"))
            .hint("write tcp://HOST:PORT or tls://HOST:PORT")),
    }
}

/// The one that is named, or that of the environment which this program was installed into, or the system's.
fn python() -> PathBuf {
    let name = if cfg!(windows) { "python.exe" } else { "python3" };
    let beside = || std::env::current_exe().ok().map(|own| own.with_file_name(name)).filter(|path| path.is_file());
    std::env::var_os(PYTHON_VARIABLE).map(PathBuf::from).or_else(beside).unwrap_or_else(|| name.into())
}
