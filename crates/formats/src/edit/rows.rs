//! New rows for a speed's calendar. Unlike an edit to a number, this may add and remove elements.

use super::bytes::{self, Splice};
use super::layout::{Layout, added_tags};
use super::{FileChange, OVERLAY, civ4, civ5, native, plan};
use encoding_rs::Encoding;
use regent_rules::source::{Edit, Kind, Node, Origin, Syntax};
use regent_rules::{CalendarSpan, Fault, Source};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::Range;
use toml_edit::{Array, DocumentMut, InlineTable, Value, value};

const LIST: &str = "GameTurnInfos";
const ROW: &str = "GameTurnInfo";
/// In the order that the schema wants.
const TAGS: [&str; 3] = ["iMonthIncrement", "iDayIncrement", "iTurnsPerIncrement"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RowsEdit {
    pub speed: String,
    pub rows: Vec<CalendarSpan>,
}

/// A span's fields, without the days if it has none: Beyond the Sword has no such tag.
fn fields(span: &CalendarSpan) -> impl Iterator<Item = (&'static str, i32)> {
    let fields = TAGS.into_iter().zip([span.months_per_turn, span.days_per_turn, span.turns]);
    fields.filter(|&(tag, number)| tag != TAGS[1] || number != 0)
}

impl RowsEdit {
    /// The speed and each record that may stand in for it, and each of the mod's own records that went into those.
    fn records<'s>(&'s self, source: &'s Source) -> Result<Vec<&'s Node>, Fault> {
        let own = source.record(&self.speed).ok_or_else(|| Fault::new(format!("unknown speed {}", self.speed)))?;
        let others = source.replacements_of(&self.speed).map(|other| &other.record);
        let is_the_mods = |part: &&Node| source.files[part.loc.file as usize].layer + 1 == source.layers.len();
        let parts = source.speed_parts.iter().filter(|part| part.name == self.speed).filter(is_the_mods);
        let mut records: Vec<&Node> = [own].into_iter().chain(others).chain(parts).collect();
        let holder = |record: &&Node| record.child(LIST).unwrap_or(record).loc;
        records.sort_by_key(|record| (holder(record).file, holder(record).start));
        records.dedup_by_key(|record| holder(record));
        Ok(records)
    }

    pub(super) fn is_in(&self, source: &Source) -> bool {
        let span = |row: &Node| {
            let [months, days, turns] = TAGS.map(|tag| row.child(tag).and_then(|it| it.text.parse().ok()).unwrap_or(0));
            CalendarSpan::new(months, days, turns)
        };
        let holds = |list: &Node| list.children.iter().map(span).eq(self.rows.iter().copied());
        self.records(source).is_ok_and(|records| records.iter().all(|record| record.child(LIST).is_some_and(holds)))
    }

    /// Puts the rows into the records, and leaves the files alone.
    pub(super) fn set(&self, source: &mut Source) {
        let others = source.replacements_of(&self.speed).map(|other| other.id.clone());
        for name in [self.speed.clone()].into_iter().chain(others).collect::<Vec<_>>() {
            let Some(record) = source.record_mut(&name) else { continue };
            let loc = record.loc;
            let row = |span| {
                Node::list(ROW, fields(span).map(|(tag, n)| Node::scalar(tag, n.to_string(), loc)).collect(), loc)
            };
            record.put(Node::list(LIST, self.rows.iter().map(row).collect(), loc));
        }
    }
}

/// What [`plan`] gives, with new calendar rows too. Nothing is written.
pub fn plan_with_rows(source: &Source, edits: &[Edit], rows: &[RowsEdit]) -> Result<Vec<FileChange>, Fault> {
    if civ5::takes_sql(source) {
        return civ5::changes(source, edits, rows, None);
    }
    let mut changes = plan(source, edits)?;
    let rows: Vec<&RowsEdit> = rows.iter().filter(|edit| !edit.is_in(source)).collect();
    let Some(top) = source.layers.last().filter(|_| !rows.is_empty()) else { return Ok(changes) };
    let mut placed = Vec::new();
    for &edit in &rows {
        placed.extend(edit.records(source)?.into_iter().map(|record| (edit, record)));
    }
    if let Some((edit, _)) = placed.iter().find(|(_, record)| record.child(LIST).is_some_and(is_overridden)) {
        return Err(Fault::new(format!(
            "{}.{LIST} is given by an override, so no file can be edited for it",
            edit.speed
        )));
    }
    let own_file =
        source.files.iter().find(|file| file.layer + 1 == source.layers.len() && file.syntax == Syntax::Native);
    let unchanged = match (&top.root, own_file) {
        (None, _) => FileChange { relative: OVERLAY.into(), ..native::overlay(source, &top.name, &[])? },
        (Some(_), Some(file)) => {
            FileChange { relative: file.relative.clone(), before: Some(file.bytes.clone()), after: file.bytes.to_vec() }
        }
        (Some(root), None) => {
            changes.extend(xml_changes(source, root, &placed)?);
            return Ok(changes);
        }
    };
    let change = changes.pop().unwrap_or(unchanged);
    Ok(vec![FileChange { after: with_native_rows(&change.after, &rows)?, ..change }])
}

fn is_overridden(node: &Node) -> bool {
    node.origin != Origin::File || node.children.iter().any(is_overridden)
}

fn with_native_rows(file: &[u8], edits: &[&RowsEdit]) -> Result<Vec<u8>, Fault> {
    native::rewritten(file, |document| set_native_rows(document, edits))
}

fn set_native_rows(document: &mut DocumentMut, edits: &[&RowsEdit]) -> Result<(), Fault> {
    for edit in edits {
        let row = |span| {
            let row: InlineTable = fields(span).map(|(tag, number)| (tag, i64::from(number))).collect();
            Value::from(row).decorated("\n    ", "")
        };
        let mut rows = Array::new();
        edit.rows.iter().for_each(|span| rows.push_formatted(row(span)));
        rows.set_trailing_comma(true);
        rows.set_trailing("\n");
        let speeds = native::child_table(document.as_table_mut(), Kind::Speed.name());
        let record = speeds.and_then(|speeds| native::child_table(speeds, &edit.speed));
        let record = record.ok_or_else(|| Fault::new(format!("{} is not a table of fields", edit.speed)))?;
        match record.get_mut(LIST).filter(|old| old.is_value()) {
            Some(old) => *old = value(rows),
            None => drop(record.insert(LIST, value(rows))),
        }
    }
    Ok(())
}

fn xml_changes(
    source: &Source,
    root: &std::path::Path,
    placed: &[(&RowsEdit, &Node)],
) -> Result<Vec<FileChange>, Fault> {
    let mut by_file: BTreeMap<u32, Vec<Splice>> = BTreeMap::new();
    for &(edit, record) in placed {
        let holder = record.child(LIST).unwrap_or(record);
        civ4::check_is_xml(source, &edit.speed, holder)?;
        let file = &source.files[holder.loc.file as usize].bytes;
        let splices = match record.child(LIST) {
            Some(list) if !list.children.is_empty() => {
                let mut xml = Xml { bytes: file, encoding: bytes::encoding(file), splices: Vec::new() };
                xml.set_rows(list, &edit.rows);
                xml.splices.into_iter().map(|(span, text)| Splice { span, text }).collect()
            }
            Some(empty) => {
                let parts = source.speed_parts.iter().map(|part| part.loc).find(|part| part.contains(empty.loc));
                let start = Layout::of(source, parts.unwrap_or(record.loc)).line_start(empty.loc.start as usize);
                let old = bytes::encoding(file).decode_without_bom_handling(&file[empty.loc.span()]).0;
                let text = format!("<{LIST}>{}{}</{LIST}>", bytes::comments_within(&old), new_rows(&edit.rows, &start));
                vec![Splice { span: empty.loc.span(), text }]
            }
            None => added_tags(source, (Kind::Speed, record.loc), &[LIST], |_, start| new_rows(&edit.rows, start)),
        };
        by_file.entry(holder.loc.file).or_default().extend(splices);
    }
    Ok(by_file.into_iter().map(|(file, splices)| civ4::change(source, root, file, splices)).collect())
}

/// The content of a list that had no rows, whose own line begins with `start`.
fn new_rows(rows: &[CalendarSpan], start: &str) -> String {
    let indent = if start.is_empty() { "" } else { "\t" };
    let outer = format!("{start}{indent}");
    rows.iter().map(|span| new_row(span, &outer, &format!("{outer}{indent}"))).collect::<String>() + start
}

/// `outer` is the space before the row, and `inner` that before each of its fields.
fn new_row(span: &CalendarSpan, outer: &str, inner: &str) -> String {
    let fields: String = fields(span).map(|(tag, number)| format!("{inner}<{tag}>{number}</{tag}>")).collect();
    format!("{outer}<{ROW}>{fields}{}</{ROW}>", if inner.contains('\n') { outer } else { inner })
}

/// A file, and the text that is to replace some of its bytes.
struct Xml<'f> {
    bytes: &'f [u8],
    encoding: &'static Encoding,
    splices: Vec<(Range<usize>, String)>,
}

impl Xml<'_> {
    fn text(&self, span: Range<usize>) -> String {
        self.encoding.decode_without_bom_handling(&self.bytes[span]).0.into_owned()
    }

    fn length(&self, text: &str) -> usize {
        crate::text::encode(text, self.encoding).len()
    }

    /// The line end and indent before an element of a list.
    fn space_before(&self, list: &Node, element: &Node) -> String {
        let text = self.text(list.loc.start.min(element.loc.start) as usize..element.loc.start as usize);
        let space = &text[text.trim_end().len()..];
        space[space.rfind("\r\n").or(space.rfind('\n')).unwrap_or(0)..].into()
    }

    /// Old rows keep their bytes but for their numbers, so comments among them stay. New rows are laid out as the last.
    fn set_rows(&mut self, list: &Node, rows: &[CalendarSpan]) {
        list.children.iter().zip(rows).for_each(|(old, new)| self.set_row(old, new));
        for surplus in list.children.iter().skip(rows.len()) {
            let start = surplus.loc.start as usize - self.length(&self.space_before(list, surplus));
            self.splices.push((start..surplus.loc.end as usize, String::new()));
        }
        let Some(last) = list.children.last() else { return };
        let (outer, inner) = (self.space_before(list, last), self.inner_space(last));
        let added = rows.iter().skip(list.children.len()).map(|span| new_row(span, &outer, &inner));
        self.splices.push((last.loc.end as usize..last.loc.end as usize, added.collect()));
    }

    /// The space before a row's fields.
    fn inner_space(&self, row: &Node) -> String {
        let text = self.text(row.loc.span());
        let before = &text[..text.find("<i").unwrap_or(0)];
        before[before.trim_end().len()..].into()
    }

    fn set_row(&mut self, row: &Node, span: &CalendarSpan) {
        let counts_days_alone = row.child(TAGS[0]).is_none() && row.child(TAGS[1]).is_some();
        let numbers = match counts_days_alone {
            true => [0, span.days(), span.turns.into()],
            false => [span.months_per_turn, span.days_per_turn, span.turns].map(i64::from),
        };
        let text = self.text(row.loc.span());
        for (index, (tag, number)) in TAGS.into_iter().zip(numbers).enumerate() {
            let element = format!("<{tag}>{number}</{tag}>");
            let splice = match row.child(tag) {
                Some(old) if old.text.parse().unwrap_or(0) == number => continue,
                Some(old) if old.text.is_empty() => (old.loc.span(), element),
                Some(old) => {
                    (old.loc.span(), format!("{number}{}", bytes::comments_within(&self.text(old.loc.span()))))
                }
                None if number == 0 => continue,
                None => {
                    // The tag that opens a field is the last before its value, whatever comments come earlier.
                    let opening = |next: &&str| {
                        let upto = self.text(row.loc.start as usize..row.child(next)?.loc.end as usize);
                        upto.rfind(&format!("<{next}"))
                    };
                    let before = TAGS[index + 1..].iter().find_map(opening).or(text.rfind("</")).unwrap_or(0);
                    let at = row.loc.start as usize + self.length(&text[..before]);
                    (at..at, element + &self.inner_space(row))
                }
            };
            self.splices.push(splice);
        }
    }
}
