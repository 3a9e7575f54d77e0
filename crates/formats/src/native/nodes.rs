//! TOML values to source nodes.

use crate::text::Text;
use regent_rules::source::{Loc, Node};
use std::ops::Range;
use toml_edit::{Item, TableLike, Value};

pub fn key_span(table: &dyn TableLike, key: &str) -> Option<Range<usize>> {
    table.key(key).and_then(|key| key.span())
}

/// The length of the longest table or list in a table, itself included.
pub fn most_items(table: &dyn TableLike) -> usize {
    fn in_value(value: &Value) -> usize {
        match value {
            Value::Array(items) => items.iter().map(in_value).fold(items.len(), usize::max),
            Value::InlineTable(fields) => most_items(fields),
            _ => 0,
        }
    }
    let in_item = |(_, item): (&str, &Item)| match item {
        Item::Value(value) => in_value(value),
        Item::Table(fields) => most_items(fields),
        Item::ArrayOfTables(rows) => rows.iter().map(|row| most_items(row)).fold(rows.len(), usize::max),
        Item::None => 0,
    };
    table.iter().map(in_item).fold(table.len(), usize::max)
}

pub struct Nodes<'t> {
    pub text: &'t Text,
    pub file: u32,
}

impl Nodes<'_> {
    fn loc(&self, span: Option<Range<usize>>) -> Loc {
        self.text.loc(self.file, span.unwrap_or_default())
    }

    pub fn record(&self, name: &str, fields: &dyn TableLike, span: Option<Range<usize>>) -> Node {
        Node::list(name, self.fields(fields), self.loc(span))
    }

    /// A record that starts as a copy of `under`. Its own fields replace those, and its tables merge by key.
    pub fn record_over(&self, under: &Node, name: &str, fields: &dyn TableLike, span: Option<Range<usize>>) -> Node {
        let mut record = Node::list(name, under.children.clone(), self.loc(span));
        for mut field in self.fields(fields) {
            if let Some((own, old)) =
                fields.get(&field.name).and_then(Item::as_table_like).zip(under.child(&field.name))
            {
                let kept = old.children.iter().filter(|entry| !own.contains_key(&entry.key().text));
                field.children.splice(..0, kept.cloned());
            }
            record.put(field);
        }
        record
    }

    fn fields(&self, table: &dyn TableLike) -> Vec<Node> {
        table.iter().map(|(name, item)| self.field(name, item, key_span(table, name))).collect()
    }

    /// A table as a field's value is a keyed list; a table inside a list is a set of named fields.
    fn field(&self, name: &str, item: &Item, key: Option<Range<usize>>) -> Node {
        let loc = self.loc(item.span().or(key));
        match (item, item.as_table_like()) {
            (_, Some(table)) => {
                Node::list(name, table.iter().map(|(key, item)| self.entry(table, key, item)).collect(), loc)
            }
            (Item::ArrayOfTables(rows), _) => {
                Node::list(name, rows.iter().map(|row| self.record("", row, row.span())).collect(), loc)
            }
            (Item::Value(value), _) => self.value(name, value),
            _ => Node::scalar(name, "", loc),
        }
    }

    fn entry(&self, list: &dyn TableLike, key: &str, item: &Item) -> Node {
        let span = key_span(list, key);
        let loc = self.loc(span.clone());
        let rest = item.as_table_like().map_or_else(|| vec![self.field("", item, span)], |fields| self.fields(fields));
        Node::list("", [Node::scalar("", key, loc)].into_iter().chain(rest).collect(), loc)
    }

    fn value(&self, name: &str, value: &Value) -> Node {
        let loc = self.loc(value.span());
        let text = match value {
            Value::Array(items) => {
                return Node::list(name, items.iter().map(|item| self.value("", item)).collect(), loc);
            }
            Value::InlineTable(fields) => return self.record(name, fields, value.span()),
            Value::String(text) => text.value().trim().to_owned(),
            Value::Integer(number) => number.value().to_string(),
            Value::Float(number) => format!("{:?}", number.value()),
            Value::Boolean(switch) => u8::from(*switch.value()).to_string(),
            Value::Datetime(date) => date.value().to_string(),
        };
        Node::scalar(name, text, loc)
    }
}
