//! The sum of many effects, laid out for lookup.

use super::basis::Basis;
use super::change::{Change, Keyed, Stat, YieldStat};
use super::list::Effect;
use crate::yields::{Yield, Yields};
use std::ops::{Index, IndexMut};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Totals {
    pub stats: [i32; Stat::COUNT],
    pub yields: [Yields; YieldStat::COUNT],
    /// One entry for each source.
    pub keyed: Vec<(Keyed, i32)>,
    /// Each city adds those of these that it meets.
    pub conditional: Vec<Effect>,
    /// One entry for each basis.
    pub gains: Vec<(Basis, Yields)>,
}

impl Default for Totals {
    fn default() -> Self {
        Self {
            stats: [0; Stat::COUNT],
            yields: Default::default(),
            keyed: Vec::new(),
            conditional: Vec::new(),
            gains: Vec::new(),
        }
    }
}

impl Totals {
    /// Becomes a copy of `other` without giving up its own storage.
    pub fn reset_to(&mut self, other: &Self) {
        self.stats = other.stats;
        self.yields = other.yields;
        self.keyed.clone_from(&other.keyed);
        self.conditional.clone_from(&other.conditional);
        self.gains.clone_from(&other.gains);
    }

    #[inline]
    pub fn add(&mut self, change: impl Into<Change>, amount: i32) {
        match change.into() {
            Change::Stat(stat) => self.stats[stat as usize] += amount,
            Change::Yield(stat, kind) => self.yields[stat as usize][kind] += amount,
            Change::Keyed(keyed) => self.keyed.push((keyed, amount)),
            Change::For(basis, kind) => self.add_gain(basis, kind, amount),
            Change::Gift(_) => {}
        }
    }

    fn add_gain(&mut self, basis: Basis, kind: Yield, amount: i32) {
        match self.gains.iter_mut().find(|(listed, _)| *listed == basis) {
            Some((_, yields)) => yields[kind] = yields[kind].saturating_add(amount),
            None => self.gains.push((basis, Yields::default().with(kind, amount))),
        }
    }

    pub fn gain(&self, basis: Basis) -> Yields {
        self.gains.iter().find(|(listed, _)| *listed == basis).map_or_else(Yields::default, |&(_, yields)| yields)
    }

    #[inline]
    pub fn add_effect(&mut self, effect: &Effect) {
        if effect.is_conditional() { self.conditional.push(*effect) } else { self.add(effect.change, effect.amount) }
    }

    pub fn add_all(&mut self, effects: &[Effect]) {
        effects.iter().for_each(|effect| self.add_effect(effect));
    }

    #[inline]
    pub fn has(&self, stat: Stat) -> bool {
        self[stat] > 0
    }

    #[inline]
    pub fn amount(&self, wanted: Keyed) -> i32 {
        self.keyed.iter().filter(|(keyed, _)| *keyed == wanted).map(|(_, amount)| amount).sum()
    }
}

macro_rules! indexed_by {
    ($($stat:ty => $field:ident: $value:ty),*) => {$(
        impl Index<$stat> for Totals {
            type Output = $value;

            #[inline]
            fn index(&self, stat: $stat) -> &$value {
                &self.$field[stat as usize]
            }
        }

        impl IndexMut<$stat> for Totals {
            #[inline]
            fn index_mut(&mut self, stat: $stat) -> &mut $value {
                &mut self.$field[stat as usize]
            }
        }
    )*};
}

indexed_by!(Stat => stats: i32, YieldStat => yields: Yields);
