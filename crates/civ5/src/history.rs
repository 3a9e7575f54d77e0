//! Which file and line wrote each value.

use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub file: u32,
    pub line: u32,
}

#[derive(Clone, Default)]
pub struct RowHistory {
    inserted: Option<Mark>,
    cells: BTreeMap<String, Mark>,
}

impl RowHistory {
    pub fn start(&mut self, mark: Mark) {
        *self = Self { inserted: Some(mark), cells: BTreeMap::new() };
    }

    pub fn write(&mut self, column: &str, mark: Mark) {
        self.cells.insert(column.to_lowercase(), mark);
    }
}

/// Rows go by their table, in lower case, and their key.
#[derive(Default)]
pub struct History {
    settled: BTreeMap<(String, String), RowHistory>,
    /// The rows of the file that is being run, which may yet be undone.
    pending: BTreeMap<(String, String), RowHistory>,
}

impl History {
    pub fn row(&mut self, table: &str, key: String) -> &mut RowHistory {
        let settled = &self.settled;
        self.pending
            .entry((table.to_lowercase(), key))
            .or_insert_with_key(|it| settled.get(it).cloned().unwrap_or_default())
    }

    pub fn settle(&mut self, is_kept: bool) {
        let pending = std::mem::take(&mut self.pending);
        self.settled.extend(pending.into_iter().filter(|_| is_kept));
    }

    pub fn of(&self, table: &str, key: &str, column: &str) -> Option<Mark> {
        let row = self.settled.get(&(table.to_lowercase(), key.into()))?;
        row.cells.get(&column.to_lowercase()).copied().or(row.inserted)
    }
}
