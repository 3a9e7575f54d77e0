//! The game's XML files as operations on its database.

use crate::text::Text;
use crate::xml;
use regent_civ5::{Column, Operation, Stop, Value, Verb};
use roxmltree::Node;

/// Parses as forgivingly as the game does, and gives the root element to `read`.
pub fn with_document<T>(text: &str, read: impl FnOnce(Node, &Text) -> Result<T, Stop>) -> Result<T, Stop> {
    let text = Text::decode(well_formed(text).as_bytes());
    let broken = |it: xml::Broken| Stop { line: Some(it.line), cause: it.cause, is_breach: it.is_breach };
    let document = xml::parse(&text).map_err(broken)?;
    read(document.root_element(), &text)
}

/// The same lines without comments and the declaration, which may break XML's rules, and with bare ampersands escaped.
fn well_formed(mut rest: &str) -> String {
    const ENTITIES: [&str; 6] = ["&amp;", "&lt;", "&gt;", "&quot;", "&apos;", "&#"];
    const ASIDES: [(&str, &str); 3] = [("<!--", "-->"), ("<?", "?>"), ("<![CDATA[", "]]>")];
    let mut text = String::with_capacity(rest.len());
    while let Some(at) = rest.find(['<', '&']) {
        text.push_str(&rest[..at]);
        rest = &rest[at..];
        let aside = ASIDES.iter().find(|(start, _)| rest.starts_with(start));
        let length = aside.map_or(1, |(_, end)| rest.find(end).map_or(rest.len(), |at| at + end.len()));
        match &rest[..length] {
            "&" if !ENTITIES.iter().any(|entity| rest.starts_with(entity)) => text.push_str("&amp;"),
            piece if aside.is_none() || piece.starts_with("<![") => text.push_str(piece),
            piece => text.extend(piece.matches('\n')),
        }
        rest = &rest[length..];
    }
    text + rest
}

pub fn operations(text: &str) -> Result<Vec<Operation>, Stop> {
    with_document(text, |root, text| {
        let mut operations = Vec::new();
        let mut add = |table: &str, verb, at: Node| {
            operations.push(Operation { table: table.into(), verb, line: text.line(at.range().start) });
        };
        for element in elements(root).filter(|_| root.has_tag_name("GameData")) {
            let attribute = |name| element.attribute(name).unwrap_or_default();
            match element.tag_name().name() {
                "Table" => add(attribute("name"), Verb::Create(elements(element).map(column).collect()), element),
                "DeleteMissingReferences" => {
                    add(attribute("table"), Verb::DeleteMissingReferences(attribute("column").into()), element);
                }
                // An index changes no value, and texts go to a database of their own.
                "Index" => {}
                table if table.to_lowercase().starts_with("language") => {}
                table => {
                    elements(element)
                        .filter_map(|it| Some((verb(it, text)?, it)))
                        .for_each(|(verb, at)| add(table, verb, at));
                }
            }
        }
        Ok(operations)
    })
}

fn elements<'a, 'i>(parent: Node<'a, 'i>) -> impl Iterator<Item = Node<'a, 'i>> {
    parent.children().filter(Node::is_element)
}

fn column(element: Node) -> Column {
    let text = |name| element.attribute(name).map(String::from);
    let is = |name| element.attribute(name).is_some_and(|it| it.eq_ignore_ascii_case("true"));
    Column {
        name: text("name").unwrap_or_default(),
        kind: text("type").unwrap_or_default(),
        default: text("default"),
        is_key: is("primarykey"),
        counts_up: is("autoincrement"),
        is_required: is("notnull"),
        is_unique: is("unique"),
        reference: text("reference"),
    }
}

fn verb(element: Node, text: &Text) -> Option<Verb> {
    let part = |name| elements(element).filter(|it| it.has_tag_name(name)).flat_map(|it| values(it, text)).collect();
    Some(match element.tag_name().name() {
        "Row" => Verb::Insert(values(element, text)),
        "Replace" | "InsertOrReplace" => Verb::Replace(values(element, text)),
        "InsertOrAbort" | "InsertOrIgnore" => Verb::InsertUnlessThere(values(element, text)),
        "Update" => Verb::Update { set: part("Set"), wherever: part("Where") },
        "Delete" => Verb::Delete(values(element, text)),
        _ => return None,
    })
}

fn values(element: Node, text: &Text) -> Vec<Value> {
    let value = |column: &str, content: &str, at: usize| Value {
        column: column.into(),
        text: if content.trim().is_empty() { "" } else { content }.into(),
        line: text.line(at),
    };
    let attributes = element.attributes().map(|it| value(it.name(), it.value(), it.range().start));
    let children = elements(element).map(|it| value(it.tag_name().name(), it.text().unwrap_or(""), it.range().start));
    attributes.chain(children).collect()
}
