//! How a job reports while it runs.

use regent_rules::Fault;
use regent_study::experiment::Job;
use regent_study::run::{Onlooker, Progress};

/// Each method does nothing unless a front wants it to.
pub trait ProgressSink: Sync {
    fn warnings(&self, _faults: &[Fault]) {}

    /// Something that the user should know, even from a log.
    fn note(&self, _line: &str) {}

    /// Something that matters only to a person who is waiting.
    fn status(&self, _line: &str) {}

    /// `job` is `None` for games that belong to no run.
    fn games_started(&self, _job: Option<&Job>) {}

    fn games_advanced(&self, _progress: Progress) {}

    fn games_ended(&self) {}

    /// For a front that shows estimates as games end, or that may stop the job.
    fn onlooker(&self) -> Option<&dyn Onlooker> {
        None
    }
}

pub struct Silent;

impl ProgressSink for Silent {}
