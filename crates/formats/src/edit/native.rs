//! Edits to a native ruleset, and the overlay that stands for edits to a built-in.

use super::{FileChange, OVERLAY, Placed, Value, bytes, is_shared};
use crate::native::FORMAT;
use crate::text;
use regent_rules::source::{Kind, Node};
use regent_rules::{Fault, Source};
use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, TableLike, Value as Toml};

pub fn overlay(source: &Source, builtin: &str, values: &[&Value]) -> Result<FileChange, Fault> {
    let mut document = parsed(&format!("format = {FORMAT}\nextends = \"{builtin}\"\n"))?;
    add_fields(source, &mut document, values)?;
    Ok(FileChange { relative: OVERLAY.into(), before: None, after: document.to_string().into_bytes() })
}

pub fn change(source: &Source, index: usize, placed: &[Placed], absent: &[&Value]) -> Result<FileChange, Fault> {
    let file = &source.files[index];
    let (in_place, others): (Vec<Placed>, Vec<Placed>) = placed.iter().partition(|&&(value, node)| {
        let is_single = node.children.is_empty() && !node.text.is_empty() && value.new.children.is_empty();
        is_single && node.loc.file as usize == index && !is_shared(source, &value.key, node)
    });
    let splice = |(value, node): Placed| bytes::Splice { span: node.loc.span(), text: single(&value.new).to_string() };
    let mut after = bytes::spliced(&file.bytes, in_place.into_iter().map(splice).collect());
    let added: Vec<&Value> = others.iter().map(|&(value, _)| value).chain(absent.iter().copied()).collect();
    if !added.is_empty() {
        after = rewritten(&after, |document| add_fields(source, document, &added))?;
    }
    Ok(FileChange::of(file, after))
}

/// A file with its document changed, in the file's own encoding and line ends.
pub fn rewritten(file: &[u8], change: impl FnOnce(&mut DocumentMut) -> Result<(), Fault>) -> Result<Vec<u8>, Fault> {
    let old = text::decode(file);
    let mut document = parsed(&old)?;
    change(&mut document)?;
    let mut new = document.to_string();
    if old.contains("\r\n") {
        new = new.replace("\r\n", "\n").replace('\n', "\r\n");
    }
    Ok(text::encode_like(file, &new))
}

fn parsed(text: &str) -> Result<DocumentMut, Fault> {
    text.parse().map_err(|error| Fault::new(format!("broken TOML: {error}")))
}

fn add_fields(source: &Source, document: &mut DocumentMut, values: &[&Value]) -> Result<(), Fault> {
    for value in values {
        let inherited_list =
            || Fault::new(format!("{} is part of an inherited list, which cannot be edited", value.key));
        add_field(source, document, value).ok_or_else(inherited_list)?;
    }
    Ok(())
}

fn add_field(source: &Source, document: &mut DocumentMut, Value { key, new }: &Value) -> Option<()> {
    let (record, field) = key.split_once('.').filter(|(_, field)| !field.contains('.'))?;
    let (kind, _) = source.position(record)?;
    let table = child_table(document.as_table_mut(), kind.name())?;
    let fields = if kind == Kind::Define { table } else { child_table(table, record)? };
    let old = source.get(key).map_or(&[][..], |old| &old.children);
    // A table merges with the one that it inherits, and an array replaces it.
    let keeps = |entry: &Node| new.children.iter().any(|own| own.key().text == entry.key().text);
    let may_merge = old.iter().all(keeps) && !fields.get(field).is_some_and(Item::is_array);
    let mut toml = match &new.children[..] {
        [] if new.text.is_empty() && !old.is_empty() => Array::new().into(),
        entries @ [_, ..] if may_merge && entries.iter().all(is_keyed) => keyed(entries),
        _ => nested(new),
    };
    match fields.get_mut(field).and_then(Item::as_value_mut) {
        Some(written) => {
            *toml.decor_mut() = written.decor().clone();
            *written = toml;
        }
        None => drop(fields.insert(field, Item::Value(toml))),
    }
    Some(())
}

fn is_keyed(entry: &Node) -> bool {
    entry.children.len() > 1 && entry.key().text.starts_with(char::is_alphabetic)
}

fn keyed(entries: &[Node]) -> Toml {
    let content = |entry: &Node| match &entry.children[..] {
        // In XML the key and the value both have tags, which say nothing.
        [key, value] if value.name.is_empty() || !key.name.is_empty() => nested(value),
        all => named(&all[1..]),
    };
    entries.iter().map(|entry| (&*entry.key().text, content(entry))).collect::<InlineTable>().into()
}

fn named(fields: &[Node]) -> Toml {
    fields.iter().map(|field| (&*field.name, nested(field))).collect::<InlineTable>().into()
}

fn nested(node: &Node) -> Toml {
    match &node.children[..] {
        [] => single(node),
        fields @ [first, second, ..] if !first.name.is_empty() && first.name != second.name => named(fields),
        items => items.iter().map(nested).collect::<Array>().into(),
    }
}

fn single(node: &Node) -> Toml {
    let fraction = || node.text.parse().ok().filter(|_| node.text.contains('.')).map(|number: f64| number.into());
    node.text.parse::<i64>().ok().map(Toml::from).or_else(fraction).unwrap_or_else(|| node.text.as_str().into())
}

pub fn child_table<'t>(parent: &'t mut dyn TableLike, name: &str) -> Option<&'t mut dyn TableLike> {
    if !parent.contains_key(name) {
        let mut table = Table::new();
        table.set_implicit(true);
        parent.insert(name, Item::Table(table));
    }
    parent.get_mut(name)?.as_table_like_mut()
}
