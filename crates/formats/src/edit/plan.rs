//! Works out the changes to files that some edits come to.

use super::biq;
use super::change::FileChange;
use super::change::{Placed, Value, overridden};
use super::civ4;
use super::civ5;
use super::civ5::takes_sql;
use super::native;
use regent_rules::source::{Edit, Node, Origin, Syntax};
use regent_rules::{Fault, Source};
use std::path::Path;

/// What the edits make of the files. Nothing is written.
pub fn plan(source: &Source, edits: &[Edit]) -> Result<Vec<FileChange>, Fault> {
    if takes_sql(source) && !edits.is_empty() {
        return civ5::changes(source, edits, &[], None);
    }
    let edits = source.with_twins(edits);
    let value =
        |edit: &Edit| Value { key: edit.key.clone(), new: Node::scalar("", edit.new.to_string(), Default::default()) };
    let values: Vec<Value> = edits.iter().map(value).collect();
    let mut placed = Vec::new();
    let mut absent = Vec::new();
    for (edit, value) in edits.iter().zip(&values) {
        if lacks_field(source, edit) {
            absent.push(value);
        } else {
            placed.push((value, value_to_edit(source, edit)?));
        }
    }
    plan_values(source, &placed, &absent)
}

pub(super) fn plan_values(source: &Source, placed: &[Placed], absent: &[&Value]) -> Result<Vec<FileChange>, Fault> {
    if placed.is_empty() && absent.is_empty() {
        return Ok(Vec::new());
    }
    match Top::of(source) {
        Top::Biq(file) => Ok(vec![biq::change(source, file, placed, absent)?]),
        Top::Builtin(name) => {
            let all: Vec<&Value> = placed.iter().map(|&(value, _)| value).chain(absent.iter().copied()).collect();
            Ok(vec![native::overlay(source, name, &all)?])
        }
        Top::Native(file) => Ok(vec![native::change(source, file, placed, absent)?]),
        Top::Civ4(root) => civ4::changes(source, root, placed, absent),
    }
}

/// The layer that takes the edits, unless it is Civ5's. A file is given by its index.
#[derive(Clone, Copy)]
pub(super) enum Top<'s> {
    Biq(usize),
    Builtin(&'s str),
    Native(usize),
    Civ4(&'s Path),
}

impl<'s> Top<'s> {
    pub(super) fn of(source: &'s Source) -> Self {
        let top = source.layers.last().expect("loaded rules have a layer");
        let own = |syntax| source.files.iter().position(|file| source.is_on_top(file) && file.syntax == syntax);
        match (&top.root, own(Syntax::Biq), own(Syntax::Native)) {
            (_, Some(file), _) => Self::Biq(file),
            (None, ..) => Self::Builtin(&top.name),
            (_, _, Some(file)) => Self::Native(file),
            (Some(root), ..) => Self::Civ4(root),
        }
    }
}

/// Whether the edit gives a record a field that it does not have yet.
pub(super) fn lacks_field(source: &Source, edit: &Edit) -> bool {
    let is_a_name =
        |tag: &str| tag.starts_with(char::is_alphabetic) && tag.chars().all(|c| c.is_alphanumeric() || c == '_');
    let field = edit.key.split_once('.').filter(|(_, tag)| is_a_name(tag));
    field.is_some_and(|(name, tag)| source.record(name).is_some_and(|record| record.child(tag).is_none()))
}

pub(super) fn value_to_edit<'s>(source: &'s Source, edit: &Edit) -> Result<&'s Node, Fault> {
    let node = source.get(&edit.key)?;
    let key = &edit.key;
    if node.origin != Origin::File {
        return Err(overridden(key).at(source.place(node)));
    }
    let is_empty = node.text.is_empty() && node.children.is_empty() && !edit.key.starts_with("define.");
    if node.text.parse() != Ok(edit.old) && !(is_empty && edit.old == 0) {
        let cause = format!("{key} is \"{}\", and the edit expects {}", node.display(), edit.old);
        return Err(Fault::new(cause).at(source.place(node)));
    }
    Ok(node)
}
