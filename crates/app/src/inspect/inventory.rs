//! The layers, files and records of a ruleset.

use super::coverage::Coverage;
use super::own_fields::OwnFields;
use crate::input::Loaded;
use crate::problem::Problem;
use crate::progress::ProgressSink;
use regent_formats::Recipe;
use regent_rules::source::{Kind, StandIns};
use regent_rules::trust::Trust;
use regent_rules::{Fault, Source};
use regent_study::text::words::formulas;
use serde::Serialize;
use serde_json::{Map, Value};

#[derive(Serialize)]
pub struct Inventory {
    pub kind: &'static str,
    pub profile: &'static str,
    /// The same in words.
    pub formulas: String,
    pub rules_hash: String,
    pub layers: Vec<Layer>,
    pub overrides: Vec<String>,
    /// Files that lie among the rules and were not read.
    pub unread: Vec<String>,
    /// What Regent had to assume about which files the game opens.
    pub assumptions: Vec<String>,
    pub replacements: Vec<Replacement>,
    pub trust: Trust,
    pub counts: Map<String, Value>,
    #[serde(skip_serializing_if = "StandIns::is_empty")]
    pub built_in: StandIns,
    pub coverage: Coverage,
    pub own_fields: OwnFields,
    pub warnings: Vec<Fault>,
}

#[derive(Serialize)]
pub struct Layer {
    pub name: String,
    pub built_in: bool,
    /// The files that it gave, from its root. A file that a higher layer replaces is not among them.
    pub files: Vec<String>,
}

#[derive(Serialize)]
pub struct Replacement {
    pub id: String,
    pub replaces: String,
    pub options: Vec<String>,
}

pub fn inventory(rules: &Recipe, progress: &dyn ProgressSink) -> Result<Inventory, Problem> {
    Ok(inventory_of(rules, &Loaded::load(rules, progress)?))
}

/// The same for a caller that has loaded the rules.
pub fn inventory_of(rules: &Recipe, Loaded { source, compiled }: &Loaded) -> Inventory {
    let layers = source.layers.iter().enumerate().map(|(index, layer)| Layer {
        name: layer.name.clone(),
        built_in: layer.root.is_none(),
        files: source.files.iter().filter(|file| file.layer == index).map(|file| file.relative.clone()).collect(),
    });
    let replacements = source.replacements.iter();
    let replacements = replacements.map(|it| Replacement {
        id: it.id.clone(),
        replaces: it.record.name.to_string(),
        options: it.options().into_iter().map(String::from).collect(),
    });
    Inventory {
        kind: "exact",
        profile: source.profile.name(),
        formulas: formulas(source.profile.name()),
        rules_hash: format!("{:016x}", compiled.rules.fingerprint()),
        layers: layers.collect(),
        overrides: rules.overrides.clone(),
        unread: source.unread.clone(),
        assumptions: source.assumptions.clone(),
        replacements: replacements.collect(),
        trust: Trust::of(source, compiled),
        counts: Kind::ALL.iter().map(|&kind| (plural(kind), count(source, kind).into())).collect(),
        built_in: source.stand_ins(Kind::ALL),
        coverage: Coverage::new(&compiled.coverage),
        own_fields: OwnFields::new(source, &compiled.coverage),
        warnings: compiled.warnings.clone(),
    }
}

fn count(source: &Source, kind: Kind) -> usize {
    let records = source.real_table(kind);
    // The defines are the fields of one record.
    if kind == Kind::Define { records.iter().map(|record| record.children.len()).sum() } else { records.len() }
}

fn plural(kind: Kind) -> String {
    let name = kind.name();
    match name.strip_suffix('y') {
        Some(stem) => format!("{stem}ies"),
        None if name.ends_with('s') => format!("{name}es"),
        None if kind == Kind::PolicyBranch => "policy_branches".into(),
        None => format!("{name}s"),
    }
}
