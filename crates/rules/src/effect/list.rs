//! One effect, and the list of a record's effects.

use super::basis::Tally;
use super::change::Change;
use super::requirement::Requirement;
use crate::ids::{FeatureId, ImprovementId};

/// The cities that an effect reaches, from the one that holds its source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Scope {
    City,
    /// The owner's cities on the same landmass.
    Area,
    /// The owner, and all of its cities.
    Player,
}

/// What is counted in a city or on its tiles, for an effect that comes once for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Count {
    Feature(FeatureId),
    Improvement(ImprovementId),
    /// Groups of so many citizens. A part of a group counts in part.
    Citizens(u16),
    /// The amount comes once for every `per` of them, and the sum is at most `most`.
    Tally {
        of: Tally,
        per: u16,
        most: u16,
    },
}

impl Count {
    /// What an amount comes to for a tally of that size.
    #[inline]
    pub fn tallied(amount: i32, count: i32, per: u16, most: u16) -> i32 {
        let sum = i64::from(amount) * i64::from(count) / i64::from(per.max(1));
        sum.clamp(-i64::from(most), most.into()) as i32
    }

    pub fn each(of: Tally) -> Self {
        Self::Tally { of, per: 1, most: u16::MAX }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Effect {
    pub change: Change,
    pub amount: i32,
    pub scope: Scope,
    pub requires: Option<Requirement>,
    pub per: Option<Count>,
}

impl Effect {
    pub fn new(scope: Scope, change: impl Into<Change>, amount: i32) -> Self {
        Self { change: change.into(), amount, scope, requires: None, per: None }
    }

    /// Whether its amount differs from city to city.
    #[inline]
    pub fn is_conditional(&self) -> bool {
        self.requires.is_some() || self.per.is_some()
    }
}

/// What one record does, in the order of the scopes. No amount is zero.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Effects {
    list: Vec<Effect>,
    /// Where the effects of each scope end.
    ends: [usize; 3],
}

impl Effects {
    pub fn insert(&mut self, effect: Effect) {
        if effect.amount != 0 {
            self.list.insert(self.ends[effect.scope as usize], effect);
            self.ends[effect.scope as usize..].iter_mut().for_each(|end| *end += 1);
        }
    }

    /// Adds an effect that has no condition.
    pub fn push(&mut self, scope: Scope, change: impl Into<Change>, amount: i32) {
        self.insert(Effect::new(scope, change, amount));
    }

    #[inline]
    pub fn all(&self) -> &[Effect] {
        &self.list
    }

    #[inline]
    pub fn within(&self, scope: Scope) -> &[Effect] {
        let start = (scope as usize).checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.list[start..self.ends[scope as usize]]
    }

    /// The sum of one change in one scope, of the effects that have no condition.
    pub fn amount(&self, scope: Scope, change: impl Into<Change>) -> i32 {
        let change = change.into();
        let alike = self.within(scope).iter().filter(|effect| effect.change == change && !effect.is_conditional());
        alike.map(|effect| effect.amount).sum()
    }
}
