//! A calendar's new rows in XML, laid out as the old ones are.

use super::bytes::{self, Splice};
use super::layout::{Layout, added_tags};
use super::rows::{LIST, ROW, RowsEdit, TAGS, fields};
use super::{FileChange, civ4};
use encoding_rs::Encoding;
use regent_rules::source::{Kind, Node};
use regent_rules::{CalendarSpan, Fault, Source};
use std::collections::BTreeMap;
use std::ops::Range;

pub fn changes(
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
        let outer = self.space_before(list, last);
        let inner = self.inner_space(last);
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
