//! Lays one record over another, field by field. Every value keeps the place that gave it.

use super::dialect::Dialect;
use regent_rules::source::{Hidden, Kind, Node};

/// A record over its table's defaults. A tag that is present overrides, even with 0. Fields keep the defaults' order.
pub fn over_defaults(defaults: &Node, record: Node) -> Node {
    let mut merged = Node::list(record.name, defaults.children.clone(), record.loc);
    for mut field in first_of_each(record.children) {
        if let Some(default) = merged.child(&field.name).filter(|default| is_keyed(default)) {
            let own = std::mem::replace(&mut field.children, default.children.clone());
            own.into_iter().for_each(|entry| put_entry(&mut field, entry));
        }
        merged.put(field);
    }
    merged
}

/// A repeated type under controlled modules: the later value wins, unless it is the field's default.
pub struct Merge {
    kind: Kind,
    dialect: Dialect,
    /// Each later value that had no effect although it differs, after its key and the value that stays.
    pub ignored: Vec<(String, String, Node)>,
    pub hidden: Vec<Hidden>,
}

impl Merge {
    pub fn new(kind: Kind, dialect: Dialect) -> Self {
        Self { kind, dialect, ignored: Vec::new(), hidden: Vec::new() }
    }

    pub fn record(&mut self, earlier: &mut Node, later: Node) {
        for field in first_of_each(later.children) {
            match earlier.children.iter_mut().find(|old| old.name == field.name) {
                Some(old) => self.field(&format!("{}.{}", later.name, field.name), old, field),
                None => earlier.children.push(field),
            }
        }
    }

    fn field(&mut self, key: &str, old: &mut Node, new: Node) {
        if new.children.is_empty() {
            return self.value(key, old, new);
        }
        let is_tech_list = self.kind == Kind::Tech && ["AndPreReqs", "OrPreReqs"].contains(&new.name.as_str());
        let is_whole = new.name == "GameTurnInfos" || (is_tech_list && self.dialect.is_c2c());
        if old.children.is_empty() || is_whole {
            if !new.is_blank() {
                *old = new;
            }
        } else if is_keyed(&new) {
            new.children.into_iter().for_each(|entry| self.entry(key, old, entry));
        } else if self.dialect.is_c2c() && !new.children.iter().all(is_number) {
            new.children.into_iter().filter(|item| !item.is_blank()).for_each(|item| put_entry(old, item));
        } else {
            for (index, item) in new.children.into_iter().enumerate() {
                match old.children.get_mut(index) {
                    Some(old) => self.value(&format!("{key}.{index}"), old, item),
                    None => old.children.push(item),
                }
            }
        }
    }

    fn entry(&mut self, key: &str, list: &mut Node, mut entry: Node) {
        let earlier = list.children.iter_mut().rfind(|old| old.key().text == entry.key().text);
        match earlier {
            // A civilization bars a class by naming no unit or building for it.
            Some(old) if old.children.len() == 2 && entry.children.len() == 2 && is_number(&entry.children[1]) => {
                let key = format!("{key}.{}", entry.key().text);
                self.value(&key, &mut old.children[1], entry.children.remove(1));
            }
            _ => put_entry(list, entry),
        }
    }

    fn value(&mut self, key: &str, old: &mut Node, new: Node) {
        if !self.is_default(&new) {
            if is_number(old) && !self.is_default(old) {
                self.hidden.push(Hidden { at: old.loc, by: new.loc, default: self.default(&new) });
            }
            *old = new;
        } else if is_number(&new) && !self.is_default(old) {
            self.ignored.push((key.into(), old.display(), new));
        }
    }

    fn default(&self, value: &Node) -> i32 {
        match (self.kind, value.name.as_str()) {
            (Kind::Unit, "iCost") if !self.dialect.is_c2c() => -1,
            (_, "iMaxLatitude") => 90,
            _ => 0,
        }
    }

    fn is_default(&self, value: &Node) -> bool {
        value.text.parse().map_or_else(|_| value.is_blank(), |number: i32| number == self.default(value))
    }
}

fn is_number(node: &Node) -> bool {
    node.text.parse::<i64>().is_ok()
}

fn is_keyed(list: &Node) -> bool {
    list.children.first().is_some_and(|entry| !entry.children.is_empty())
}

fn put_entry(list: &mut Node, entry: Node) {
    let key = &entry.key().text;
    match list.children.iter().rposition(|old| !key.is_empty() && old.key().text == *key) {
        Some(index) => list.children[index] = entry,
        None => list.children.push(entry),
    }
}

/// Of two fields with one name, the game reads the first.
fn first_of_each(fields: Vec<Node>) -> Vec<Node> {
    let mut kept: Vec<Node> = Vec::with_capacity(fields.len());
    for field in fields {
        if kept.iter().all(|earlier| earlier.name != field.name) {
            kept.push(field);
        }
    }
    kept
}
