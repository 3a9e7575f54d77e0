//! A ruleset with its name and its display names, which a game in memory shares.

use crate::problem::Answer;
use regent_rules::source::Kind;
use regent_rules::{Fault, Ruleset, Source, Titles, compile};
use serde::Serialize;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// Requests choose the keys, so there must be a limit.
const MOST_REMEMBERED: usize = 256;

pub type Bytes = Arc<[u8]>;

/// A ruleset's source records, and the tables that they compile to.
pub struct Rules {
    pub name: String,
    pub source: Source,
    pub tables: Ruleset,
    pub titles: Titles,
    answers: Mutex<BTreeMap<String, Arc<OnceLock<Answer<Bytes>>>>>,
    /// Each record in words, which takes a search of all the others.
    pub(super) descriptions: Mutex<BTreeMap<(Kind, usize), Vec<String>>>,
}

impl Rules {
    pub fn new(name: String, source: Source, tables: Ruleset) -> Self {
        Self::with_titles(name, Titles::of(&source), source, tables)
    }

    pub fn with_titles(name: String, titles: Titles, source: Source, tables: Ruleset) -> Self {
        Self { name, source, tables, titles, answers: Mutex::default(), descriptions: Mutex::default() }
    }

    pub fn compile(name: String, source: Source) -> Result<Self, Vec<Fault>> {
        let tables = compile(&source)?.rules;
        Ok(Self::new(name, source, tables))
    }

    /// Makes the rest of this request show these rules' display names.
    pub fn use_titles(&self) {
        self.titles.clone().put_in_use();
    }

    /// What `make` gave the first time that it was asked for under this key. A large mod's answers are slow to make.
    pub fn remembered(&self, key: &str, make: impl FnOnce() -> Answer<Vec<u8>>) -> Answer<Bytes> {
        let mut answers = self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        if answers.len() >= MOST_REMEMBERED {
            answers.clear();
        }
        let answer = answers.entry(key.into()).or_default().clone();
        drop(answers);
        answer.get_or_init(|| make().map(Bytes::from)).clone()
    }

    pub fn remembered_json<T: Serialize>(&self, key: &str, make: impl FnOnce() -> Answer<T>) -> Answer<Bytes> {
        self.remembered(key, || Ok(serde_json::to_vec(&make()?)?))
    }
}
