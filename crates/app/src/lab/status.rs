//! One job: what it was asked, and how far it has come.

use super::flags::Flags;
use crate::progress::ProgressSink;
use regent_rules::Fault;
use regent_study::analysis::Interim;
use regent_study::run::{Onlooker, Progress, SoFar};
use regent_study::setup::MeasuredSeats;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

const MOST_NOTES: usize = 20;
/// Estimates are made at most this often, and in at most a twentieth of the time.
const LEAST_PAUSE: Duration = Duration::from_millis(500);
const PAUSE_BY_COST: u32 = 20;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum JobKind {
    Simulate,
    Pace,
    Compare,
    Levels,
    Ladder,
    Leaders,
    Balance,
    Tune,
    Observe,
    /// Pace from real games.
    Advise,
    Calendar,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct JobRequest {
    /// The id of a ruleset that is open.
    pub rules: String,
    pub job: JobKind,
    /// For its run.
    #[serde(default)]
    pub name: Option<String>,
    #[serde(default)]
    pub flags: Flags,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    Waiting,
    Running,
    Done,
    Failed,
    Stopped,
    /// The server ended first.
    Interrupted,
}

/// What is kept of a job on the disk.
#[derive(Clone, Serialize, Deserialize)]
pub struct Record {
    pub id: usize,
    /// Also its folder's.
    pub name: String,
    pub request: JobRequest,
    pub rules_name: String,
    pub command: String,
    /// The games that it plays, or for a search the most that it may.
    pub most: Option<u64>,
    pub state: State,
    pub error: Option<String>,
}

#[derive(Default)]
struct Headway {
    played: usize,
    /// When the games began, and how many the folder held then.
    began: Option<(Instant, usize)>,
    batch: (String, u64, u64),
    estimates: Interim,
    next_estimate: Option<Instant>,
    notes: Vec<String>,
}

pub struct Job {
    record: Mutex<Record>,
    headway: Mutex<Headway>,
    is_stopping: AtomicBool,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Job {
    pub fn new(record: Record) -> Self {
        Self { record: Mutex::new(record), headway: Mutex::default(), is_stopping: AtomicBool::new(false) }
    }

    pub fn record(&self) -> MutexGuard<'_, Record> {
        locked(&self.record)
    }

    pub fn is_active(&self) -> bool {
        matches!(self.record().state, State::Waiting | State::Running)
    }

    pub fn ask_to_stop(&self) {
        self.is_stopping.store(true, Ordering::Relaxed);
    }

    pub fn document(&self) -> Value {
        let record = self.record().clone();
        let headway = locked(&self.headway);
        let (label, games, done) = &headway.batch;
        let left = record.most.map_or(games.saturating_sub(*done), |most| most.saturating_sub(headway.played as u64));
        let seconds_left = headway.began.filter(|&(_, kept)| headway.played > kept && record.state == State::Running);
        let seconds_left = seconds_left
            .map(|(began, kept)| began.elapsed().as_secs_f64() * left as f64 / (headway.played - kept) as f64);
        let may_end_early =
            matches!(record.request.job, JobKind::Pace | JobKind::Compare | JobKind::Ladder | JobKind::Tune);
        let mut document = json!(record);
        document["stopping"] = (record.state == State::Running && self.wants_to_stop()).into();
        document["played"] = headway.played.into();
        document["batch"] = json!({ "label": label, "games": games, "played": done });
        document["seconds_left"] = seconds_left.map(f64::ceil).into();
        document["may_end_early"] = may_end_early.into();
        document["estimates"] = json!(headway.estimates);
        document["notes"] = json!(headway.notes);
        document
    }
}

impl ProgressSink for Job {
    fn warnings(&self, faults: &[Fault]) {
        // Those of the files are on the mod's own page.
        faults.iter().filter(|fault| fault.topic.is_none()).for_each(|fault| self.note(&fault.to_string()));
    }

    fn note(&self, line: &str) {
        let notes = &mut locked(&self.headway).notes;
        notes.push(line.into());
        notes.drain(..notes.len().saturating_sub(MOST_NOTES));
    }

    fn games_advanced(&self, progress: Progress) {
        let batch = &mut locked(&self.headway).batch;
        match progress {
            Progress::Batch { label, games, kept } => *batch = (label.into(), games, kept),
            Progress::Game => batch.2 += 1,
            Progress::Round(_) => {}
        }
    }

    fn onlooker(&self) -> Option<&dyn Onlooker> {
        Some(self)
    }
}

impl Onlooker for Job {
    fn wants_to_stop(&self) -> bool {
        self.is_stopping.load(Ordering::Relaxed)
    }

    fn look(&self, so_far: SoFar) {
        let now = Instant::now();
        let mut headway = locked(&self.headway);
        // A job that simulates first has two runs, and each counts from its own start.
        if headway.began.is_none() || so_far.count() < headway.played {
            headway.began = Some((now, so_far.count()));
        }
        headway.played = so_far.count();
        if headway.next_estimate.is_some_and(|due| now < due) {
            return;
        }
        drop(headway);
        let who = self.record().request.flags.0.get("who").and_then(|who| MeasuredSeats::find(who.first()?).ok());
        let estimates = Interim::new(so_far, who.unwrap_or_default());
        let mut headway = locked(&self.headway);
        headway.next_estimate = Some(now + LEAST_PAUSE.max(PAUSE_BY_COST * now.elapsed()));
        if !estimates.rows.is_empty() {
            headway.estimates = estimates;
        }
    }
}
