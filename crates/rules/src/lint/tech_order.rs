//! Which techs a player must know by the time it knows others.

use super::tech_tree::TechTree;
use crate::ids::{IdSet, Table, TechId};
use std::cell::RefCell;
use std::collections::BTreeMap;

pub(super) struct TechOrder<'t> {
    tree: &'t TechTree<'t>,
    within_reach: Table<TechId, bool>,
    /// For each tech that has been asked about, those that cannot be reached without it.
    behind: RefCell<BTreeMap<TechId, IdSet<TechId>>>,
}

impl<'t> TechOrder<'t> {
    pub fn new(tree: &'t TechTree<'t>) -> Self {
        Self { tree, within_reach: tree.reach(&[], &[]), behind: RefCell::default() }
    }

    /// Whether whoever has researched all of `known` knows `tech` too.
    pub fn implies(&self, known: &[TechId], tech: TechId) -> bool {
        let mut behind = self.behind.borrow_mut();
        let later = behind.entry(tech).or_insert_with(|| {
            let mut later = IdSet::new(self.within_reach.len());
            for (id, _) in self.tree.behind(tech, &self.within_reach).iter().filter(|(_, is_behind)| **is_behind) {
                later.insert(id);
            }
            later
        });
        known.iter().any(|&other| other == tech || later.contains(other))
    }
}
