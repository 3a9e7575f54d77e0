//! All that a command prints. `println!` panics when its reader has gone, so nothing else writes to the terminal.

use crate::progress_bar::ProgressDisplay;
use crate::text::diagnostic;
use regent_app::progress::ProgressSink;
use regent_rules::Fault;
use regent_study::experiment::Job;
use regent_study::run::Progress;
use regent_study::text::terminal::{printable, steers_the_terminal};
use serde::Serialize;
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// More faults than these mostly share one cause.
const MOST_SHOWN: usize = 20;

pub struct Console {
    pub json: bool,
    bar: Mutex<Option<ProgressDisplay>>,
}

impl Console {
    pub fn new(json: bool) -> Self {
        Self { json, bar: Mutex::default() }
    }

    fn bar(&self) -> MutexGuard<'_, Option<ProgressDisplay>> {
        self.bar.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Prints a command's one answer on standard output: `document` under `--json`, and otherwise `text`.
    pub fn answer(&self, document: &impl Serialize, text: impl FnOnce() -> String) -> Result<(), Fault> {
        let unwritten = |error: &dyn Display| {
            Fault::new(format!("the answer could not be written: {error}"))
                .hint("send it to a file on a disk that has room")
        };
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

    pub fn errors(&self, faults: &[Fault]) {
        self.faults("error", faults);
    }

    fn faults(&self, severity: &str, faults: &[Fault]) {
        for fault in faults.iter().take(MOST_SHOWN) {
            self.note(&diagnostic::render(severity, fault));
        }
        if faults.len() > MOST_SHOWN {
            self.note(&format!("... and {} more, of {} {severity}s", faults.len() - MOST_SHOWN, faults.len()));
        }
    }
}

/// Everything but the answer goes to standard error.
impl ProgressSink for Console {
    fn warnings(&self, faults: &[Fault]) {
        self.faults("warning", faults);
    }

    fn note(&self, line: &str) {
        // A failure to write there has nowhere to be reported.
        let _ = writeln!(io::stderr().lock(), "{}", inert_text(line));
    }

    fn status(&self, line: &str) {
        if io::IsTerminal::is_terminal(&io::stderr()) {
            self.note(line);
        }
    }

    fn games_started(&self, job: Option<&Job>) {
        *self.bar() = Some(ProgressDisplay::new(job));
    }

    fn games_advanced(&self, progress: Progress) {
        if let Some(bar) = &*self.bar() {
            bar.show(progress, |line| self.status(line));
        }
    }

    fn games_ended(&self) {
        if let Some(bar) = self.bar().take() {
            bar.clear();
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
