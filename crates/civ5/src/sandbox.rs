//! The limits on a mod's SQL, and the hooks that see what it writes.

use crate::Stop;
use rusqlite::hooks::{Action, AuthAction, AuthContext, Authorization};
use rusqlite::limits::Limit;
use rusqlite::{Connection, Error, ErrorCode};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// For all the files of a ruleset together. Steps are the same on every machine; the clock catches the few slow ones.
const MOST_STEPS: u64 = 200_000_000;
const MOST_TIME: Duration = Duration::from_secs(120);
const STEPS_BETWEEN_CHECKS: u16 = 100;
const MOST_DATABASE: u64 = 128 << 20;
const MOST_MEMORY: u64 = 512 << 20;
const MOST_VALUE: i32 = 1 << 20;

#[derive(Default)]
pub struct Writes {
    /// The table, the row's id, and whether the row is new.
    pub rows: Vec<(String, i64, bool)>,
    /// The table and the column of each assignment.
    pub columns: Vec<(String, String)>,
}

#[derive(Default)]
struct Seen {
    writes: Writes,
    steps: u64,
    is_lifted: bool,
}

#[derive(Clone)]
pub struct Sandbox {
    seen: Arc<Mutex<Seen>>,
    deadline: Instant,
}

impl Sandbox {
    pub fn around(connection: &mut Connection, watched: &[&str]) -> rusqlite::Result<Self> {
        let page: u32 = connection.query_row("PRAGMA page_size", [], |row| row.get(0))?;
        let pages = MOST_DATABASE / u64::from(page.max(1));
        connection.execute_batch(&format!(
            "PRAGMA temp_store = MEMORY; PRAGMA foreign_keys = OFF; PRAGMA legacy_alter_table = ON;
             PRAGMA hard_heap_limit = {MOST_MEMORY}; PRAGMA max_page_count = {pages}; PRAGMA temp.max_page_count = {pages};"
        ))?;
        connection.set_limit(Limit::SQLITE_LIMIT_ATTACHED, 0)?;
        connection.set_limit(Limit::SQLITE_LIMIT_LENGTH, MOST_VALUE)?;

        let sandbox = Self { seen: Arc::default(), deadline: Instant::now() + MOST_TIME };
        let watched: Vec<String> = watched.iter().map(|&table| table.into()).collect();
        let counter = sandbox.clone();
        let judge = sandbox.clone();
        let witness = sandbox.clone();
        connection.progress_handler(STEPS_BETWEEN_CHECKS.into(), Some(move || counter.spend(STEPS_BETWEEN_CHECKS)))?;
        connection.authorizer(Some(move |context: AuthContext| judge.judge(context.action)))?;
        connection.update_hook(Some(move |action, database: &str, table: &str, rowid| {
            // A name that ends in an underscore stands for all that begin with it.
            let start = |name: &str| if name.ends_with('_') { table.get(..name.len()).unwrap_or(table) } else { table };
            let is_watched = database == "main" && watched.iter().any(|it| it.eq_ignore_ascii_case(start(it)));
            if is_watched && action != Action::SQLITE_DELETE {
                witness.seen().writes.rows.push((table.into(), rowid, action == Action::SQLITE_INSERT));
            }
        }))?;
        Ok(sandbox)
    }

    fn seen(&self) -> MutexGuard<'_, Seen> {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether the budget is now spent.
    pub fn spend(&self, steps: u16) -> bool {
        let mut seen = self.seen();
        seen.steps += u64::from(steps);
        seen.steps > MOST_STEPS || Instant::now() > self.deadline
    }

    fn judge(&self, action: AuthAction) -> Authorization {
        match action {
            AuthAction::Attach { .. } | AuthAction::Unknown { code: rusqlite::ffi::SQLITE_ATTACH, .. } => {
                Authorization::Deny
            }
            AuthAction::Function { function_name } if function_name.eq_ignore_ascii_case("load_extension") => {
                Authorization::Deny
            }
            // A pragma could lift the limits, and none changes a value.
            AuthAction::Pragma { pragma_name, .. } if pragma_name != "table_info" && !self.seen().is_lifted => {
                Authorization::Ignore
            }
            AuthAction::Update { table_name, column_name } => {
                self.seen().writes.columns.push((table_name.into(), column_name.into()));
                Authorization::Allow
            }
            _ => Authorization::Allow,
        }
    }

    /// Runs a pragma of Regent's own.
    pub fn lifted<T>(&self, run: impl FnOnce() -> T) -> T {
        self.seen().is_lifted = true;
        let result = run();
        self.seen().is_lifted = false;
        result
    }

    pub fn take_writes(&self) -> Writes {
        let mut writes = std::mem::take(&mut self.seen().writes);
        writes.rows.sort_by(|a, b| (&a.0, a.1, b.2).cmp(&(&b.0, b.1, a.2)));
        writes.rows.dedup();
        writes
    }

    pub fn overrun(line: Option<u32>) -> Stop {
        let seconds = MOST_TIME.as_secs();
        let cause = format!("the SQL is over the limit of {MOST_STEPS} steps or {seconds} seconds for one ruleset");
        Stop { line, cause, is_breach: true }
    }

    pub fn stop(&self, error: &Error, line: Option<u32>) -> Stop {
        let (code, message) = match error {
            Error::SqlInputError { error, msg, .. } => (Some(error.code), msg.clone()),
            other => (other.sqlite_error_code(), other.to_string()),
        };
        let breach = match code {
            Some(ErrorCode::OperationInterrupted) => return Self::overrun(line),
            Some(ErrorCode::DiskFull) => format!("the database is over the limit of {} MiB", MOST_DATABASE >> 20),
            Some(ErrorCode::OutOfMemory) => format!("the SQL is over the limit of {} MiB of memory", MOST_MEMORY >> 20),
            Some(ErrorCode::TooBig) => format!("a value is over the limit of {} MiB", MOST_VALUE >> 20),
            _ if code == Some(ErrorCode::AuthorizationForStatementDenied) || message.starts_with("not authorized") => {
                "a mod's SQL may touch no file, so ATTACH, VACUUM and load_extension are refused".into()
            }
            _ => return Stop { line, cause: message, is_breach: false },
        };
        Stop { line, cause: breach, is_breach: true }
    }
}
