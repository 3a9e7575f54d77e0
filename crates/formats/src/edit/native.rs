//! Edits to a native ruleset, and the overlay that stands for edits to a built-in.

use super::{FileChange, OVERLAY, Placed, bytes, is_shared};
use crate::native::FORMAT;
use crate::text::Text;
use encoding_rs::Encoding;
use regent_rules::source::{Edit, Kind};
use regent_rules::{Fault, Source};
use toml_edit::{DocumentMut, Item, Table, TableLike, value};

pub fn overlay(source: &Source, builtin: &str, edits: &[Edit]) -> Result<FileChange, Fault> {
    let header = format!("format = {FORMAT}\nextends = \"{builtin}\"\n");
    Ok(FileChange { relative: OVERLAY.into(), before: None, after: with_fields(source, &header, edits)?.into_bytes() })
}

pub fn change(source: &Source, index: usize, placed: &[Placed], absent: &[&Edit]) -> Result<FileChange, Fault> {
    let file = &source.files[index];
    let (own, inherited): (Vec<Placed>, Vec<Placed>) =
        placed.iter().partition(|&&(edit, node)| node.loc.file as usize == index && !is_shared(source, (edit, node)));
    let mut after = bytes::splice(&file.bytes, &own);
    let added: Vec<&Edit> = inherited.iter().map(|(edit, _)| *edit).chain(absent.iter().copied()).collect();
    if !added.is_empty() {
        let old = Text::decode(&after);
        let mut text = with_fields(source, &old.text, added)?;
        if old.text.contains("\r\n") {
            text = text.replace("\r\n", "\n").replace('\n', "\r\n");
        }
        after.truncate(Encoding::for_bom(&after).map_or(0, |(_, mark_length)| mark_length));
        after.extend(bytes::encode(&text, old.encoding));
    }
    Ok(FileChange { relative: file.relative.clone(), before: Some(file.bytes.clone()), after })
}

/// A file with its document changed, in the file's own encoding and line ends.
pub fn rewritten(file: &[u8], change: impl FnOnce(&mut DocumentMut) -> Result<(), Fault>) -> Result<Vec<u8>, Fault> {
    let old = Text::decode(file);
    let mut document: DocumentMut = old.text.parse().map_err(|error| Fault::new(format!("broken TOML: {error}")))?;
    change(&mut document)?;
    let mut text = document.to_string();
    if old.text.contains("\r\n") {
        text = text.replace("\r\n", "\n").replace('\n', "\r\n");
    }
    let mark = &file[..Encoding::for_bom(file).map_or(0, |(_, length)| length)];
    Ok([mark, &bytes::encode(&text, old.encoding)].concat())
}

fn with_fields<'e>(source: &Source, text: &str, edits: impl IntoIterator<Item = &'e Edit>) -> Result<String, Fault> {
    let mut document: DocumentMut = text.parse().map_err(|error| Fault::new(format!("broken TOML: {error}")))?;
    for edit in edits {
        let inherited_list =
            || Fault::new(format!("{} is part of an inherited list, which cannot be edited", edit.key));
        add_field(source, &mut document, edit).ok_or_else(inherited_list)?;
    }
    Ok(document.to_string())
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
