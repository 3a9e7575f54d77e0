//! The lab's state, which its other modules work on.

use super::queue::Queue;
use super::settings::Settings;
use crate::batch::Reports;
use crate::live::Rulesets;
use std::path::PathBuf;
use std::sync::Arc;

pub struct Lab {
    pub rulesets: Rulesets,
    pub(super) settings: Settings,
    pub(super) reports: Reports,
    /// Beside the opened mods, the one folder that it writes to.
    pub(super) out: PathBuf,
    /// Each is a run's folder, or holds some.
    pub runs: Vec<PathBuf>,
    pub(super) queue: Arc<Queue>,
}

impl Lab {
    pub fn new(rulesets: Rulesets, settings: Settings, reports: Reports, mut runs: Vec<PathBuf>, out: PathBuf) -> Self {
        runs.push(out.clone());
        Self { rulesets, settings, reports, runs, queue: Queue::open(&out), out }
    }

    /// Whether a job is running or waiting.
    pub fn is_busy(&self) -> bool {
        self.queue.all().iter().any(|job| job.is_active())
    }
}
