//! The library's one error.

use regent_app::problem::Problem;
use regent_rules::{Fault, Place};
use std::fmt;

/// Bad input, or a command that the game refuses. It prints a line for each fault, with its file, line and cause.
#[derive(Clone, Debug)]
pub struct Error {
    faults: Vec<Fault>,
}

impl Error {
    /// The file of the first fault, if it lies in one.
    pub fn file(&self) -> Option<&str> {
        self.place().map(|place| place.file.as_str())
    }

    /// The line of the first fault, counted from 1.
    pub fn line(&self) -> Option<u32> {
        self.place()?.line
    }

    /// A fault in a value that was passed in has a flag's name for its place.
    fn place(&self) -> Option<&Place> {
        self.faults.first()?.place.as_ref().filter(|place| !place.file.starts_with("--"))
    }

    // Not `From`, which would put the internal types into the public interface.
    pub(super) fn new(problem: impl Into<Problem>) -> Self {
        Self { faults: problem.into().faults }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.faults.iter().map(Fault::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Error {}

/// The form that the command line prints, whose keys are documented and stable.
pub fn document(answer: &impl serde::Serialize) -> Result<serde_json::Value, Error> {
    serde_json::to_value(answer).map_err(|error| Error::new(regent_rules::Fault::new(error.to_string())))
}
