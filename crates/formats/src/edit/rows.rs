//! New rows for a speed's calendar. Unlike an edit to a number, this may add and remove elements.

use super::{FileChange, OVERLAY, bytes, civ4, native, plan};
use crate::text::Text;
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
    /// The speed's rows, and those of each record that may stand in for it.
    fn lists<'s>(&'s self, source: &'s Source) -> Result<Vec<&'s Node>, Fault> {
        let own = source.get(&format!("{}.{LIST}", self.speed))?;
        let others = source.replacements_of(&self.speed).filter_map(|other| other.record.child(LIST));
        let mut lists: Vec<&Node> = [own].into_iter().chain(others).collect();
        lists.sort_by_key(|list| (list.loc.file, list.loc.start));
        lists.dedup_by_key(|list| list.loc);
        Ok(lists)
    }

    pub(super) fn is_in(&self, source: &Source) -> bool {
        let span = |row: &Node| {
            let [months, days, turns] = TAGS.map(|tag| row.child(tag).and_then(|it| it.text.parse().ok()).unwrap_or(0));
            CalendarSpan::new(months, days, turns)
        };
        let holds = |list: &&Node| list.children.iter().map(span).eq(self.rows.iter().copied());
        self.lists(source).is_ok_and(|lists| lists.iter().all(holds))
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
    let mut changes = plan(source, edits)?;
    let rows: Vec<&RowsEdit> = rows.iter().filter(|edit| !edit.is_in(source)).collect();
    let Some(top) = source.layers.last().filter(|_| !rows.is_empty()) else { return Ok(changes) };
    let mut placed = Vec::new();
    for &edit in &rows {
        placed.extend(edit.lists(source)?.into_iter().map(|list| (edit, list)));
    }
    if let Some((edit, _)) = placed.iter().find(|(_, list)| is_overridden(list)) {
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
    let old = Text::decode(file);
    let mut document: DocumentMut = old.text.parse().map_err(|error| Fault::new(format!("broken TOML: {error}")))?;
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
    let mut text = document.to_string();
    if old.text.contains("\r\n") {
        text = text.replace("\r\n", "\n").replace('\n', "\r\n");
    }
    let mark = &file[..Encoding::for_bom(file).map_or(0, |(_, length)| length)];
    Ok([mark, &bytes::encode(&text, old.encoding)].concat())
}

fn xml_changes(
    source: &Source,
    root: &std::path::Path,
    placed: &[(&RowsEdit, &Node)],
) -> Result<Vec<FileChange>, Fault> {
    let mut by_file: BTreeMap<u32, Xml> = BTreeMap::new();
    for &(edit, list) in placed {
        let file = &source.files[list.loc.file as usize];
        if file.syntax != Syntax::Civ4Xml {
            let cause = format!("{} is not in a Civ4 file, so the mod cannot take over its file", edit.speed);
            return Err(Fault::new(cause).at(source.place(list)).hint("give the game's own folder as --base"));
        }
        let new = || Xml { bytes: &file.bytes, encoding: Text::decode(&file.bytes).encoding, splices: Vec::new() };
        by_file.entry(list.loc.file).or_insert_with(new).set_rows(list, &edit.rows);
    }
    let change = |(index, xml): (u32, Xml)| {
        let (file, after) = (&source.files[index as usize], xml.spliced());
        match file.layer + 1 == source.layers.len() {
            true => FileChange { relative: file.relative.clone(), before: Some(file.bytes.clone()), after },
            false => FileChange { relative: civ4::in_own_case(root, &file.relative), before: None, after },
        }
    };
    Ok(by_file.into_iter().map(change).collect())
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
        bytes::encode(text, self.encoding).len()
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
        let (outer, inner) =
            list.children.last().map(|last| (self.space_before(list, last), self.inner_space(last))).unzip();
        let (outer, inner) = (outer.unwrap_or_default(), inner.unwrap_or_default());
        let row = |span| {
            let fields: String = fields(span).map(|(tag, number)| format!("{inner}<{tag}>{number}</{tag}>")).collect();
            format!("{outer}<{ROW}>{fields}{}</{ROW}>", if inner.contains('\n') { &outer } else { &inner })
        };
        let added: String = rows.iter().skip(list.children.len()).map(row).collect();
        self.splices.push(match list.children.last() {
            Some(last) => (last.loc.end as usize..last.loc.end as usize, added),
            None => (list.loc.span(), format!("<{LIST}>{added}</{LIST}>")),
        });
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

    fn spliced(mut self) -> Vec<u8> {
        // From the end, so that each span still holds when its turn comes. Insertions at one place keep their order.
        self.splices.sort_by_key(|(span, _)| span.start);
        let mut after = self.bytes.to_vec();
        for (span, text) in self.splices.into_iter().rev() {
            after.splice(span, bytes::encode(&text, self.encoding));
        }
        after
    }
}
