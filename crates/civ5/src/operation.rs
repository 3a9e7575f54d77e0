//! What the game's XML files do to the database.

use crate::sandbox::Sandbox;
use crate::{Database, Mark, Stop, Value, literal, quoted};
use rusqlite::{ErrorCode, params_from_iter};

const REFERENCES: &str = "temp.regent_references";

#[derive(Clone, Debug, Default)]
pub struct Column {
    pub name: String,
    pub kind: String,
    pub default: Option<String>,
    pub is_key: bool,
    pub counts_up: bool,
    pub is_required: bool,
    pub is_unique: bool,
    /// `Table(Column)`.
    pub reference: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Verb {
    Create(Vec<Column>),
    Insert(Vec<Value>),
    Replace(Vec<Value>),
    InsertUnlessThere(Vec<Value>),
    Update {
        set: Vec<Value>,
        wherever: Vec<Value>,
    },
    Delete(Vec<Value>),
    /// Deletes the rows of other tables whose reference to this column leads nowhere.
    DeleteMissingReferences(String),
    /// Adds the table and those of these columns that are missing.
    Provide(Vec<String>),
}

#[derive(Clone, Debug)]
pub struct Operation {
    pub table: String,
    pub verb: Verb,
    pub line: u32,
}

impl Database {
    /// Applies all the operations or, if one fails, none.
    pub fn apply<'o>(&mut self, file: u32, operations: impl IntoIterator<Item = &'o Operation>) -> Result<(), Stop> {
        let begin = format!("CREATE TABLE IF NOT EXISTS {REFERENCES}(holder, field, target); SAVEPOINT regent_file");
        self.connection.execute_batch(&begin).map_err(|error| self.sandbox.stop(&error, None))?;
        let outcome = operations.into_iter().try_for_each(|operation| {
            if self.sandbox.spend(1) {
                return Err(Sandbox::overrun(Some(operation.line)));
            }
            let written = self.perform(operation).map_err(|error| self.sandbox.stop(&error, Some(operation.line)))?;
            self.credit(Mark { file, line: operation.line }, written);
            Ok(())
        });
        let end = if outcome.is_ok() { "RELEASE regent_file" } else { "ROLLBACK TO regent_file; RELEASE regent_file" };
        let ended = self.connection.execute_batch(end).map_err(|error| self.sandbox.stop(&error, None));
        self.sandbox.take_writes();
        self.history.settle(outcome.is_ok());
        self.schemas.retain(|_, _| outcome.is_ok());
        outcome.and(ended)
    }

    /// Gives the values that it wrote.
    fn perform<'o>(&mut self, Operation { table, verb, .. }: &'o Operation) -> rusqlite::Result<&'o [Value]> {
        match verb {
            Verb::Create(columns) => self.create(table, columns)?,
            Verb::Provide(columns) => self.provide(table, columns)?,
            Verb::DeleteMissingReferences(column) => self.delete_missing_references(table, column)?,
            Verb::Insert(values) => return self.insert("INSERT", table, values).map(|()| &values[..]),
            Verb::Replace(values) => return self.insert("REPLACE", table, values).map(|()| &values[..]),
            Verb::InsertUnlessThere(values) => match self.insert("INSERT", table, values) {
                Err(error) if error.sqlite_error_code() == Some(ErrorCode::ConstraintViolation) => {}
                inserted => return inserted.map(|()| &values[..]),
            },
            Verb::Update { set, .. } if set.is_empty() => {}
            Verb::Update { set, wherever } => {
                let assignments = each(set, " = ?").join(", ");
                let sql = format!("UPDATE {} SET {assignments} WHERE {}", quoted(table), all_equal(wherever));
                self.execute(&sql, table, set.iter().chain(wherever))?;
                return Ok(set);
            }
            Verb::Delete(wherever) => {
                self.execute(&format!("DELETE FROM {} WHERE {}", quoted(table), all_equal(wherever)), table, wherever)?;
            }
        }
        Ok(&[])
    }

    fn insert(&mut self, verb: &str, table: &str, values: &[Value]) -> rusqlite::Result<()> {
        let body = match values.len() {
            0 => "DEFAULT VALUES".into(),
            count => format!("({}) VALUES ({})", each(values, "").join(", "), vec!["?"; count].join(", ")),
        };
        self.execute(&format!("{verb} INTO {} {body}", quoted(table)), table, values)
    }

    fn execute<'v>(
        &mut self,
        sql: &str,
        table: &str,
        values: impl IntoIterator<Item = &'v Value>,
    ) -> rusqlite::Result<()> {
        let columns = self.columns(table);
        let bound = values.into_iter().map(|value| {
            let column = columns.iter().find(|(name, _)| name.eq_ignore_ascii_case(&value.column));
            stored(&value.text, column.map_or("", |(_, kind)| kind))
        });
        self.connection.execute(sql, params_from_iter(bound)).map(drop)
    }

    fn create(&mut self, table: &str, columns: &[Column]) -> rusqlite::Result<()> {
        let declared: Vec<String> = columns.iter().map(Column::declared).collect();
        self.schemas.remove(&table.to_lowercase());
        self.connection.execute(&format!("CREATE TABLE {}({})", quoted(table), declared.join(", ")), [])?;
        for (column, target) in columns.iter().filter_map(|it| Some((&it.name, it.reference.as_ref()?))) {
            let target = target.to_lowercase().replace(' ', "");
            self.connection.execute(&format!("INSERT INTO {REFERENCES} VALUES (?, ?, ?)"), (table, column, target))?;
        }
        Ok(())
    }

    fn provide(&mut self, table: &str, columns: &[String]) -> rusqlite::Result<()> {
        for name in columns {
            let present = self.columns(table);
            if present.iter().any(|(other, _)| other.eq_ignore_ascii_case(name)) {
                continue;
            }
            // Such a column keeps a number as a number, and anything else as text.
            let column = Column { name: name.clone(), kind: "boolean".into(), ..Column::default() };
            if present.is_empty() {
                self.create(table, &[column])?;
            } else {
                self.connection.execute(&format!("ALTER TABLE {} ADD {}", quoted(table), column.declared()), [])?;
                self.schemas.remove(&table.to_lowercase());
            }
        }
        Ok(())
    }

    fn delete_missing_references(&mut self, table: &str, column: &str) -> rusqlite::Result<()> {
        let target = format!("{table}({column})").to_lowercase();
        let holders: Vec<(String, String)> = {
            let mut query =
                self.connection.prepare(&format!("SELECT holder, field FROM {REFERENCES} WHERE target = ?"))?;
            query.query_map([target], |row| Ok((row.get(0)?, row.get(1)?)))?.collect::<Result<_, _>>()?
        };
        for (holder, field) in holders.iter().filter(|(holder, _)| !holder.eq_ignore_ascii_case(table)) {
            // A row with a type of its own does not depend on what it refers to.
            let columns = self.columns(holder);
            if !columns.is_empty() && columns.iter().all(|(name, _)| name != "Type") {
                let holder = quoted(holder);
                let field = quoted(field);
                let table = quoted(table);
                let column = quoted(column);
                let missing = format!("{field} IS NOT NULL AND {field} NOT IN (SELECT {column} FROM {table})");
                self.connection.execute(&format!("DELETE FROM {holder} WHERE {missing}"), [])?;
            }
        }
        Ok(())
    }
}

impl Column {
    fn declared(&self) -> String {
        let kind: String = self.kind.chars().filter(char::is_ascii_alphabetic).collect();
        let mut words = vec![quoted(&self.name), kind];
        let constraints = [
            (self.is_key, "PRIMARY KEY"),
            (self.is_key && self.counts_up, "AUTOINCREMENT"),
            (self.is_required, "NOT NULL"),
            (self.is_unique, "UNIQUE"),
        ];
        words.extend(constraints.iter().filter(|(holds, _)| *holds).map(|(_, word)| word.to_string()));
        let default = self.default.as_ref().filter(|text| !text.eq_ignore_ascii_case("NULL"));
        let default = default.and_then(|text| stored(text, &self.kind));
        words.extend(default.map(|text| format!("DEFAULT {}", literal(text))));
        words.join(" ")
    }
}

/// A text of the XML as a column of that type takes it.
fn stored<'t>(text: &'t str, kind: &str) -> Option<&'t str> {
    let is_text = kind.eq_ignore_ascii_case("text");
    match text {
        "" => None,
        _ if !is_text && text.eq_ignore_ascii_case("true") => Some("1"),
        _ if !is_text && text.eq_ignore_ascii_case("false") => Some("0"),
        _ => Some(text),
    }
}

fn each(values: &[Value], suffix: &str) -> Vec<String> {
    values.iter().map(|value| quoted(&value.column) + suffix).collect()
}

fn all_equal(values: &[Value]) -> String {
    if values.is_empty() { "1".into() } else { each(values, " IS ?").join(" AND ") }
}
