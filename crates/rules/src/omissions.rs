//! The fields that Regent leaves out of an answer, although the real game may use them. Only without any is it exact.

use crate::compile::Compiled;
use crate::coverage::Status;
use crate::source::{DEFINES, Kind, Node, Source};
use serde::Serialize;
use std::collections::BTreeSet;

const NAMES_SHOWN: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Omission {
    /// As `--set` names it.
    pub key: String,
    pub field: String,
    /// None for a stock field that the mod has done away with.
    pub stated: Option<String>,
    pub file: String,
    pub line: Option<u32>,
}

impl Omission {
    pub fn new(source: &Source, record: &str, field: &Node) -> Self {
        let place = source.place(field);
        Self {
            key: format!("{record}.{}", field.name),
            field: field.name.to_string(),
            stated: Some(field.display()),
            file: place.file,
            line: place.line,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Omissions(pub Vec<Omission>);

impl Omissions {
    /// The mod's own fields that these records set. Stock fields that are left out are known to mean something else.
    pub fn in_records<'n>(source: &Source, compiled: &Compiled, types: impl IntoIterator<Item = &'n str>) -> Self {
        let own = own_fields(compiled);
        let mut seen = BTreeSet::from([DEFINES]);
        let mut found = Vec::new();
        for name in types.into_iter().filter(|name| seen.insert(name)) {
            let Some((kind, record)) = kind_of(source, name).zip(source.record(name)) else { continue };
            let fields = record.children.iter().filter(|field| own.contains(&(kind, &field.name)) && is_a_rule(field));
            found.extend(fields.map(|field| Omission::new(source, name, field)));
        }
        Self(found)
    }

    /// The same for the records of the keys that a formula read, and for further records. It adds the mod's own
    /// defines of one family with a define that was read, such as `TECH_COST_`, and the fields that the mod lacks.
    pub fn on_chain<'n>(source: &Source, compiled: &Compiled, keys: &[&'n str], types: &[&'n str]) -> Self {
        let read: BTreeSet<(&str, &str)> = keys.iter().filter_map(|key| key.split_once('.')).collect();
        let records = keys.iter().filter_map(|key| key.split('.').next());
        let mut omissions = Self::in_records(source, compiled, records.chain(types.iter().copied()));

        let own = own_fields(compiled);
        let families: BTreeSet<_> = read.iter().filter(|it| it.0 == DEFINES).map(|(_, name)| family(name)).collect();
        let defines = source.record(DEFINES).into_iter().flat_map(|record| &record.children);
        let related =
            defines.filter(|it| own.contains(&(Kind::Define, &it.name)) && families.contains(&family(&it.name)));
        omissions.0.extend(related.filter(|it| is_a_rule(it)).map(|define| Omission::new(source, DEFINES, define)));

        for (name, field) in read {
            let Some((kind, record)) = kind_of(source, name).zip(source.record(name)) else { continue };
            if compiled.dropped.contains(&(kind, field.into())) {
                let absent = Node::scalar(field, "", record.loc);
                omissions.0.push(Omission { stated: None, ..Omission::new(source, name, &absent) });
            }
        }
        omissions
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The answer's `kind` in JSON.
    pub fn kind(&self) -> &'static str {
        if self.is_empty() { "exact" } else { "approximate" }
    }

    /// The word that the answer's text begins with.
    pub fn heading(&self) -> &'static str {
        if self.is_empty() { "Exact" } else { "Approximate" }
    }

    /// Each field once, in the order of the files.
    pub fn fields(&self) -> Vec<&str> {
        let mut seen = BTreeSet::new();
        self.0.iter().map(|it| it.field.as_str()).filter(|field| seen.insert(*field)).collect()
    }

    /// A line that names the fields, after a line break. It is empty if there are none.
    pub fn note(&self) -> String {
        let fields = self.fields();
        let more = match fields.len().saturating_sub(NAMES_SHOWN) {
            0 => String::new(),
            count => format!(" and {count} more, which --json lists"),
        };
        match fields[..fields.len().min(NAMES_SHOWN)].join(", ") {
            names if names.is_empty() => names,
            names => format!("\nThe mod may also use these fields, which Regent leaves out: {names}{more}."),
        }
    }
}

fn own_fields(compiled: &Compiled) -> BTreeSet<(Kind, &str)> {
    let own = compiled.coverage.iter().filter(|field| field.status == Status::Unknown);
    own.map(|field| (field.table, field.field.as_str())).collect()
}

fn kind_of(source: &Source, name: &str) -> Option<Kind> {
    let replacement = || source.replacements.iter().find(|it| it.id == name).map(|it| it.kind);
    source.position(name).map(|(kind, _)| kind).or_else(replacement)
}

/// The first two words of a define's name.
fn family(name: &str) -> Vec<&str> {
    name.split('_').take(2).collect()
}

/// Whether a field holds more than blanks and the names of text, art and sound.
fn is_a_rule(field: &Node) -> bool {
    const KEYS: [&str; 5] = ["TXT_", "ART_DEF_", "AS2D_", "AS3D_", "ASSS_"];
    const FILES: [&str; 7] = [".dds", ".tga", ".nif", ".kfm", ".bik", ".wav", ".mp3"];
    if !field.children.is_empty() {
        return field.children.iter().any(is_a_rule);
    }
    let text = field.text.to_lowercase();
    let is_presentation =
        KEYS.iter().any(|start| field.text.starts_with(start)) || FILES.iter().any(|ending| text.contains(ending));
    !field.is_blank() && text != "false" && !is_presentation
}
