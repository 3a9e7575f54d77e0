//! Civilization V's own tables, which answer questions while games are played on the built-in content.

use super::{DEFINES, Kind, Node, Source};
use crate::Fault;
use std::sync::Arc;

const LIMITS: &[(&str, &str)] = &[
    ("MaxGlobalInstances", "iMaxGlobalInstances"),
    ("MaxTeamInstances", "iMaxTeamInstances"),
    ("MaxPlayerInstances", "iMaxPlayerInstances"),
];
const COST: (&str, &str) = ("Cost", "iCost");

/// For each table, the columns that a formula reads, and the fields that it reads them as.
const TRANSLATED: &[(Kind, &[(&str, &str)])] = &[
    (Kind::Tech, &[COST, ("Era", "Era"), ("Repeat", "bRepeat"), ("Disable", "bDisable")]),
    (Kind::UnitClass, LIMITS),
    (Kind::Unit, &[COST, ("Class", "Class"), ("Combat", "iCombat"), ("RangedCombat", "iCombat"), ("Domain", "Domain")]),
    (Kind::BuildingClass, LIMITS),
    (Kind::Building, &[COST, ("BuildingClass", "BuildingClass")]),
    (Kind::Project, &[COST, LIMITS[0], LIMITS[1]]),
];

impl Source {
    /// The records of a table as the user's files have them, whether or not they are played.
    pub fn real_table(&self, kind: Kind) -> &[Node] {
        let real = self.real.as_ref().map(|real| real.table(kind)).filter(|records| !records.is_empty());
        real.unwrap_or(self.table(kind))
    }

    /// As [`Self::get`], among the same records.
    pub fn real_value(&self, key: &str) -> Result<&Node, Fault> {
        let Some(real) = &self.real else { return self.get(key) };
        let is_real = real.record(key.split('.').next().unwrap_or_default()).is_some();
        real.get(key).or_else(|fault| self.get(key).map_err(|other| if is_real { fault } else { other }))
    }

    /// Overrides a value wherever it is: in what is played, in the user's real tables, or in both.
    pub fn set_everywhere(&mut self, key: &str, value: &str) -> Result<(), Fault> {
        let is_played = self.get(key).is_ok();
        match self.real.as_mut().filter(|real| real.get(key).is_ok()) {
            Some(real) => Arc::make_mut(real).set(key, value)?,
            None => return self.set(key, value),
        }
        if is_played {
            return self.set(key, value);
        }
        let cause = format!("{key} counts in exact answers only: games are played on the built-in content");
        self.warnings.push(Fault::new(cause).in_file("--set", None));
        Ok(())
    }

    /// The rules with the real tables in place of the built-in's. Formulas can be asked of them; no game can be played.
    pub fn with_real_tables(&self) -> Option<Self> {
        let real = self.real.as_ref()?;
        let mut view = self.clone();
        for kind in [Kind::Era, Kind::World].into_iter().filter(|&kind| !real.table(kind).is_empty()) {
            view.clear(kind);
            real.table(kind).iter().for_each(|record| drop(view.insert(kind, record.clone())));
        }
        if TRANSLATED.iter().all(|&(kind, _)| !real.table(kind).is_empty()) {
            for &(kind, columns) in TRANSLATED {
                view.clear(kind);
                real.table(kind).iter().for_each(|record| drop(view.insert(kind, translated(record, columns))));
            }
        }
        let is_number = |field: &Node| field.text.parse::<f64>().is_ok();
        let is_shared = |field: &&Node| {
            is_number(field) && self.record(DEFINES).and_then(|own| own.child(&field.name)).is_some_and(is_number)
        };
        let defines = real.record(DEFINES).into_iter().flat_map(|it| &it.children).filter(is_shared);
        view.merge(Kind::Define, Node::list(DEFINES, defines.cloned().collect(), Default::default()));
        // The defines name records that must be there.
        for name in self.record(DEFINES).into_iter().flat_map(|it| &it.children).map(|field| &field.text) {
            if let Some((kind, index)) = self.position(name).filter(|_| view.position(name).is_none()) {
                view.insert(kind, self.table(kind)[index].clone());
            }
        }
        view.forget(|name| self.position(name).is_some());
        Some(view)
    }

    /// Drops each field that names a record which `was_there` and is gone.
    fn forget(&mut self, was_there: impl Fn(&str) -> bool) {
        fn names(node: &Node, is_gone: &impl Fn(&str) -> bool) -> bool {
            is_gone(&node.text) || node.children.iter().any(|child| names(child, is_gone))
        }
        let is_gone = |name: &str| was_there(name) && !self.positions.contains_key(name);
        for record in self.tables.values_mut().flatten() {
            record.children.retain(|field| !names(field, &is_gone));
        }
    }
}

fn translated(record: &Node, columns: &[(&str, &str)]) -> Node {
    let mut fields = Node::list(&*record.name, record.child(COST.0).into_iter().cloned().collect(), record.loc);
    for (column, field) in columns {
        let value = record.child(column).filter(|value| !value.is_blank() || fields.child(field).is_none());
        value.into_iter().for_each(|value| fields.put(Node { name: (*field).into(), ..value.clone() }));
    }
    fields
}
