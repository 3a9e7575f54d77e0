//! Edits to values that a record takes from its table's `_DEFAULTS`: the record gets the tag, where the defaults have it.

use super::Placed;
use super::bytes::{Splice, xml_text};
use super::layout::Layout;
use regent_rules::Source;
use regent_rules::source::Node;
use std::collections::BTreeSet;

/// What to add, each with the index of its file.
pub fn additions(source: &Source, placed: &[Placed]) -> Vec<(u32, Splice)> {
    let names: BTreeSet<&str> = placed.iter().filter_map(|(edit, _)| edit.key.split('.').next()).collect();
    let mut additions = Vec::new();
    for record in names.into_iter().filter_map(|name| source.record(name)) {
        let mut writer = Writer { record, layout: Layout::of(source, record.loc), placed, splices: Vec::new() };
        writer.add_to(record);
        additions.extend(writer.splices.into_iter().map(|splice| (record.loc.file, splice)));
    }
    additions
}

struct Writer<'s> {
    record: &'s Node,
    layout: Layout<'s>,
    placed: &'s [Placed<'s>],
    splices: Vec<Splice>,
}

impl Writer<'_> {
    fn add_to(&mut self, parent: &Node) {
        let own = |node: &Node| self.record.loc.contains(node.loc);
        if !parent.children.iter().any(own) {
            let at = parent.loc.start as usize;
            let text = self.element(parent, &self.layout.line_start(at), true);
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
                let at = self.layout.end_of(anchor);
                let start = self.layout.line_start(anchor.loc.start as usize);
                let is_field = std::ptr::eq(parent, self.record);
                self.splices
                    .push(Splice { span: at..at, text: format!("{start}{}", self.element(child, &start, is_field)) });
            }
        }
    }

    fn new_value(&self, node: &Node) -> Option<&str> {
        self.placed.iter().find(|(_, edited)| std::ptr::eq(*edited, node)).map(|(value, _)| &*value.new.text)
    }

    fn is_edited(&self, node: &Node) -> bool {
        self.new_value(node).is_some() || node.children.iter().any(|child| self.is_edited(child))
    }

    /// A keyed list merges by key, so of a field that is one only the edited entries are written.
    fn element(&self, node: &Node, line_start: &str, is_field: bool) -> String {
        let inner = format!("{line_start}\t");
        let wanted = node.children.iter().filter(|it| !is_field || it.children.is_empty() || self.is_edited(it));
        let content = match self.new_value(node) {
            Some(value) => xml_text(value),
            None if node.children.is_empty() => xml_text(&node.text),
            None => {
                wanted.map(|it| format!("{inner}{}", self.element(it, &inner, false))).collect::<String>() + line_start
            }
        };
        format!("<{0}>{content}</{0}>", node.name)
    }
}
