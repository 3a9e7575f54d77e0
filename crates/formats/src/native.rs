//! Regent's own ruleset format: TOML, with Civ4's field names.

use crate::text::{Text, read_bytes};
use regent_rules::source::{DEFINES, Kind, Layer, Loc, Node, Profile, SourceFile, Syntax};
use regent_rules::{Fault, Source};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;
use toml_edit::{Document, Item, Table, TableLike, Value};

pub const FORMAT: i64 = 1;
const HEADER_KEYS: [&str; 3] = ["format", "extends", "profile"];
const MOST_EXTENDS: usize = 16;

pub fn read_builtin(source: &mut Source, file: &str, text: &str) -> Result<(), Fault> {
    let parsed = Parsed::new(text.as_bytes().into(), format!("built-in {file}"))?;
    parsed.add_to(source, file)
}

pub fn read_file(source: &mut Source, path: &Path, depth: usize) -> Result<(), Fault> {
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xml")) {
        let fault = Fault::new("one XML file is not a whole ruleset").in_file(path.display(), None);
        return Err(fault.hint("give the mod's folder, the one that holds Assets"));
    }
    let parsed = Parsed::new(read_bytes(path)?, path.display().to_string())?;
    let folder = path.parent().unwrap_or(Path::new(""));
    if let Some(extends) = parsed.document.get("extends") {
        let base = extends.as_str().ok_or_else(|| parsed.fault(extends.span(), "extends must be a name or a path"))?;
        if depth >= MOST_EXTENDS {
            let cause = format!("more than {MOST_EXTENDS} rulesets extend one another: is this a cycle?");
            return Err(parsed.fault(extends.span(), &cause));
        }
        if crate::builtin::files(base).is_none() && !folder.join(base).exists() {
            let hint = crate::missing(&folder.join(base)).hint;
            return Err(Fault {
                hint,
                ..parsed.fault(extends.span(), &format!("extends \"{base}\", which does not exist"))
            });
        }
        crate::read_layers(source, &[base], folder, depth + 1)?;
    }
    source.layers.push(Layer { name: path.display().to_string(), root: Some(folder.into()) });
    parsed.add_to(source, &path.file_name().unwrap_or_default().to_string_lossy())
}

struct Parsed {
    name: String,
    bytes: Arc<[u8]>,
    text: Text,
    document: Document<String>,
}

impl Parsed {
    fn new(bytes: Arc<[u8]>, name: String) -> Result<Self, Fault> {
        let text = Text::decode(&bytes);
        let document = Document::parse(text.text.clone()).map_err(|error| {
            let line = error.span().map(|span| text.line(span.start));
            Fault::new(format!("broken TOML: {}", error.message().trim())).in_file(&name, line)
        })?;
        let parsed = Self { name, bytes, text, document };
        match parsed.document.get("format") {
            Some(format) if format.as_integer() == Some(FORMAT) => Ok(parsed),
            Some(format) => {
                Err(parsed.fault(format.span(), &format!("this Regent reads ruleset format {FORMAT} only")))
            }
            None => Err(parsed
                .fault(Some(0..0), "no format version")
                .hint(format!("start the file with `format = {FORMAT}`"))),
        }
    }

    fn fault(&self, span: Option<Range<usize>>, cause: &str) -> Fault {
        Fault::new(cause).in_file(&self.name, span.map(|span| self.text.line(span.start)))
    }

    fn add_to(self, source: &mut Source, relative: &str) -> Result<(), Fault> {
        let nodes = Nodes { text: &self.text, file: source.files.len() as u32 };
        let root: &Table = &self.document;
        if let Some(profile) = root.get("profile") {
            let place = self.fault(profile.span(), "").place;
            source.profile =
                Profile::find(profile.as_str().unwrap_or_default()).map_err(|fault| Fault { place, ..fault })?;
        }
        for (name, item) in root.iter().filter(|(name, _)| !HEADER_KEYS.contains(name)) {
            let span = key_span(root, name);
            let kind = *Kind::ALL.iter().find(|kind| kind.name() == name).ok_or_else(|| {
                let valid = Kind::ALL.iter().map(|kind| kind.name()).chain(HEADER_KEYS);
                self.fault(span.clone(), &format!("unknown table \"{name}\"")).suggest(name, valid)
            })?;
            let not_a_table = |span, what: &str| self.fault(span, &format!("{what} must be a table: write [{what}]"));
            let table = item.as_table_like().ok_or_else(|| not_a_table(span.clone(), name))?;
            if kind == Kind::Define {
                source.merge(kind, nodes.record(DEFINES, table, span));
                continue;
            }
            for (record, fields) in table.iter() {
                let span = key_span(table, record);
                let fields =
                    fields.as_table_like().ok_or_else(|| not_a_table(span.clone(), &format!("{name}.{record}")))?;
                if let Some((other, _)) = source.position(record).filter(|(other, _)| *other != kind) {
                    return Err(self.fault(span, &format!("{record} already names a record of [{}]", other.name())));
                }
                source.merge(kind, nodes.record(record, fields, span));
            }
        }
        let layer = source.layers.len() - 1;
        source.files.push(SourceFile { layer, relative: relative.into(), syntax: Syntax::Native, bytes: self.bytes });
        Ok(())
    }
}

fn key_span(table: &dyn TableLike, key: &str) -> Option<Range<usize>> {
    table.key(key).and_then(|key| key.span())
}

/// Turns TOML values into source nodes.
struct Nodes<'t> {
    text: &'t Text,
    file: u32,
}

impl Nodes<'_> {
    fn loc(&self, span: Option<Range<usize>>) -> Loc {
        self.text.loc(self.file, span.unwrap_or_default())
    }

    fn record(&self, name: &str, fields: &dyn TableLike, span: Option<Range<usize>>) -> Node {
        Node::list(name, self.fields(fields), self.loc(span))
    }

    fn fields(&self, table: &dyn TableLike) -> Vec<Node> {
        table.iter().map(|(name, item)| self.field(name, item, key_span(table, name))).collect()
    }

    /// A table as a field's value is a keyed list; a table inside a list is a set of named fields.
    fn field(&self, name: &str, item: &Item, key: Option<Range<usize>>) -> Node {
        let loc = self.loc(item.span().or(key));
        match (item, item.as_table_like()) {
            (_, Some(table)) => {
                Node::list(name, table.iter().map(|(key, item)| self.entry(table, key, item)).collect(), loc)
            }
            (Item::ArrayOfTables(rows), _) => {
                Node::list(name, rows.iter().map(|row| self.record("", row, row.span())).collect(), loc)
            }
            (Item::Value(value), _) => self.value(name, value),
            _ => Node::scalar(name, "", loc),
        }
    }

    fn entry(&self, list: &dyn TableLike, key: &str, item: &Item) -> Node {
        let span = key_span(list, key);
        let loc = self.loc(span.clone());
        let rest = item.as_table_like().map_or_else(|| vec![self.field("", item, span)], |fields| self.fields(fields));
        Node::list("", [Node::scalar("", key, loc)].into_iter().chain(rest).collect(), loc)
    }

    fn value(&self, name: &str, value: &Value) -> Node {
        let loc = self.loc(value.span());
        let text = match value {
            Value::Array(items) => {
                return Node::list(name, items.iter().map(|item| self.value("", item)).collect(), loc);
            }
            Value::InlineTable(fields) => return self.record(name, fields, value.span()),
            Value::String(text) => text.value().trim().to_owned(),
            Value::Integer(number) => number.value().to_string(),
            Value::Float(number) => format!("{:?}", number.value()),
            Value::Boolean(switch) => u8::from(*switch.value()).to_string(),
            Value::Datetime(date) => date.value().to_string(),
        };
        Node::scalar(name, text, loc)
    }
}
