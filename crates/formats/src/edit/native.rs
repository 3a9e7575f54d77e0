//! Edits to a native ruleset, and the overlay that stands for edits to a built-in.

use super::{FileChange, OVERLAY, Placed, bytes, is_shared};
use crate::native::FORMAT;
use crate::text;
use regent_rules::source::{Edit, Kind};
use regent_rules::{Fault, Source};
use toml_edit::{DocumentMut, Item, Table, TableLike, value};

pub fn overlay(source: &Source, builtin: &str, edits: &[Edit]) -> Result<FileChange, Fault> {
    let mut document = parsed(&format!("format = {FORMAT}\nextends = \"{builtin}\"\n"))?;
    add_fields(source, &mut document, edits)?;
    Ok(FileChange { relative: OVERLAY.into(), before: None, after: document.to_string().into_bytes() })
}

pub fn change(source: &Source, index: usize, placed: &[Placed], absent: &[&Edit]) -> Result<FileChange, Fault> {
    let file = &source.files[index];
    let (own, inherited): (Vec<Placed>, Vec<Placed>) =
        placed.iter().partition(|&&(edit, node)| node.loc.file as usize == index && !is_shared(source, (edit, node)));
    let mut after = bytes::splice(&file.bytes, &own);
    let added: Vec<&Edit> = inherited.iter().map(|(edit, _)| *edit).chain(absent.iter().copied()).collect();
    if !added.is_empty() {
        after = rewritten(&after, |document| add_fields(source, document, added))?;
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

fn add_fields<'e>(
    source: &Source,
    document: &mut DocumentMut,
    edits: impl IntoIterator<Item = &'e Edit>,
) -> Result<(), Fault> {
    for edit in edits {
        let inherited_list =
            || Fault::new(format!("{} is part of an inherited list, which cannot be edited", edit.key));
        add_field(source, document, edit).ok_or_else(inherited_list)?;
    }
    Ok(())
}

fn add_field(source: &Source, document: &mut DocumentMut, edit: &Edit) -> Option<()> {
    let (record, field) = edit.key.split_once('.').filter(|(_, field)| !field.contains('.'))?;
    let (kind, _) = source.position(record)?;
    let table = child_table(document.as_table_mut(), kind.name())?;
    let fields = if kind == Kind::Define { table } else { child_table(table, record)? };
    fields.insert(field, value(i64::from(edit.new)));
    Some(())
}

pub fn child_table<'t>(parent: &'t mut dyn TableLike, name: &str) -> Option<&'t mut dyn TableLike> {
    if !parent.contains_key(name) {
        let mut table = Table::new();
        table.set_implicit(true);
        parent.insert(name, Item::Table(table));
    }
    parent.get_mut(name)?.as_table_like_mut()
}
