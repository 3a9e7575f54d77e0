//! Keys that name one value: `TYPE.field`, `TYPE.List.KEY`, `TYPE.List.2`, `TYPE.List.KEY.field` or `define.NAME`.

use super::{Node, Origin, Source};
use crate::fault::Fault;

impl Source {
    /// The node that a key names.
    pub fn get(&self, key: &str) -> Result<&Node, Fault> {
        let (record, parts) = self.split(key)?;
        parts.iter().enumerate().try_fold(record, |node, (depth, part)| {
            let path = step(node, part, depth).ok_or_else(|| {
                let names = node.children.iter().map(|child| label(child, depth));
                Fault::new(format!("{key}: {} has no \"{part}\"", node.name)).suggest(part, names)
            })?;
            Ok(path.iter().fold(node, |node, &index| &node.children[index]))
        })
    }

    /// Overrides a value. A list is written `A,B` and a keyed list `A:1,B:2`; an empty value clears either.
    ///
    /// A field that the record lacks is added; compiling refuses it if no rule and no other record knows it.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Fault> {
        let (_, parts) = self.split(key)?;
        if let Some(entry) = value.split(',').find(|entry| entry.matches(':').count() > 1) {
            let fault = Fault::new(format!("{key}: \"{entry}\" does not name its fields"));
            return Err(fault.hint("write KEY:field=1 other=2, as `inspect --get` prints it"));
        }
        if value.trim().is_empty() && self.get(key).is_ok_and(|old| old.text.parse::<f64>().is_ok()) {
            return Err(Fault::new(format!("{key} is given no value, and takes a number")));
        }
        if value.trim_end().trim_end_matches(',').split(',').any(|item| item.trim().is_empty()) && value.contains(',') {
            return Err(Fault::new(format!("{key}: \"{value}\" has an empty item")));
        }
        let name = key.trim().split('.').next().unwrap_or_default();
        let mut node = self.record_mut(name).expect("split found the record");
        for (depth, part) in parts.iter().enumerate() {
            if !node.text.is_empty() {
                return Err(Fault::new(format!("{key}: {} is a single value and has no \"{part}\"", node.name)));
            }
            let path = match step(node, part, depth) {
                Some(path) => path,
                None => add(node, part, depth, depth + 1 == parts.len())
                    .ok_or_else(|| Fault::new(format!("{key}: position {part} is far past the end of the list")))?,
            };
            node = path.iter().fold(node, |node, &index| &mut node.children[index]);
        }
        assign(node, value.trim());
        Ok(())
    }

    fn split<'k>(&self, key: &'k str) -> Result<(&Node, Vec<&'k str>), Fault> {
        let mut parts = key.trim().split('.');
        let name = parts.next().unwrap_or_default();
        let parts: Vec<&str> = parts.collect();
        if parts.is_empty() || parts.contains(&"") {
            return Err(Fault::new(format!("\"{key}\" is not a key")).hint("write TYPE.field or define.NAME"));
        }
        let record = self.record(name).ok_or_else(|| {
            let types = || self.positions.keys().map(String::as_str);
            let is_alike = |other: &&str| other.split('_').next() == name.split('_').next();
            let example = types().filter(is_alike).min().map_or(String::new(), |it| format!(", such as {it}"));
            Fault::new(format!("{key}: unknown type \"{name}\""))
                .hint(format!("write a type of the rules in use{example}, or name other rules with --rules"))
                .suggest(name, types())
        })?;
        Ok((record, parts))
    }
}

/// What a key calls a child: a record's fields go by name, a list's items by their own key.
fn label(child: &Node, depth: usize) -> &str {
    if depth == 1 { &child.key().text } else { &child.name }
}

/// The child indices that one part of a key leads through. An entry with a single value leads on to that value.
fn step(node: &Node, part: &str, depth: usize) -> Option<Vec<usize>> {
    let children = &node.children;
    if let (true, Ok(index)) = (depth > 0, part.parse::<usize>()) {
        return (index < children.len()).then(|| vec![index]);
    }
    // Of two entries with one key the last counts, and of two fields with one name the first.
    match children.iter().rposition(|child| depth == 1 && child.key().text == part) {
        Some(index) if children[index].children.len() == 2 => Some(vec![index, 1]),
        Some(index) => Some(vec![index]),
        None => children.iter().position(|child| child.name == part).map(|index| vec![index]),
    }
}

fn added(parent: &Node, name: &str, text: &str) -> Node {
    Node { origin: Origin::Added, ..Node::scalar(name, text, parent.loc) }
}

fn add(node: &mut Node, part: &str, depth: usize, is_last: bool) -> Option<Vec<usize>> {
    const MOST_PADDING: usize = 8;
    let end = node.children.len();
    match part.parse::<usize>() {
        Ok(index) if depth > 0 => (index <= end + MOST_PADDING).then(|| {
            let zero = added(node, "", "0");
            node.children.resize(index + 1, zero);
            vec![index]
        }),
        _ if depth == 1 => {
            let mut entry = added(node, "", "");
            entry.children.push(added(node, "", part));
            entry.children.extend(is_last.then(|| added(node, "", "")));
            node.children.push(entry);
            Some(if is_last { vec![end, 1] } else { vec![end] })
        }
        _ => {
            node.children.push(added(node, part, ""));
            Some(vec![end])
        }
    }
}

/// `KEY:field=1 list=1/2`, or a row, which has no key.
fn with_fields(list: &Node, text: &str) -> Node {
    let (key, fields) = text.split_once(':').map_or((None, text), |(key, fields)| (Some(key.trim()), fields));
    let field = |text: &str| match text.split_once('=').unwrap_or((text, "")) {
        (name, items) if items.contains('/') => {
            Node { children: items.split('/').map(|item| added(list, "", item)).collect(), ..added(list, name, "") }
        }
        (name, value) => added(list, name, value),
    };
    let children = key.map(|key| added(list, "", key)).into_iter().chain(fields.split_whitespace().map(field));
    Node { children: children.collect(), ..added(list, "", "") }
}

fn assign(node: &mut Node, value: &str) {
    let item = |text: &str| match text.split_once(':') {
        _ if text.contains('=') => with_fields(node, text),
        Some((key, amount)) => {
            let mut value = added(node, "", amount.trim());
            if value.text.contains(' ') {
                value.children = amount.split_whitespace().map(|part| added(node, "", part)).collect();
                value.text.clear();
            }
            Node { children: vec![added(node, "", key.trim()), value], ..added(node, "", "") }
        }
        None => added(node, "", text.trim()),
    };
    let is_list = value.contains([',', ':', '=']) || !node.children.is_empty();
    let items = value.split(',').filter(|text| is_list && !text.trim().is_empty()).map(item).collect();
    node.children = items;
    node.text = if is_list { "" } else { value }.into();
    if node.origin == Origin::File {
        node.origin = Origin::Overridden;
    }
}
