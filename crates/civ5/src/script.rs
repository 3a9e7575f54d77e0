//! SQL files.

use crate::sandbox::Sandbox;
use crate::{Database, Mark, Stop};
use rusqlite::Batch;
use rusqlite::fallible_iterator::FallibleIterator;

impl Database {
    /// Runs statements up to the first that fails, and keeps what ran.
    pub fn run_script(&mut self, file: u32, script: &str) -> Result<(), Stop> {
        // Without the final NUL, SQLite would copy the rest of the script for each statement.
        let script = script.replace('\0', " ") + "\0";
        let mut rest = script.as_str();
        let mut line = 1;
        let outcome = loop {
            let statement = without_comments(rest);
            line += lines_in(&rest[..rest.len() - statement.len()]);
            if self.sandbox.spend(1) {
                break Err(Sandbox::overrun(Some(line)));
            }
            let ran = self.run_first(statement);
            self.schemas.retain(|_, _| !changes_tables(statement));
            match ran {
                Ok(None) => break Ok(()),
                Ok(Some(length)) => {
                    self.credit(Mark { file, line }, &[]);
                    let (done, after) = statement.split_at_checked(length).unwrap_or((statement, ""));
                    rest = after;
                    line += lines_in(done);
                }
                Err(error) => break Err(self.sandbox.stop(&error, Some(line))),
            }
        };
        self.sandbox.take_writes();
        self.history.settle(true);
        self.schemas.clear();
        outcome
    }

    /// Gives the statement's length, if there is one.
    fn run_first(&self, script: &str) -> rusqlite::Result<Option<usize>> {
        let Some(mut statement) = Batch::new(&self.connection, script).next()? else { return Ok(None) };
        // With a parameter, the expanded text would not be the script's.
        if statement.parameter_count() > 0 {
            return Err(rusqlite::Error::InvalidParameterCount(0, statement.parameter_count()));
        }
        let too_long = || rusqlite::Error::SqliteFailure(rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_TOOBIG), None);
        let length = statement.expanded_sql().ok_or_else(too_long)?.len();
        let mut rows = statement.raw_query();
        while rows.next()?.is_some() {}
        Ok(Some(length))
    }
}

fn changes_tables(statement: &str) -> bool {
    let verb = statement.split(|letter: char| !letter.is_ascii_alphabetic()).next().unwrap_or_default();
    !["INSERT", "UPDATE", "DELETE"].iter().any(|plain| verb.eq_ignore_ascii_case(plain))
}

fn lines_in(text: &str) -> u32 {
    text.matches('\n').count() as u32
}

/// The text from its first statement on.
fn without_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|letter: char| letter.is_ascii_whitespace() || letter == ';');
        let end = match text.as_bytes() {
            [b'-', b'-', ..] => "\n",
            [b'/', b'*', ..] => "*/",
            [0] => return "",
            _ => return text,
        };
        text = text[2..].split_once(end).map_or("", |(_, after)| after);
    }
}
