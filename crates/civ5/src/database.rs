//! The database, in memory.

use super::history::{History, Mark};
use super::quoting::quoted;
use super::sandbox::Sandbox;
use super::stop::Stop;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, MAIN_DB};

/// Tables that the game keeps elsewhere, and that mods write to all the same.
pub(super) const LANGUAGES: [&str; 10] =
    ["en_US", "DE_DE", "ES_ES", "FR_FR", "IT_IT", "JA_JP", "KO_KR", "PL_PL", "RU_RU", "ZH_HANT_HK"];

pub(super) const UNIT_SOUNDS: &str =
    "CREATE TABLE IF NOT EXISTS UnitGameplay2DScripts(UnitType, SelectionSound, FirstSelectionSound)";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub column: String,
    pub text: String,
    /// What wrote it last, if that is known.
    pub mark: Option<Mark>,
}

pub struct Database {
    pub(super) connection: Connection,
    pub(super) sandbox: Sandbox,
    pub(super) history: History,
    /// The tables' columns and types as last looked up. Any SQL may change them.
    pub(super) schemas: std::collections::BTreeMap<String, Vec<(String, String)>>,
}

#[derive(Clone, Debug)]
pub struct Value {
    pub column: String,
    pub text: String,
    pub line: u32,
}

impl Database {
    /// The origin of each value is kept for the `watched` tables.
    pub fn empty(watched: &[&str]) -> Result<Self, String> {
        Connection::open_in_memory().and_then(|connection| Self::over(connection, watched)).map_err(|it| it.to_string())
    }

    /// A copy in memory of a database file.
    pub fn copy_of(file: &[u8], watched: &[&str]) -> Result<Self, String> {
        let bytes = whole_pages(file)?;
        let open = || {
            let mut connection = Connection::open_in_memory()?;
            connection.deserialize_read_exact(MAIN_DB, &bytes[..], bytes.len(), false)?;
            let database = Self::over(connection, watched)?;
            let verdict: String = database
                .sandbox
                .lifted(|| database.connection.query_row("PRAGMA quick_check(1)", [], |it| it.get(0)))?;
            Ok::<_, rusqlite::Error>((database, verdict))
        };
        match open() {
            Ok((database, verdict)) if verdict == "ok" => Ok(database),
            Ok((_, verdict)) => Err(format!("is a damaged database: {}", verdict.lines().last().unwrap_or_default())),
            Err(error) => Err(format!("is a damaged database: {error}")),
        }
    }

    pub(super) fn over(mut connection: Connection, watched: &[&str]) -> rusqlite::Result<Self> {
        let sandbox = Sandbox::around(&mut connection, watched)?;
        for language in LANGUAGES {
            connection
                .execute_batch(&format!("CREATE TEMP TABLE Language_{language}(ID, Tag, Text, Gender, Plurality)"))?;
        }
        connection.execute_batch(UNIT_SOUNDS)?;
        Ok(Self { connection, sandbox, history: History::default(), schemas: Default::default() })
    }

    /// A table's rows in the order of their `ID`, without their null cells. A missing table has none.
    pub fn rows(&mut self, table: &str) -> Result<Vec<Vec<Cell>>, Stop> {
        let columns = self.columns(table);
        if columns.is_empty() {
            return Ok(Vec::new());
        }
        let order = if columns.iter().any(|(name, _)| name.eq_ignore_ascii_case("ID")) { "ID, rowid" } else { "rowid" };
        let read = || {
            let mut query =
                self.connection.prepare(&format!("SELECT *, rowid FROM {} ORDER BY {order}", quoted(table)))?;
            let names: Vec<String> = query.column_names().map(String::from).collect();
            let last = names.len() - 1;
            let rows = query.query_map([], |row| {
                let texts = (0..last).map(|index| row.get_ref(index).map(text)).collect::<Result<Vec<_>, _>>()?;
                let cells = names.iter().zip(texts).filter_map(|(column, text)| Some((column, text?)));
                let cells: Vec<(&String, String)> = cells.collect();
                let kind = cells.iter().find(|(column, _)| column.eq_ignore_ascii_case("Type"));
                let key = kind.map_or(row.get::<_, i64>(last)?.to_string(), |(_, kind)| kind.clone());
                let cell = |(column, text): (&String, String)| Cell {
                    mark: self.history.of(table, &key, column),
                    column: column.clone(),
                    text,
                };
                Ok(cells.into_iter().map(cell).collect())
            })?;
            rows.collect::<rusqlite::Result<Vec<_>>>()
        };
        read().map_err(|error| self.sandbox.stop(&error, None))
    }

    /// Each column's name and declared type.
    pub(super) fn columns(&mut self, table: &str) -> Vec<(String, String)> {
        let look_up = || {
            let mut query = self.connection.prepare("SELECT name, type FROM pragma_table_info(?)")?;
            query.query_map([table], |row| Ok((row.get(0)?, row.get(1)?)))?.collect::<rusqlite::Result<Vec<_>>>()
        };
        self.schemas.entry(table.to_lowercase()).or_insert_with(|| look_up().unwrap_or_default()).clone()
    }

    pub fn has_table(&mut self, table: &str) -> bool {
        !self.columns(table).is_empty()
    }

    pub fn has_rows(&mut self, table: &str) -> bool {
        self.connection.query_row(&format!("SELECT 1 FROM {} LIMIT 1", quoted(table)), [], |_| Ok(())).is_ok()
    }

    /// Their names, in the order in which they were made.
    pub fn tables(&self) -> Vec<String> {
        let look_up = || {
            let mut query =
                self.connection.prepare("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid")?;
            query.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<Vec<_>>>()
        };
        look_up().unwrap_or_default()
    }

    /// Each column that has a default, with that as the schema writes it.
    pub fn defaults(&self, table: &str) -> Vec<(String, String)> {
        let look_up = || {
            let mut query = self
                .connection
                .prepare("SELECT name, dflt_value FROM pragma_table_info(?) WHERE dflt_value NOT NULL")?;
            query.query_map([table], |row| Ok((row.get(0)?, row.get(1)?)))?.collect::<rusqlite::Result<Vec<_>>>()
        };
        look_up().unwrap_or_default()
    }

    /// Credits what has been written since the last call to `mark`, or a column among `values` to its own line.
    pub(super) fn credit(&mut self, mark: Mark, values: &[Value]) {
        let writes = self.sandbox.take_writes();
        for (table, rowid, is_new) in &writes.rows {
            let query = format!("SELECT {0}.Type FROM {0} WHERE rowid = ?", quoted(table));
            let has_type = self.columns(table).iter().any(|(name, _)| name.eq_ignore_ascii_case("Type"));
            // Mods renumber their rows, so a row goes by its type where it has one.
            let kind = has_type.then(|| self.connection.query_row(&query, [rowid], |row| row.get(0)).ok()).flatten();
            let row = self.history.row(table, kind.unwrap_or_else(|| rowid.to_string()));
            if *is_new {
                row.start(mark);
            }
            for (_, column) in writes.columns.iter().filter(|(of, _)| of == table && !is_new) {
                row.write(column, mark);
            }
            values.iter().for_each(|value| row.write(&value.column, Mark { line: value.line, ..mark }));
        }
    }
}

pub(super) fn text(value: ValueRef) -> Option<String> {
    match value {
        ValueRef::Integer(number) => Some(number.to_string()),
        ValueRef::Real(number) => Some(number.to_string()),
        ValueRef::Text(bytes) => Some(String::from_utf8_lossy(bytes).into_owned()),
        ValueRef::Null | ValueRef::Blob(_) => None,
    }
}

/// A database file's bytes, if it has all the pages that its header counts.
pub(super) fn whole_pages(file: &[u8]) -> Result<Vec<u8>, String> {
    const MAGIC: &[u8] = b"SQLite format 3\0";
    const HEADER: usize = 100;
    if !file.starts_with(MAGIC) {
        return Err(
            if MAGIC.starts_with(file) { "is cut off before its header" } else { "is no SQLite database" }.into()
        );
    }
    let Some(header) = file.get(..HEADER) else { return Err("is cut off in its header".into()) };
    let number = |from: usize, to: usize| header[from..to].iter().fold(0_u64, |sum, &byte| sum << 8 | u64::from(byte));
    let page = if number(16, 18) == 1 { 1 << 16 } else { number(16, 18) };
    let is_count_kept = number(24, 28) == number(92, 96);
    let whole = if is_count_kept { page * number(28, 32) } else { (file.len() as u64).next_multiple_of(page.max(1)) };
    if (file.len() as u64) < whole {
        return Err(format!("is cut off: it has {} of its {whole} bytes", file.len()));
    }
    let mut bytes = file.to_vec();
    // A copy in memory can have no write-ahead log.
    bytes[18..20].fill(1);
    Ok(bytes)
}
