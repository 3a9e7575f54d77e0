//! The field behind each line of a record's description, and the fields that no line can show.
//!
//! Compiled tables do not know their fields, and each game names them differently. So the rules are compiled again
//! without each of the record's fields in turn, and a line that goes with a field is that field's.

use super::lines::{Line, Origin, Section};
use crate::input::Loaded;
use regent_rules::coverage::{FieldCoverage, Status};
use regent_rules::source::{Kind, Node};
use regent_rules::{Ruleset, Source, compile};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Fact {
    pub text: String,
    /// As `--set` names it. A fact that no one field gives has none, and its place is its record's.
    pub key: Option<String>,
    pub stated: Option<String>,
    pub file: String,
    pub line: Option<u32>,
}

impl Fact {
    fn new(source: &Source, text: String, record: &Node, field: Option<&Node>) -> Self {
        let place = source.place(field.unwrap_or(record));
        let key = field.map(|field| format!("{}.{}", record.name, field.name));
        Self { text, key, stated: field.map(Node::display), file: place.file, line: place.line }
    }
}

/// The record's fields that have a value, each with what Regent makes of it.
fn stated<'a>(loaded: &'a Loaded, kind: Kind, record: &'a Node) -> impl Iterator<Item = (&'a Node, &'a FieldCoverage)> {
    let coverage =
        move |field: &Node| loaded.compiled.coverage.iter().find(|it| it.table == kind && it.field == field.name);
    record.children.iter().filter(|field| has_value(field)).filter_map(move |field| Some((field, coverage(field)?)))
}

/// A keyed list whose every amount is 0 says nothing, although its keys are there.
fn has_value(field: &Node) -> bool {
    let is_void = |entry: &Node| entry.is_blank() || (entry.children.len() == 2 && entry.children[1].is_blank());
    !field.is_blank() && field.text != "false" && (field.children.is_empty() || !field.children.iter().all(is_void))
}

pub fn trace(
    loaded: &Loaded,
    kind: Kind,
    record: &Node,
    lines: Vec<Line>,
    describe: impl Fn(&Ruleset) -> Vec<Line>,
) -> Vec<(Section, Fact)> {
    let source = &loaded.source;
    let mut causes: Vec<Option<(usize, &Node)>> = vec![None; lines.len()];
    let (mut trial, before) = match thinned(source, &record.name) {
        Some((trial, rules)) => (trial, describe(&rules)),
        None => (source.clone(), lines.clone()),
    };
    for (field, _) in stated(loaded, kind, record).filter(|(_, coverage)| coverage.status.is_played()) {
        let Some(edited) = trial.record_mut(&record.name) else { break };
        edited.children = record.children.iter().filter(|other| other.name != field.name).cloned().collect();
        let Ok(compiled) = compile(&trial) else { continue };
        let left = describe(&compiled.rules);
        let gone: Vec<usize> =
            (0..lines.len()).filter(|&it| before.contains(&lines[it]) && !left.contains(&lines[it])).collect();
        // Of two fields that a line needs, the one that fewer lines need is more its own.
        for &place in &gone {
            if causes[place].is_none_or(|(count, _)| gone.len() < count) {
                causes[place] = Some((gone.len(), field));
            }
        }
    }
    let fact = |(line, cause): (Line, Option<(usize, &Node)>)| {
        let other = |name: &str| source.record(name).unwrap_or(record);
        let (holder, field) = match &line.origin {
            Origin::Own => (record, cause.map(|(_, field)| field)),
            Origin::Field(name, tag) => {
                let holder = name.as_deref().map_or(record, other);
                let named = holder.children.iter().find(|field| field.name.eq_ignore_ascii_case(tag));
                (holder, named.or(cause.filter(|_| name.is_none()).map(|(_, field)| field)))
            }
            Origin::Mention(name) => {
                // A building may have it from its kind.
                let kind = other(name).child("SpecialBuildingType").and_then(|it| source.record(&it.text));
                let mut fields = [other(name)]
                    .into_iter()
                    .chain(kind)
                    .flat_map(|it| it.children.iter().map(move |field| (it, field)));
                let found = fields.find(|(_, field)| mentions(field, &record.name));
                found.map_or((other(name), None), |(holder, field)| (holder, Some(field)))
            }
        };
        let is_declared = |field: &Node| {
            let table = source.position(&holder.name).map(|(table, _)| table);
            let mut coverage = loaded.compiled.coverage.iter();
            coverage.any(|it| it.status == Status::Declared && Some(it.table) == table && it.field == field.name)
        };
        let mark = if field.is_some_and(is_declared) { " (as declared)" } else { "" };
        (line.section, Fact::new(source, line.text + mark, holder, field))
    };
    lines.into_iter().zip(causes).map(fact).collect()
}

/// A large mod's rules with its other records emptied, so that they compile quickly. Ids stay as they are.
fn thinned(source: &Source, kept: &str) -> Option<(Source, Ruleset)> {
    const MANY_RECORDS: usize = 1500;
    const LONG_TABLES: [Kind; 8] = [
        Kind::Unit,
        Kind::Building,
        Kind::Promotion,
        Kind::Tech,
        Kind::Bonus,
        Kind::Civilization,
        Kind::Leader,
        Kind::Build,
    ];
    const REQUIRED: [&str; 3] = ["Class", "BuildingClass", "Era"];
    let others = || LONG_TABLES.iter().flat_map(|&kind| source.table(kind)).filter(|record| record.name != kept);
    if others().count() < MANY_RECORDS {
        return None;
    }
    let mut thin = source.clone();
    for record in others() {
        thin.record_mut(&record.name)?.children.retain(|field| REQUIRED.contains(&field.name.as_str()));
    }
    let rules = compile(&thin).ok()?.rules;
    Some((thin, rules))
}

fn mentions(field: &Node, name: &str) -> bool {
    field.text == name || field.children.iter().any(|child| mentions(child, name))
}

pub fn not_played(loaded: &Loaded, kind: Kind, record: &Node) -> Vec<Fact> {
    let fact = |(field, coverage): (&Node, &FieldCoverage)| {
        let why = match coverage.status {
            Status::Simulated | Status::Declared | Status::Presentation => return None,
            Status::ExactOnly => coverage.reason.unwrap_or(coverage.status.meaning()),
            Status::Optional | Status::Dead | Status::Unknown => coverage.status.name(),
        };
        Some(Fact::new(&loaded.source, why.into(), record, Some(field)))
    };
    stated(loaded, kind, record).filter_map(fact).collect()
}
