//! The fields that the stock game lacks: how much of them is played, and what to declare for the rest.

use regent_rules::Source;
use regent_rules::coverage::{FieldCoverage, Status};
use regent_rules::declaration::suggest;
use regent_rules::source::Kind;
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A unit's further combat classes. They are most of one large mod's values, and would hide the rest.
const TAGS: [&str; 2] = ["SubCombatTypes", "GroupSpawnUnitCombatTypes"];

#[derive(Serialize)]
pub struct OwnFields {
    /// Of Civilization V's own tables, every effect is counted.
    #[serde(skip)]
    pub are_effects: bool,
    /// Apart from the tags on units.
    pub total: Share,
    pub unit_tags: Share,
    pub by_table: BTreeMap<Kind, Share>,
    /// Those that Regent has no meaning for, the most used first.
    pub unknown: Vec<UnknownField>,
}

#[derive(Default, Serialize)]
pub struct Share {
    pub values: usize,
    pub played: usize,
    /// Those of the played ones that wait for an option or a define.
    pub switched_off: usize,
}

#[derive(Serialize)]
pub struct UnknownField {
    pub field: String,
    pub values: usize,
    pub records: usize,
    /// A guess from its name, as `--declare` takes it.
    pub declaration: Option<String>,
}

impl Share {
    fn add(&mut self, field: &FieldCoverage) {
        self.values += field.values;
        self.played += field.values_played;
        self.switched_off += if field.status == Status::Optional { field.values_played } else { 0 };
    }
}

impl OwnFields {
    pub fn new(source: &Source, coverage: &[FieldCoverage]) -> Self {
        let mut own = Self {
            are_effects: source.has_civ5_tables(),
            total: Share::default(),
            unit_tags: Share::default(),
            by_table: BTreeMap::new(),
            unknown: Vec::new(),
        };
        for field in coverage.iter().filter(|it| it.is_own && it.values > 0 && it.table != Kind::Define) {
            if field.table == Kind::Unit && TAGS.contains(&field.field.as_str()) {
                own.unit_tags.add(field);
            } else {
                own.total.add(field);
                own.by_table.entry(field.table).or_default().add(field);
            }
            own.unknown.extend((field.status == Status::Unknown).then(|| UnknownField::new(source, field)));
        }
        own.unknown.sort_by_key(|field| Reverse(field.values));
        own
    }

    /// The guesses, as lines for a project file.
    pub fn declarations(&self) -> Vec<String> {
        let lines = |field: &UnknownField| {
            let mut lines = declaration_lines(field.declaration.as_ref()?);
            lines.insert(1, format!("# Values: {}, in records: {}.", field.values, field.records));
            Some(lines)
        };
        self.unknown.iter().filter_map(lines).flatten().collect()
    }
}

impl UnknownField {
    fn new(source: &Source, coverage: &FieldCoverage) -> Self {
        let field = format!("{}.{}", coverage.table.name(), coverage.field);
        let written = |terms: Vec<(&str, String)>| {
            terms.iter().fold(field.clone(), |text, (term, word)| format!("{text} {term}={word}"))
        };
        let declaration = suggest(source, coverage.table, &coverage.field).map(written);
        Self { field, values: coverage.values, records: coverage.records, declaration }
    }
}

/// A declaration as a project file has it, after an empty line.
pub fn declaration_lines(declaration: &str) -> Vec<String> {
    let mut parts = declaration.split_whitespace();
    let (table, field) = parts.next().and_then(|name| name.split_once('.')).unwrap_or_default();
    let term = |(term, word): (&str, &str)| {
        format!("{term} = {}", word.parse::<i64>().map_or_else(|_| word.into(), toml_edit::Value::from))
    };
    let heading = format!("[fields.{}.{}]", toml_edit::Key::new(table), toml_edit::Key::new(field));
    [String::new(), heading].into_iter().chain(parts.filter_map(|pair| pair.split_once('=')).map(term)).collect()
}
