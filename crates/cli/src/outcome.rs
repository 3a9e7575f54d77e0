//! How a command ends.

use regent_rules::Fault;

pub const BAD_INPUT: u8 = 2;

pub type Outcome = Result<Verdict, Failure>;

/// The end of a command that ran.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Done,
    /// A target was missed or a check failed.
    Missed,
}

impl Verdict {
    pub const fn status(self) -> u8 {
        match self {
            Self::Done => 0,
            Self::Missed => 1,
        }
    }
}

/// Why a command could not run. `?` makes one from a fault or from several.
#[derive(Debug)]
pub struct Failure {
    pub faults: Vec<Fault>,
    pub status: u8,
}

impl Failure {
    /// The games were absurd, and the command has said so.
    pub const NO_FORECAST: Self = Self { faults: Vec::new(), status: Verdict::Missed.status() };
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self { faults: vec![fault], status: BAD_INPUT }
    }
}

impl From<Vec<Fault>> for Failure {
    fn from(faults: Vec<Fault>) -> Self {
        Self { faults, status: BAD_INPUT }
    }
}
