//! A list with other items in XML. `--set` names no tags, so they are taken from the table's other records, or
//! else from the schema.

use super::bytes::{Splice, comments_within, xml_text};
use crate::civ4::declared_element;
use crate::text::Text;
use regent_rules::source::{Kind, Node};
use regent_rules::{Fault, Source};
use std::ops::Range;

/// A field's new value with a tag for each of its parts.
pub fn tagged(source: &Source, kind: Kind, key: &str, new: &Node) -> Result<Node, Fault> {
    let records = source.table(kind).iter().chain(source.stock.get(&kind).into_iter().flatten());
    let is_xml = |field: &&Node| field.children.iter().all(|item| !item.name.is_empty());
    let mut models: Vec<&Node> = records.filter_map(|record| record.child(&new.name)).filter(is_xml).collect();
    let file = || source.files.get(source.record(key.split('.').next()?)?.loc.file as usize);
    let is_unused = models.iter().all(|model| model.display().is_empty());
    let declared = file().filter(|_| is_unused).and_then(|file| declared_element(source, file, &new.name));
    if let Some(declared) = &declared {
        models = vec![declared];
    }
    // One item looks like a single value, and the game would not read it as a list. Its lists have plural names.
    let is_plural = new.name.starts_with(char::is_uppercase) && new.name.ends_with('s') && kind != Kind::Define;
    let lacks_model = is_plural && !new.text.is_empty() && is_unused && declared.is_none();
    with_tags(new, &models, true).filter(|_| !lacks_model).ok_or_else(|| {
        let fault = Fault::new(format!(
            "{key}: no {} has such a list and no schema declares it, so its tags are not known",
            kind.noun()
        ));
        fault.hint("write its first item into the file yourself")
    })
}

/// `models` stand in the same place in other records. Lists and their entries take turns on the way down.
fn with_tags(node: &Node, models: &[&Node], is_list: bool) -> Option<Node> {
    let fullest = models.iter().map(|model| &model.children).max_by_key(|parts| parts.len());
    let Some(fullest) = fullest.filter(|parts| !parts.is_empty()) else {
        return node.children.is_empty().then(|| node.clone());
    };
    let alone = (!node.text.is_empty()).then(|| Node { name: "".into(), ..node.clone() });
    let mut parts = Vec::new();
    for (place, part) in alone.iter().chain(&node.children).enumerate() {
        let name = if part.name.is_empty() { &fullest.get(if is_list { 0 } else { place })?.name } else { &part.name };
        let inner: Vec<&Node> = models.iter().flat_map(|model| &model.children).filter(|it| it.name == name).collect();
        parts.push(Node { name: name.clone(), ..with_tags(part, &inner, !is_list)? });
    }
    if !is_list && !parts.is_empty() {
        complete(&mut parts, fullest, models);
    }
    Some(Node::list(node.name.clone(), parts, node.loc))
}

/// Gives an entry the fields that every model has, in their order, since the game's schema asks for both.
fn complete(fields: &mut Vec<Node>, fullest: &[Node], models: &[&Node]) {
    for field in fullest.iter().filter(|field| models.iter().all(|model| model.child(&field.name).is_some())) {
        let text = match field.text.parse::<i64>() {
            // A bare key stands for 1.
            Ok(_) if fullest.len() == 2 => "1",
            Ok(_) => "0",
            Err(_) if field.children.is_empty() => "NONE",
            Err(_) => "",
        };
        if fields.iter().all(|own| own.name != field.name) {
            fields.push(Node::scalar(field.name.clone(), text, field.loc));
        }
    }
    fields.sort_by_key(|field| fullest.iter().position(|model| model.name == field.name).unwrap_or(usize::MAX));
}

/// What stands between the tags of an element whose line begins with `start`.
pub fn content(node: &Node, start: &str) -> String {
    let inner = deeper(start);
    match &node.children[..] {
        [] => xml_text(&node.text),
        items => items.iter().map(|item| element(item, &inner)).collect::<String>() + start,
    }
}

fn element(node: &Node, start: &str) -> String {
    format!("{start}<{0}>{1}</{0}>", node.name, content(node, start))
}

fn deeper(start: &str) -> String {
    if start.is_empty() { String::new() } else { format!("{start}\t") }
}

/// Turns the old list into the new. The items with which both begin or end keep their bytes, and comments stay.
pub fn splices(file: &[u8], old: &Node, new: &Node) -> Option<Vec<Splice>> {
    let text = Text::decode(file);
    let document = crate::xml::parse(&text).ok()?;
    let span = |range: Range<usize>| text.loc(old.loc.file, range).span();
    let is_around = |it: &roxmltree::Node| {
        it.is_element() && it.tag_name().name() == old.name && text.loc(old.loc.file, it.range()).contains(old.loc)
    };
    let list = document.descendants().rfind(is_around)?;
    let items: Vec<Range<usize>> = list.children().filter(|it| it.is_element()).map(|it| it.range()).collect();
    let start = line_start(&text.text, list.range().start);
    let Some(first) = items.first() else {
        let comments = comments_within(&text.text[list.range()]);
        let text = format!("<{0}>{comments}{1}</{0}>", old.name, content(new, start));
        return Some(vec![Splice { span: span(list.range()), text }]);
    };
    // Items that were merged in from other records are not in this element.
    let known = if items.len() == old.children.len() { &old.children[..] } else { &[] };
    let is_same = |(old, new): &(&Node, &Node)| old.display() == new.display();
    let head = known.iter().zip(&new.children).take_while(is_same).count();
    let tail = known[head..].iter().rev().zip(new.children[head..].iter().rev()).take_while(is_same).count();
    let with_space = |item: &Range<usize>| item.start - line_start(&text.text, item.start).len()..item.end;
    let at = if head == 0 { with_space(first).start } else { end_of_item(&text.text, items[head - 1].end) };
    let added = &new.children[head..new.children.len() - tail];
    let added = added.iter().map(|item| element(item, line_start(&text.text, first.start))).collect();
    let removal = |item| Splice { span: span(with_space(item)), text: String::new() };
    let removals = items[head..items.len() - tail].iter().map(removal);
    Some([Splice { span: span(at..at), text: added }].into_iter().chain(removals).collect())
}

/// The line end and indent before that place, if nothing else stands before it on its line.
fn line_start(text: &str, at: usize) -> &str {
    let before = text[..at].trim_end_matches([' ', '\t']);
    let earlier = before.strip_suffix("\r\n").or(before.strip_suffix('\n'));
    earlier.map_or("", |earlier| &text[earlier.len()..at])
}

/// A comment that ends an item's line belongs to the item.
fn end_of_item(text: &str, end: usize) -> usize {
    let rest = text[end..].split(['\r', '\n']).next().unwrap_or_default();
    if comments_within(rest) == rest.trim() { end + rest.len() } else { end }
}
