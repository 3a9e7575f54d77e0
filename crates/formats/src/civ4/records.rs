//! How the records of a table's files enter a source.

use super::dialect::Dialect;
use super::merge::{Merge, over_defaults};
use super::search::Role;
use crate::copies::Copies;
use regent_rules::lint::Check;
use regent_rules::source::{Kind, Node, Replacement};
use regent_rules::{Fault, Source};
use std::collections::{BTreeMap, HashSet};

/// These tags direct the loader, and are no fields of the record.
const DIRECTIONS: [&str; 7] = [
    "bTypeDependency",
    "AndDependencyTypes",
    "OrDependencyTypes",
    "bForceOverwrite",
    "bForceDelete",
    "ReplacementID",
    "ReplacementCondition",
];

pub fn is_direction(tag: &str) -> bool {
    DIRECTIONS.contains(&tag)
}

pub struct Records<'s> {
    source: &'s mut Source,
    dialect: Dialect,
    defaults: BTreeMap<Kind, Node>,
    copies: Copies,
}

impl<'s> Records<'s> {
    pub fn new(source: &'s mut Source, dialect: Dialect) -> Self {
        Self { source, dialect, defaults: BTreeMap::new(), copies: Copies::default() }
    }

    pub fn add(&mut self, kind: Kind, mut record: Node, role: Role) -> Result<(), Fault> {
        let name = if kind == Kind::Flavor { record.key() } else { record.child("Type").unwrap_or(&record) };
        if name.text.is_empty() {
            let fault = Fault::new(format!("this <{}> has no name", record.name)).at(self.source.place(&record));
            self.source.note_broken(kind, fault);
            return Ok(());
        }
        if role == Role::Older && self.source.position(&name.text).is_some() {
            return Ok(());
        }
        record.name = name.text.clone();
        record.text.clear();
        let directs = |field: &mut Node| self.dialect != Dialect::Stock && is_direction(&field.name);
        let directions = Node::list("", record.children.extract_if(.., directs).collect(), record.loc);
        if !self.admits(kind, &record.name, &directions) {
            return Ok(());
        }
        self.warn_of_repeated_fields(&record);
        if record.name.ends_with("_DEFAULTS") {
            self.source.defaults.push(record.clone());
            self.defaults.insert(kind, record);
            return Ok(());
        }
        if kind == Kind::Speed && self.dialect != Dialect::Stock {
            self.source.speed_parts.push(record.clone());
        }
        let overwrites = directions.has_on("bForceOverwrite");
        let merges = self.dialect != Dialect::Stock && !overwrites && self.source.position(&record.name).is_some();
        if let Some(defaults) = self.defaults.get(&kind).filter(|_| !merges) {
            self.copies.admit(defaults).map_err(|fault| fault.at(self.source.place(&record)))?;
            record = over_defaults(defaults, record);
        }
        match (directions.child("ReplacementID"), directions.child("ReplacementCondition")) {
            (Some(id), Some(condition)) if !id.is_blank() => {
                self.add_replacement(Replacement {
                    kind,
                    id: id.text.to_string(),
                    condition: condition.clone(),
                    record,
                });
            }
            _ => self.add_plain(kind, record, overwrites, role == Role::Module),
        }
        Ok(())
    }

    fn admits(&self, kind: Kind, name: &str, directions: &Node) -> bool {
        let is_loaded = |name: &str| self.source.position(name).is_some();
        let loaded = |tag: &str| {
            let types = directions.child(tag).into_iter().flat_map(|list| &list.children);
            types.filter(|it| !it.is_blank()).map(|it| is_loaded(&it.text)).collect::<Vec<_>>()
        };
        let one_of = loaded("OrDependencyTypes");
        (is_loaded(name) || !directions.has_on("bTypeDependency"))
            && !loaded("AndDependencyTypes").contains(&false)
            && (one_of.is_empty() || one_of.contains(&true))
            && !directions.has_on("bForceDelete")
            && !self.is_switched_off(kind, name)
    }

    /// In Caveman2Cosmos a define that bears a type's name keeps the type out.
    fn is_switched_off(&self, kind: Kind, name: &str) -> bool {
        let is_after_speeds = kind != Kind::Speed && !self.source.table(Kind::Speed).is_empty();
        let define = || self.source.table(Kind::Define).first()?.child(name)?.text.parse::<i64>().ok();
        self.dialect.is_c2c() && is_after_speeds && define().is_some_and(|value| value != 0)
    }

    fn add_replacement(&mut self, new: Replacement) {
        let is_same = |old: &&mut Replacement| old.id == new.id && old.record.name == new.record.name;
        match self.source.replacements.iter_mut().find(is_same) {
            Some(old) => Merge::new(new.kind, self.dialect).record(&mut old.record, new.record),
            None => self.source.replacements.push(new),
        }
    }

    fn add_plain(&mut self, kind: Kind, record: Node, overwrites: bool, is_in_a_module: bool) {
        let source = &mut *self.source;
        let Some((earlier_kind, index)) = source.position(&record.name) else {
            source.insert(kind, record);
            return;
        };
        let name = record.name.clone();
        let earlier = &source.table(earlier_kind)[index];
        let merges = self.dialect != Dialect::Stock && !overwrites && earlier_kind == kind;
        // To change a record of another file is what modules are for.
        let is_meant = earlier.loc.file != record.loc.file && (is_in_a_module || self.dialect.is_c2c());
        let is_xml = source.files[earlier.loc.file as usize].syntax == source.files[record.loc.file as usize].syntax;
        if earlier_kind != kind || (is_xml && !is_meant && !overwrites) {
            let effect = match (earlier_kind == kind, merges) {
                (false, _) => format!("takes the name from the {}", earlier_kind.noun()),
                (true, true) => "merges with the record".into(),
                (true, false) => "replaces the record".into(),
            };
            let cause = format!("{name} is given again and {effect} at {}", source.place(earlier));
            let fault = Fault::new(cause).at(source.place(&record)).about(Check::RepeatedType, &*name);
            if merges { &mut source.remarks } else { &mut source.warnings }.push(fault);
        }
        let Some(earlier) = source.record_mut(&name).filter(|_| merges) else {
            source.insert(kind, record);
            return;
        };
        let mut merge = Merge::new(kind, self.dialect);
        merge.record(earlier, record);
        source.hidden.extend(merge.hidden);
        for (key, kept, ignored) in merge.ignored {
            let cause = format!("{key} stays {kept}: in a merging record, {} counts as not given", ignored.text);
            let fault = Fault::new(cause).hint("edit the record that gave the value, or set bForceOverwrite");
            source.remarks.push(fault.at(source.place(&ignored)).about(Check::IgnoredZero, key));
        }
    }

    fn warn_of_repeated_fields(&mut self, record: &Node) {
        let mut seen = HashSet::with_capacity(record.children.len());
        for field in record.children.iter().filter(|field| !seen.insert(&field.name)) {
            let key = format!("{}.{}", record.name, field.name);
            let fault = Fault::new(format!("{key} is given again, and only the first counts"));
            let fault = fault.at(self.source.place(field)).about(Check::RepeatedField, key);
            let is_lost =
                !field.is_blank() && record.child(&field.name).is_some_and(|it| it.display() != field.display());
            if is_lost { &mut self.source.warnings } else { &mut self.source.remarks }.push(fault);
        }
    }
}
