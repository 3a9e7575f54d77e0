//! A file of knobs.

use super::lines::Knob;
use super::lines::{MARK, lines, pairs, unquoted};
use super::script;
use crate::store::read_text_bytes;
use crate::text;
use crate::typed::key_and_value;
use regent_rules::Fault;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Dialect {
    /// A Freeciv server's script: `set NAME VALUE`.
    Freeciv,
    /// `NAME = VALUE`, as in an INI or a flat TOML file. Under `[section]` the key is `section.NAME`.
    Pairs,
}

#[derive(Clone, Debug)]
pub struct KnobFile {
    pub dialect: Dialect,
    /// None if the values come from overrides alone.
    pub path: Option<PathBuf>,
    pub text: String,
    /// The file as it was read, whose encoding its copies keep.
    pub original: Arc<[u8]>,
    /// The files that a script names beside itself, by their paths from its folder.
    pub companions: BTreeMap<String, Arc<[u8]>>,
}

impl KnobFile {
    pub fn empty() -> Self {
        Self {
            dialect: Dialect::Pairs,
            path: None,
            text: String::new(),
            original: [].into(),
            companions: BTreeMap::new(),
        }
    }

    pub fn read(path: &Path, dialect: Dialect) -> Result<Self, Fault> {
        let original = read_text_bytes(path)?;
        // Runs know a file by the fingerprint of its text, the mark included.
        let mark = if text::encoding_of(&original).1 > 0 { MARK } else { "" };
        let text = [mark, &text::decode(&original)].concat();
        Self { dialect, path: Some(path.into()), text, original, ..Self::empty() }.with_companions()
    }

    /// The text in the file's own encoding.
    pub fn bytes(&self) -> Vec<u8> {
        text::encode_like(&self.original, self.text.strip_prefix(MARK).unwrap_or(&self.text))
    }

    pub(super) fn with_companions(mut self) -> Result<Self, Fault> {
        if let (Dialect::Freeciv, Some(path)) = (self.dialect, &self.path) {
            self.companions = script::companions(path, &self.text)?;
        }
        Ok(self)
    }

    /// Of two lines with one key, the later counts.
    pub fn values(&self) -> BTreeMap<String, &str> {
        self.knobs().into_iter().map(|knob| (knob.key, &self.text[knob.span])).collect()
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.values().get(key).copied()
    }

    /// Replaces a value's own bytes, or else adds a line for it.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Fault> {
        let is_name = !key.is_empty() && key.chars().all(|letter| letter.is_alphanumeric() || "_-.".contains(letter));
        if !is_name || value.contains(char::is_control) {
            return Err(Fault::new(format!("\"{key}={value}\" is not a name and a value on one line")));
        }
        match self.knobs().into_iter().rfind(|knob| knob.key == key) {
            Some(knob) if self.text[..knob.span.start].ends_with('"') => {
                self.text.replace_range(knob.span, unquoted(value));
            }
            Some(knob) => self.text.replace_range(knob.span, if value.is_empty() { "\"\"" } else { value }),
            None => self.add(key, value),
        }
        Ok(())
    }

    /// A copy with overrides, each `KEY=VALUE`.
    pub fn overridden(&self, overrides: &[String]) -> Result<Self, Fault> {
        let mut file = self.clone();
        for setting in overrides {
            let (key, value) = key_and_value(setting)?;
            file.set(key.trim(), value.trim())?;
        }
        file.with_companions()
    }

    pub(super) fn add(&mut self, key: &str, value: &str) {
        let end = text::line_end(&self.text);
        let (at, line) = match self.dialect {
            Dialect::Freeciv => script::new_line(&self.text, key, value),
            // Before any section, where a key means what it says.
            Dialect::Pairs => (lines(&self.text).next().map_or(0, |(at, _)| at), format!("{key} = {value}")),
        };
        let start = if at == self.text.len() && at > 0 && !self.text.ends_with('\n') { end } else { "" };
        self.text.insert_str(at, &format!("{start}{line}{end}"));
    }

    pub(super) fn knobs(&self) -> Vec<Knob> {
        match self.dialect {
            Dialect::Freeciv => script::knobs(&self.text),
            Dialect::Pairs => pairs(&self.text),
        }
    }

    /// Covers all that a game reads.
    pub fn fingerprint(&self) -> u64 {
        regent_rules::stable_hash(&(&self.text, &self.companions))
    }
}
