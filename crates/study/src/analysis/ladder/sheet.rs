//! The exact part: each level's fields, and what they come to.

use super::effects::{self, Effect};
use super::result::LevelResult;
use crate::text::words::title;
use regent_rules::coverage::{FieldCoverage, Status};
use regent_rules::formula::Scale;
use regent_rules::source::{Kind, Node};
use regent_rules::{Compiled, Fault, Id, LevelId, Source};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    /// What the values of each effect are for.
    pub era_names: Vec<String>,
    pub levels: Vec<LevelSheet>,
    /// The level that an AI reads as its own, whatever the game's.
    pub ai_level: Row,
    /// The advantages that no level's fields list.
    pub unlisted: Vec<String>,
    pub dead: Vec<IdleField>,
    /// The fields that the real game may act on, and a simulation does not.
    pub unplayed: Vec<IdleField>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub name: String,
    pub fields: Map<String, Value>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelSheet {
    #[serde(flatten)]
    pub row: Row,
    #[serde(flatten)]
    pub result: Option<LevelResult>,
    pub effects: Vec<Effect>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct IdleField {
    pub field: String,
    pub reason: String,
}

/// The fields of a level that the engine plays.
pub(super) fn played_fields(compiled: &Compiled) -> impl Iterator<Item = &str> {
    of_levels(compiled).filter(|it| it.status.is_played() && it.field != "Type").map(|it| it.field.as_str())
}

/// The played fields that some names stand for, in any case.
pub(super) fn find_fields<'c>(compiled: &'c Compiled, given: &[String]) -> Result<Vec<&'c str>, Fault> {
    let find = |given: &String| match of_levels(compiled).find(|it| it.field.eq_ignore_ascii_case(given.trim())) {
        Some(found) if played_fields(compiled).any(|played| played == found.field) => Ok(found.field.as_str()),
        Some(found) => Err(Fault::new(format!("no game can show {}: it is {}", found.field, found.status.name()))),
        None => Err(Fault::new(format!("a level has no field \"{given}\"")).suggest(given, played_fields(compiled))),
    };
    given.iter().map(find).collect()
}

fn of_levels(compiled: &Compiled) -> impl Iterator<Item = &FieldCoverage> {
    compiled.coverage.iter().filter(|field| field.table == Kind::Level)
}

impl Sheet {
    /// The sheet beside the games of some rules. Its eras and worlds are the files' own, even where those are not played.
    pub(super) fn of_played(source: &Source, compiled: &Compiled, scale: Scale, levels: &[LevelId]) -> Self {
        let real = source.with_real_tables().and_then(|real| Some((regent_rules::compile(&real).ok()?, real)));
        let Some((real_compiled, real)) = real else { return Self::new(source, compiled, scale, levels) };
        let rules = &real_compiled.rules;
        let scale = Scale {
            world: rules.worlds.find(&compiled.rules.worlds[scale.world].name).unwrap_or(rules.standard.world),
            start_era: rules.eras.find(&compiled.rules.eras[scale.start_era].name).unwrap_or(rules.standard.start_era),
            ..scale
        };
        Self::new(&real, &real_compiled, scale, levels)
    }

    /// Costs are at the speed and on the world of `scale`.
    pub fn new(source: &Source, compiled: &Compiled, scale: Scale, levels: &[LevelId]) -> Self {
        let rules = &compiled.rules;
        let reading = effects::reading(&compiled.rules);
        let level = |&level| LevelSheet {
            row: Row::new(source, compiled, level),
            result: None,
            effects: effects::effects(&*reading, scale, level),
        };
        let idle = |field: &FieldCoverage| IdleField {
            field: field.field.clone(),
            reason: field.reason.unwrap_or(field.status.meaning()).into(),
        };
        let dead = of_levels(compiled).filter(|field| field.status == Status::Dead).map(idle);
        Self {
            era_names: rules.eras.values().map(|era| era.name.clone()).collect(),
            levels: levels.iter().map(level).collect(),
            ai_level: Row::new(source, compiled, rules.standard.ai_level),
            unlisted: reading.unlisted(),
            dead: dead.chain(misread(compiled)).collect(),
            unplayed: of_levels(compiled).filter(|field| field.is_left_out()).map(idle).collect(),
        }
    }
}

/// A field of Civilization IV that was meant for the game's level, and is read from the AI's own.
fn misread(compiled: &Compiled) -> Option<IdleField> {
    let rules = &compiled.rules;
    let field = of_levels(compiled).find(|it| it.field == "iAIAdvancedStartPercent")?;
    let own = title(&rules.levels[rules.standard.ai_level].name);
    let reason = format!("an AI reads it from {own}, its own level, so the other levels' values do nothing");
    Some(IdleField { field: field.field.clone(), reason })
}

impl Row {
    fn new(source: &Source, compiled: &Compiled, level: LevelId) -> Self {
        let record = &source.table(Kind::Level)[level.index()];
        let is_text = |name: &str| of_levels(compiled).any(|it| it.field == name && it.status == Status::Presentation);
        let fields = record.children.iter().filter(|field| field.name != "Type" && !is_text(&field.name));
        // Of two fields with one name the first counts.
        let first = |field: &Node| (field.name.to_string(), value(record.child(&field.name).unwrap_or(field)));
        Self { name: record.name.to_string(), fields: fields.map(first).collect() }
    }
}

/// A number, a text, a list, or an entry with named fields.
fn value(node: &Node) -> Value {
    let is_named = |child: &Node| !child.name.is_empty() && node.child(&child.name).is_some_and(|it| it == child);
    match &node.children[..] {
        [] if node.text.is_empty() => Value::Array(Vec::new()),
        [] => node.text.parse::<i64>().map_or_else(|_| node.text.as_str().into(), Value::from),
        [first, second, ..] if first.name != second.name && node.children.iter().all(is_named) => {
            node.children.iter().map(|child| (child.name.clone(), value(child))).collect()
        }
        items => items.iter().map(value).collect(),
    }
}

impl LevelSheet {
    pub fn effect(&self, key: &str) -> Option<&Effect> {
        self.effects.iter().find(|effect| effect.key == key)
    }
}
