//! Why a request was not answered.

use axum::http::StatusCode;
use regent_game::Refusal;
use regent_rules::Fault;
use serde_json::{Value, json};

pub type Answer<T = Value> = Result<T, Problem>;

#[derive(Clone, Debug)]
pub struct Problem {
    pub status: StatusCode,
    pub faults: Vec<Fault>,
}

impl Problem {
    pub fn new(status: StatusCode, cause: impl Into<String>) -> Self {
        Self { status, faults: vec![Fault::new(cause.into())] }
    }

    pub fn bad(cause: impl Into<String>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, cause)
    }

    pub fn missing(what: &str) -> Self {
        Self::new(StatusCode::NOT_FOUND, format!("there is no such {what}"))
    }

    /// The request is well formed, and the rules or the moment do not allow it.
    pub fn refused(cause: impl Into<String>) -> Self {
        Self::new(StatusCode::CONFLICT, cause)
    }

    pub fn crashed() -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "Regent failed on this request; a game resumes from its last save")
    }

    pub fn document(&self) -> Value {
        json!({ "error": self.faults.first().map(Fault::to_string), "faults": self.faults })
    }
}

impl From<Vec<Fault>> for Problem {
    fn from(faults: Vec<Fault>) -> Self {
        Self { status: StatusCode::BAD_REQUEST, faults }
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
