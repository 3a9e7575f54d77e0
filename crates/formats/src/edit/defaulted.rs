//! Edits to values that a record takes from its table's `_DEFAULTS`: the record gets the tag, where the defaults have it.

use super::Placed;
use super::bytes::{self, Splice};
use encoding_rs::Encoding;
use regent_rules::Source;
use regent_rules::source::Node;
use std::collections::BTreeSet;

/// What to add, each with the index of its file.
pub fn additions(source: &Source, placed: &[Placed]) -> Vec<(u32, Splice)> {
    let names: BTreeSet<&str> = placed.iter().filter_map(|(edit, _)| edit.key.split('.').next()).collect();
    let mut additions = Vec::new();
    for record in names.into_iter().filter_map(|name| source.record(name)) {
        let file = &source.files[record.loc.file as usize].bytes;
        let mut writer = Writer { record, file, encoding: bytes::encoding(file), placed, splices: Vec::new() };
        writer.add_to(record);
        additions.extend(writer.splices.into_iter().map(|splice| (record.loc.file, splice)));
    }
    additions
}

struct Writer<'s> {
    record: &'s Node,
    file: &'s [u8],
    encoding: &'static Encoding,
    placed: &'s [Placed<'s>],
    splices: Vec<Splice>,
}

impl Writer<'_> {
    fn add_to(&mut self, parent: &Node) {
        let own = |node: &Node| self.record.loc.contains(node.loc);
        if !parent.children.iter().any(own) {
            let at = parent.loc.start as usize;
            let text = self.element(parent, &self.line_start(at), true);
            return self.splices.push(Splice { span: parent.loc.span(), text });
        }
        let mut anchor = parent.children.iter().find(|child| own(child)).unwrap_or(parent);
        for child in &parent.children {
            if self.record.loc.contains(child.loc) {
                anchor = child;
                if self.is_edited(child) {
                    self.add_to(child);
                }
            } else if self.is_edited(child) {
                let (at, start) = (self.end_of(anchor), self.line_start(anchor.loc.start as usize));
                let is_field = std::ptr::eq(parent, self.record);
                self.splices
                    .push(Splice { span: at..at, text: format!("{start}{}", self.element(child, &start, is_field)) });
            }
        }
    }

    fn new_value(&self, node: &Node) -> Option<i32> {
        self.placed.iter().find(|(_, edited)| std::ptr::eq(*edited, node)).map(|(edit, _)| edit.new)
    }

    fn is_edited(&self, node: &Node) -> bool {
        self.new_value(node).is_some() || node.children.iter().any(|child| self.is_edited(child))
    }

    /// A keyed list merges by key, so of a field that is one only the edited entries are written.
    fn element(&self, node: &Node, line_start: &str, is_field: bool) -> String {
        let inner = format!("{line_start}\t");
        let wanted = node.children.iter().filter(|it| !is_field || it.children.is_empty() || self.is_edited(it));
        let content = match self.new_value(node) {
            Some(value) => value.to_string(),
            None if node.children.is_empty() => node.text.replace('&', "&amp;").replace('<', "&lt;"),
            None => {
                wanted.map(|it| format!("{inner}{}", self.element(it, &inner, false))).collect::<String>() + line_start
            }
        };
        format!("<{0}>{content}</{0}>", node.name)
    }

    fn text(&self, from: usize, to: usize) -> String {
        self.encoding.decode_without_bom_handling(&self.file[from..to]).0.into_owned()
    }

    /// The line end and the indent with which the line of that byte begins.
    fn line_start(&self, at: usize) -> String {
        let before = self.text(self.record.loc.start as usize, at);
        let Some((earlier, line)) = before.rsplit_once('\n') else { return String::new() };
        let end = if earlier.ends_with('\r') { "\r\n" } else { "\n" };
        format!("{end}{}", &line[..line.len() - line.trim_start().len()])
    }

    /// The byte after an element, and after a comment on it that ends its line.
    fn end_of(&self, node: &Node) -> usize {
        let rest = self.text(node.loc.end as usize, self.record.loc.end as usize);
        let close = rest.find(&format!("</{}", node.name)).filter(|_| !node.text.is_empty());
        let end = close.and_then(|close| Some(close + rest[close..].find('>')? + 1)).unwrap_or(0);
        let line = rest[end..].split(['\r', '\n']).next().unwrap_or_default();
        let comment = line.trim().strip_prefix("<!--").and_then(|comment| comment.strip_suffix("-->"));
        let is_alone = line.trim().is_empty() || comment.is_some_and(|comment| !comment.contains("-->"));
        let passed = end + if is_alone { line.len() } else { 0 };
        node.loc.end as usize + bytes::encode(&rest[..passed], self.encoding).len()
    }
}
