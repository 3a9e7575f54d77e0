//! What a new level makes of the files.

use super::bytes::{self, Splice};
use super::layout::{Layout, added_tags};
use super::{FileChange, Insertion, civ4, civ5, native, plan};
use crate::civ5::BONUS_LISTS;
use crate::text::Text;
use crate::xml::{self, element_at};
use regent_rules::source::{Edit, Kind, Node, Origin, Syntax};
use regent_rules::{Fault, Source};
use std::collections::BTreeMap;
use std::path::Path;
use toml_edit::{Array, InlineTable, Item, Value, value};

/// The new level's edits, by field.
type Values<'e> = BTreeMap<&'e str, i32>;

impl Insertion {
    /// Every number is written out, so that a later edit to the level before leaves this one alone.
    fn in_native(&self, source: &Source, file: &[u8], values: &Values) -> Result<Vec<u8>, Fault> {
        let level = self.record(source)?;
        let numbers = level.children.iter().filter_map(|field| Some((field.name.as_str(), field.text.parse().ok()?)));
        native::rewritten(file, |document| {
            let levels = native::child_table(document.as_table_mut(), Kind::Level.name());
            let record = levels.and_then(|levels| native::child_table(levels, &self.name));
            let record = record.ok_or_else(|| Fault::new("the levels are not a table of records"))?;
            record.insert(crate::native::INSERT_AFTER, value(&self.after));
            for (field, number) in numbers.chain(values.iter().map(|(&field, &number)| (field, number))) {
                *record.entry(field).or_insert(Item::None) = value(i64::from(number));
            }
            for (field, text) in self.texts(source).into_iter().filter(|(field, _)| level.child(field).is_some()) {
                record.insert(field, value(text));
            }
            for table in BONUS_LISTS.into_iter().filter_map(|(list, _)| level.child(list)) {
                record.insert(&table.name, value(native_rows(table)));
            }
            Ok(())
        })
    }

    /// The model's bytes, as they are before any edit, with the new level's name and values.
    fn xml_copy(&self, source: &Source, element: &Node, values: &Values) -> Vec<u8> {
        let file = &source.files[element.loc.file as usize].bytes;
        let put = |tag: &str, text: String| {
            let node = element.child(tag)?;
            let text = if node.text.is_empty() { format!("<{tag}>{text}</{tag}>") } else { text };
            Some(Splice { span: node.loc.span(), text })
        };
        // The game shows a text that is no text key as it stands, in every language.
        let own_texts = self.texts(source).map(|(tag, text)| (tag, html_escape::encode_text(&text).into_owned()));
        let texts = values.iter().map(|(&tag, number)| (tag, number.to_string()));
        let texts = texts.chain([("Type", self.name.clone())]).chain(own_texts);
        let absent: Vec<&str> = values.keys().copied().filter(|tag| element.child(tag).is_none()).collect();
        let added = added_tags(source, (Kind::Level, element.loc), &absent, |tag, _| values[tag].to_string());
        let edited = bytes::spliced(file, texts.filter_map(|(tag, text)| put(tag, text)).chain(added).collect());
        edited[element.loc.start as usize..edited.len() - (file.len() - element.loc.end as usize)].to_vec()
    }

    fn in_xml(
        &self,
        source: &Source,
        root: &Path,
        values: &Values,
        changes: &mut Vec<FileChange>,
    ) -> Result<(), Fault> {
        let model = self.model(source)?;
        civ4::check_is_xml(source, &self.after, model)?;
        let merged = || {
            let fault = Fault::new(format!("{} is merged from several records, so it cannot be copied", self.after));
            fault.at(source.place(model))
        };
        let is_own =
            |field: &Node| model.loc.contains(field.loc) || source.defaults.iter().any(|it| it.loc.contains(field.loc));
        let element = element_at(&source.files[model.loc.file as usize].bytes, model.loc);
        let element = element.filter(|_| model.children.iter().all(is_own)).ok_or_else(merged)?;
        let unchanged = civ4::change(source, root, model.loc.file, Vec::new());
        let earlier = changes.iter().position(|change| change.relative == unchanged.relative);
        let mut change = earlier.map_or(unchanged, |place| changes.remove(place));
        // The other levels' edits have moved the model's bytes.
        let text = Text::decode(&change.after);
        let is_model = |record: &Node| record.child("Type").is_some_and(|name| name.text == self.after);
        let moved = xml::records(&text, 0, &element.name).ok().and_then(|records| records.into_iter().rfind(is_model));
        let end = moved.ok_or_else(merged)?.loc.end as usize;
        let whole_file = regent_rules::source::Loc { start: 0, ..model.loc };
        let line_start = Layout::of(source, whole_file).line_start(model.loc.start as usize);
        change.after.splice(
            end..end,
            [crate::text::encode(&line_start, text.encoding), self.xml_copy(source, &element, values)].concat(),
        );
        changes.push(change);
        Ok(())
    }
}

fn native_rows(table: &Node) -> Array {
    let cell = |field: &Node| field.text.parse::<i64>().map_or_else(|_| Value::from(&*field.text), Value::from);
    let mut rows = Array::new();
    for row in &table.children {
        let row: InlineTable = row.children.iter().map(|field| (&*field.name, cell(field))).collect();
        rows.push_formatted(Value::from(row).decorated("\n    ", ""));
    }
    rows.set_trailing_comma(true);
    rows.set_trailing("\n");
    rows
}

/// What [`plan`] gives, with a new level too, to which some of the edits may be. Nothing is written.
pub fn plan_with_level(source: &Source, edits: &[Edit], level: Option<&Insertion>) -> Result<Vec<FileChange>, Fault> {
    if civ5::takes_sql(source) {
        return civ5::changes(source, edits, &[], level);
    }
    let Some((level, top)) = level.zip(source.layers.last()) else { return plan(source, edits) };
    let model = level.model(source)?;
    let prefix = format!("{}.", level.name);
    if let Some(field) = model.children.iter().find(|field| field.origin != Origin::File) {
        return Err(Fault::new(format!(
            "{}.{} is given by an override, so no file can hold its copy",
            model.name, field.name
        )));
    }
    let values: Values = edits.iter().filter_map(|edit| Some((edit.key.strip_prefix(&prefix)?, edit.new))).collect();
    let others: Vec<Edit> = edits.iter().filter(|edit| !edit.key.starts_with(&prefix)).cloned().collect();
    let mut changes = plan(source, &others)?;
    let last = source.files.last().filter(|file| top.root.is_some() && source.is_on_top(file));
    let unchanged = match (&top.root, last) {
        (None, _) => native::overlay(source, &top.name, &[])?,
        (_, Some(file)) if matches!(file.syntax, Syntax::Native | Syntax::Biq) => {
            FileChange::of(file, file.bytes.to_vec())
        }
        (Some(root), _) => return level.in_xml(source, root, &values, &mut changes).map(|()| changes),
    };
    let change = changes.pop().unwrap_or(unchanged);
    let after = match last.filter(|file| file.syntax == Syntax::Biq) {
        Some(file) => {
            let (_, place) = source.position(&level.after).unwrap_or((Kind::Level, 0));
            let own: Vec<&Edit> = edits.iter().filter(|edit| edit.key.starts_with(&prefix)).collect();
            let with_copy = crate::biq::with_level(&change.after, &file.bytes, place, &level.name);
            let after = with_copy.and_then(|with_copy| crate::biq::patched(&with_copy, &own));
            after.map_err(|cause| Fault::new(cause).in_file(source.file_name(file), None))?
        }
        None => level.in_native(source, &change.after, &values)?,
    };
    Ok(vec![FileChange { after, ..change }])
}
