//! All that a command prints. `println!` panics when its reader has gone, so nothing else writes to the terminal.

use crate::diagnostic::{self, printable, steers_the_terminal};
use regent_rules::Fault;
use serde::Serialize;
use serde_json::Value;
use std::cell::RefCell;
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

/// More faults than these mostly share one cause.
const MOST_SHOWN: usize = 20;

#[derive(Clone, Copy, Debug)]
pub struct Console {
    pub json: bool,
}

thread_local!(static CAPTURED: RefCell<Option<Value>> = const { RefCell::new(None) });

impl Console {
    /// Runs a command in silence, and returns its JSON document too.
    pub fn capture<T>(run: impl FnOnce(Self) -> T) -> (T, Value) {
        CAPTURED.set(Some(Value::Null));
        (run(Self { json: true }), CAPTURED.take().unwrap_or_default())
    }

    fn is_captured() -> bool {
        CAPTURED.with_borrow(Option::is_some)
    }

    /// Prints a command's one answer on standard output: `document` under `--json`, and otherwise `text`.
    pub fn answer(self, document: &impl Serialize, text: impl FnOnce() -> String) -> Result<(), Fault> {
        let unwritten = |error: &dyn Display| Fault::new(format!("the answer could not be written: {error}"));
        if Self::is_captured() {
            CAPTURED.set(Some(serde_json::to_value(document).map_err(|e| unwritten(&e))?));
            return Ok(());
        }
        let answer = match self.json {
            true => inert_json(&serde_json::to_string_pretty(document).map_err(|e| unwritten(&e))?),
            false => inert_text(&text()),
        };
        let mut out = io::stdout().lock();
        match writeln!(out, "{}", answer.trim_end()).and_then(|()| out.flush()) {
            // A reader such as `head` has taken what it wanted.
            Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(unwritten(&error)),
            _ => Ok(()),
        }
    }

    /// Prints a line of progress or advice on standard error.
    pub fn note(self, line: impl Display) {
        if Self::is_captured() {
            return;
        }
        // A failure to write there has nowhere to be reported.
        let _ = writeln!(io::stderr().lock(), "{}", inert_text(&line.to_string()));
    }

    /// The same for a line that only a person who is waiting needs, so that a pipe or a log stays quiet.
    pub fn progress(self, line: impl Display) {
        if io::IsTerminal::is_terminal(&io::stderr()) {
            self.note(line);
        }
    }

    pub fn warnings(self, faults: &[Fault]) {
        self.faults("warning", faults);
    }

    pub fn errors(self, faults: &[Fault]) {
        self.faults("error", faults);
    }

    fn faults(self, severity: &str, faults: &[Fault]) {
        for fault in faults.iter().take(MOST_SHOWN) {
            self.note(diagnostic::render(severity, fault));
        }
        if faults.len() > MOST_SHOWN {
            self.note(format_args!("... and {} more, of {} {severity}s", faults.len() - MOST_SHOWN, faults.len()));
        }
    }
}

/// Any line may hold a name from a mod.
fn inert_text(text: &str) -> String {
    text.split('\n').map(printable).collect::<Vec<_>>().join("\n")
}

/// The same document. JSON itself escapes only the control characters below the space.
fn inert_json(document: &str) -> String {
    let mut inert = String::with_capacity(document.len());
    for letter in document.chars() {
        if letter > ' ' && steers_the_terminal(letter) {
            inert += &format!("\\u{:04x}", u32::from(letter));
        } else {
            inert.push(letter);
        }
    }
    inert
}
