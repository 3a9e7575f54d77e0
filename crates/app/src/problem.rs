//! Why a job gave no answer.

use regent_game::Refusal;
use regent_rules::Fault;
use serde_json::Value;

pub type Answer<T = Value> = Result<T, Problem>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProblemKind {
    BadInput,
    NotFound,
    /// The request is well formed, but the rules or the state of the game do not allow it.
    Refused,
    Crashed,
}

#[derive(Clone, Debug)]
pub struct Problem {
    pub kind: ProblemKind,
    pub faults: Vec<Fault>,
}

impl Problem {
    fn new(kind: ProblemKind, cause: impl Into<String>) -> Self {
        Self { kind, faults: vec![Fault::new(cause.into())] }
    }

    pub fn bad(cause: impl Into<String>) -> Self {
        Self::new(ProblemKind::BadInput, cause)
    }

    pub fn missing(what: &str) -> Self {
        Self::new(ProblemKind::NotFound, format!("there is no such {what}"))
    }

    pub fn refused(cause: impl Into<String>) -> Self {
        Self::new(ProblemKind::Refused, cause)
    }

    /// What to do next, for each fault that does not say so itself.
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        let hint = hint.into();
        self.faults.iter_mut().filter(|fault| fault.hint.is_none()).for_each(|fault| fault.hint = Some(hint.clone()));
        self
    }

    pub fn crashed() -> Self {
        Self::new(ProblemKind::Crashed, "Regent failed on this request; a game resumes from its last save")
    }
}

impl From<Vec<Fault>> for Problem {
    fn from(faults: Vec<Fault>) -> Self {
        Self { kind: ProblemKind::BadInput, faults }
    }
}

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Self {
        vec![fault].into()
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Self::refused(refusal.0)
    }
}

impl From<serde_json::Error> for Problem {
    fn from(error: serde_json::Error) -> Self {
        Self::bad(format!("the request cannot be read: {error}"))
    }
}
