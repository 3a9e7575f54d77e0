//! Runs the real program.

use super::assert_has;
use serde_json::Value;
use std::path::Path;
use std::process::{Command, Output};

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_regent"));
    command.args(arguments);
    command
}

/// The program in a shell that has run `preparation`, such as `ulimit`.
#[cfg(unix)]
pub fn command_after(preparation: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{preparation}; exec \"$0\" \"$@\""), env!("CARGO_BIN_EXE_regent")]);
    shell
}

pub fn regent(arguments: &[&str]) -> Run {
    regent_in(Path::new("."), arguments)
}

pub fn regent_in(folder: &Path, arguments: &[&str]) -> Run {
    command(arguments).current_dir(folder).output().expect("the program starts").into()
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
        Self { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Run {
    #[track_caller]
    pub fn text(self) -> String {
        assert_eq!(self.status, Some(0), "{}", self.err);
        self.out
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.text()).expect("standard output is one JSON document")
    }

    /// The answer whatever the status, as of a check that failed or a calibration that was not confirmed.
    #[track_caller]
    pub fn document(&self) -> Value {
        serde_json::from_str(&self.out).expect(&self.err)
    }

    /// Checks for the status of bad input, no answer, and a message with each of `parts`.
    #[track_caller]
    pub fn refuses(self, parts: &[&str]) {
        assert_eq!((self.status, self.out.as_str()), (Some(2), ""), "{}", self.err);
        assert_has(&self.err, parts);
    }
}
