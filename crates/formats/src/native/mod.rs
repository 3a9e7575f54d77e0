//! Regent's own ruleset format: TOML, with Civ4's field names.

mod nodes;

use crate::copies::Copies;
use crate::store::refuse_binary;
use crate::text::Text;
use crate::{MOST_DEFINES, MOST_ITEMS, builtin, store, typed};
use nodes::{Nodes, key_span};
use regent_rules::source::{DEFINES, Kind, Layer, Node, Profile, SourceFile, Syntax};
use regent_rules::{Fault, Source};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;
use toml_edit::{Document, Table, TableLike};

pub const FORMAT: i64 = 1;
/// Makes a new record a copy of the one that it names, and puts it after that.
pub const INSERT_AFTER: &str = "insert_after";
const HEADER_KEYS: [&str; 3] = ["format", "extends", "profile"];
const DEFAULTS_SUFFIX: &str = "_DEFAULTS";
/// A parsed document takes up to a hundred times the room of its text.
const MOST_BYTES: u64 = 16 << 20;

pub fn read_builtin(source: &mut Source, name: &str) -> Result<(), Fault> {
    source.layers.push(Layer { name: name.into(), root: None });
    builtin::files(name).unwrap_or_default().iter().try_for_each(|(file, text)| {
        Parsed::new(text.as_bytes().into(), format!("built-in {file}"))?.add_to(source, file)
    })
}

pub struct Parsed {
    name: String,
    bytes: Arc<[u8]>,
    text: Text,
    document: Document<String>,
}

impl Parsed {
    pub fn read(path: &Path) -> Result<Self, Fault> {
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xml")) {
            let fault = Fault::new("one XML file is not a whole ruleset").in_file(path.display(), None);
            return Err(fault.hint("give the mod's folder, the one that holds Assets"));
        }
        let bytes = store::read(path, MOST_BYTES)?;
        refuse_binary(path, &bytes)?;
        Self::new(bytes.into(), path.display().to_string())
    }

    /// The name or the path of the ruleset under it.
    pub fn extends(&self) -> Result<Option<&str>, Fault> {
        let unfit = || self.extends_fault("extends must be a name or a path");
        self.document.get("extends").map(|base| base.as_str().ok_or_else(unfit)).transpose()
    }

    pub fn extends_fault(&self, cause: &str) -> Fault {
        self.fault(self.document.get("extends").and_then(|base| base.span()), cause)
    }

    fn new(bytes: Arc<[u8]>, name: String) -> Result<Self, Fault> {
        let text = Text::decode(&bytes);
        let document = typed::versioned_toml(&text, &name, "ruleset", FORMAT)?;
        Ok(Self { name, bytes, text, document })
    }

    fn fault(&self, span: Option<Range<usize>>, cause: &str) -> Fault {
        Fault::new(cause).in_file(&self.name, span.map(|span| self.text.line(span.start)))
    }

    pub fn add_to(&self, source: &mut Source, relative: &str) -> Result<(), Fault> {
        let nodes = Nodes { text: &self.text, file: source.files.len() as u32 };
        let layer = source.layers.len() - 1;
        let bytes = self.bytes.clone();
        source.files.push(SourceFile { layer, relative: relative.into(), syntax: Syntax::Native, bytes });
        let root: &Table = &self.document;
        if let Some(profile) = root.get("profile") {
            let place = self.fault(profile.span(), "").place;
            source.profile =
                Profile::find(profile.as_str().unwrap_or_default()).map_err(|fault| Fault { place, ..fault })?;
        }
        let mut copies = Copies::default();
        for (name, item) in root.iter().filter(|(name, _)| !HEADER_KEYS.contains(name)) {
            let span = key_span(root, name);
            let kind = *Kind::ALL.iter().find(|kind| kind.name() == name).ok_or_else(|| {
                let valid = Kind::ALL.iter().map(|kind| kind.name()).chain(HEADER_KEYS);
                self.fault(span.clone(), &format!("unknown table \"{name}\"")).suggest(name, valid)
            })?;
            let table = item.as_table_like().ok_or_else(|| self.not_a_table(span.clone(), name))?;
            match kind {
                Kind::Define if table.len() > MOST_DEFINES => {
                    return Err(self.fault(span, &format!("there are more defines than the limit of {MOST_DEFINES}")));
                }
                Kind::Define => source.merge(kind, nodes.record(DEFINES, table, span)),
                _ => self.add_records(source, &nodes, kind, table, &mut copies)?,
            }
        }
        Ok(())
    }

    fn not_a_table(&self, span: Option<Range<usize>>, path: &str) -> Fault {
        self.fault(span, &format!("{path} must be a table: write [{path}]"))
    }

    fn add_records(
        &self,
        source: &mut Source,
        nodes: &Nodes,
        kind: Kind,
        table: &dyn TableLike,
        copies: &mut Copies,
    ) -> Result<(), Fault> {
        let known_before = source.table(kind).len();
        let mut defaults = Node::default();
        for (name, fields) in table.iter() {
            let span = key_span(table, name);
            let fields = fields
                .as_table_like()
                .ok_or_else(|| self.not_a_table(span.clone(), &format!("{}.{name}", kind.name())))?;
            self.check_name(source, kind, name, span.clone())?;
            if nodes::most_items(fields) > MOST_ITEMS {
                return Err(
                    self.fault(span, &format!("{name} or a list in it is over the limit of {MOST_ITEMS} items"))
                );
            }
            let line = span.as_ref().map(|span| self.text.line(span.start));
            let mut copy = |model| copies.admit(model).map_err(|fault| fault.in_file(&self.name, line));
            if name.ends_with(DEFAULTS_SUFFIX) {
                // A patch could not change one record's cost in bytes that several share.
                if fields.contains_key("iCost") {
                    let fault = self.fault(key_span(fields, "iCost"), &format!("{name}: iCost cannot have a default"));
                    return Err(fault.hint("give each record its own, so that calibration can change it"));
                }
                defaults = nodes.record(name, fields, span);
            } else if let Some(after) = fields.get(INSERT_AFTER) {
                let model = source.table(kind).iter().find(|it| Some(&*it.name) == after.as_str());
                let unfit = || {
                    self.fault(
                        after.span(),
                        &format!("{INSERT_AFTER} is for a new record, and must name an earlier {}", kind.noun()),
                    )
                };
                let model = model.filter(|_| source.record(name).is_none()).ok_or_else(unfit)?;
                copy(model)?;
                let after = model.name.clone();
                let mut record = nodes.record_over(model, name, fields, span);
                record.children.retain(|field| field.name != INSERT_AFTER);
                source.insert_after(&after, record);
            } else if let Some(old) = source.record(name) {
                source.insert(kind, Node { loc: old.loc, ..nodes.record_over(old, name, fields, span) });
            } else {
                copy(&defaults)?;
                let record = nodes.record_over(&defaults, name, fields, span.clone());
                if let Some(meant) = likely_meant(&record, &source.table(kind)[..known_before]) {
                    let fault = self.fault(span, &format!("{name} adds a new {} with few fields", kind.noun()));
                    source.warnings.push(fault.hint(format!("did you mean {meant}?")));
                }
                source.insert(kind, record);
            }
        }
        Ok(())
    }

    fn check_name(&self, source: &Source, kind: Kind, name: &str, span: Option<Range<usize>>) -> Result<(), Fault> {
        let is_word = name.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter));
        if !is_word || ["", "NONE", DEFINES].contains(&name) {
            let fault = self.fault(span, &format!("\"{name}\" cannot name a record"));
            return Err(fault.hint("use letters, digits and underscores, as in TECH_WRITING"));
        }
        match source.position(name).filter(|(other, _)| *other != kind) {
            Some((other, _)) => Err(self.fault(span, &format!("{name} already names a record of [{}]", other.name()))),
            None => Ok(()),
        }
    }
}

/// A slip in the name of a record that a file means to change would silently add a nearly empty one.
fn likely_meant<'s>(record: &Node, known: &'s [Node]) -> Option<&'s str> {
    let far_fuller = known.iter().filter(|known| known.children.len() > 3 * record.children.len().max(1));
    regent_rules::nearest(&record.name, far_fuller.map(|known| known.name.as_str()))
}
