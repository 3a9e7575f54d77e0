//! The layers, files and records of a ruleset.

use super::coverage::Coverage;
use crate::columns::{bullet, columns, wrapped};
use regent_rules::source::{Kind, StandIns};
use regent_rules::trust::Trust;
use regent_rules::{Compiled, Fault, Source};
use serde::Serialize;
use serde_json::{Map, Value};

#[derive(Serialize)]
pub struct Inventory<'a> {
    kind: &'static str,
    profile: &'static str,
    rules_hash: String,
    layers: Vec<Layer<'a>>,
    overrides: &'a [String],
    /// Files that lie among the rules and were not read.
    unread: &'a [String],
    /// What Regent had to assume about which files the game opens.
    assumptions: &'a [String],
    replacements: Vec<Replacement<'a>>,
    trust: Trust,
    counts: Map<String, Value>,
    #[serde(skip_serializing_if = "StandIns::is_empty")]
    built_in: StandIns,
    coverage: Coverage<'a>,
    warnings: &'a [Fault],
}

#[derive(Serialize)]
struct Layer<'a> {
    name: &'a str,
    built_in: bool,
    /// The files that it gave, from its root. A file that a higher layer replaces is not among them.
    files: Vec<&'a str>,
}

#[derive(Serialize)]
struct Replacement<'a> {
    id: &'a str,
    replaces: &'a str,
    options: Vec<&'a str>,
}

impl<'a> Inventory<'a> {
    pub fn new(source: &'a Source, compiled: &'a Compiled, overrides: &'a [String]) -> Self {
        let layers = source.layers.iter().enumerate().map(|(index, layer)| Layer {
            name: &layer.name,
            built_in: layer.root.is_none(),
            files: source.files.iter().filter(|file| file.layer == index).map(|file| file.relative.as_str()).collect(),
        });
        let replacements = source.replacements.iter();
        let replacements =
            replacements.map(|it| Replacement { id: &it.id, replaces: &it.record.name, options: it.options() });
        Self {
            kind: "exact",
            profile: source.profile.name(),
            rules_hash: format!("{:016x}", compiled.rules.fingerprint()),
            layers: layers.collect(),
            overrides,
            unread: &source.unread,
            assumptions: &source.assumptions,
            replacements: replacements.collect(),
            trust: Trust::of(source, compiled),
            counts: Kind::ALL.iter().map(|&kind| (plural(kind), count(source, kind).into())).collect(),
            built_in: source.stand_ins(Kind::ALL),
            coverage: Coverage::new(&compiled.coverage),
            warnings: &compiled.warnings,
        }
    }

    pub fn text(&self, all: bool) -> String {
        let mut sections = vec![
            format!("Exact, under the profile {}. Rules hash {}.", self.profile, self.rules_hash),
            format!("Layers, lowest first\n{}", self.layer_rows(all)),
            format!("Records\n{}{}", self.count_lines(), self.built_in.note()),
            self.coverage.text(all),
        ];
        if !self.assumptions.is_empty() {
            let assumptions: Vec<String> = self.assumptions.iter().map(|it| bullet(it)).collect();
            sections.insert(2, format!("Assumed\n{}", assumptions.join("\n")));
        }
        let in_full = [
            ("Stock fields that the mod dropped", self.trust.dropped_fields.clone()),
            ("Tables of the mod's own", self.trust.own_tables.clone()),
            ("Conditional replacements", self.replacements.iter().map(|it| it.id.into()).collect()),
        ];
        let in_full = in_full.into_iter().filter(|(_, names)| all && !names.is_empty());
        sections.extend(in_full.map(|(title, names)| format!("{title}\n{}", wrapped(names))));
        if all && !self.unread.is_empty() {
            sections.push(format!("Files not read\n{}", columns(self.unread.iter().map(|file| [file.clone()]), &[])));
        }
        sections.push(format!("How far to trust a simulation\n{}", crate::trust::text(&self.trust)));
        let more = if all { "" } else { " --all lists each file and field." };
        sections.push(format!("Files not read: {}. Warnings: {}.{more}", self.unread.len(), self.warnings.len()));
        sections.join("\n\n")
    }

    fn layer_rows(&self, all: bool) -> String {
        let mut rows = Vec::new();
        for layer in &self.layers {
            let built_in = if layer.built_in { "built-in " } else { "" };
            rows.push([format!("{built_in}{}", layer.name), format!("files read: {}", layer.files.len())]);
            rows.extend(layer.files.iter().filter(|_| all).map(|file| [format!("  {file}"), String::new()]));
        }
        rows.extend(self.overrides.iter().map(|setting| [format!("--set {setting}"), String::new()]));
        columns(rows, &[])
    }

    fn count_lines(&self) -> String {
        let present = self.counts.iter().filter(|(_, count)| **count != 0);
        wrapped(present.map(|(table, count)| format!("{table} {count}")))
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
