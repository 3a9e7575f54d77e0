//! A ruleset with its name and its display names, which a game in memory shares.

use regent_rules::{Fault, Ruleset, Source, Titles, compile};

/// A ruleset's source records, and the tables that they compile to.
pub struct Rules {
    pub name: String,
    pub source: Source,
    pub tables: Ruleset,
    pub titles: Titles,
}

impl Rules {
    pub fn new(name: String, source: Source, tables: Ruleset) -> Self {
        Self { name, titles: Titles::of(&source), source, tables }
    }

    pub fn compile(name: String, source: Source) -> Result<Self, Vec<Fault>> {
        let tables = compile(&source)?.rules;
        Ok(Self::new(name, source, tables))
    }

    /// Makes the rest of this request show these rules' display names.
    pub fn use_titles(&self) {
        self.titles.clone().put_in_use();
    }
}
