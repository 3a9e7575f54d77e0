//! The arithmetic of Civilization III.
//!
//! Two levels are in force: the game's, which the human picks, and the AI's own, which the rule file names.

mod city;
mod corruption;
mod cost;
mod empire;
mod war;

pub use city::{Faces, Mood};
pub use corruption::{Loss, Outpost, Realm};
pub use empire::ANARCHY_ROLL;
pub use war::{Combatant, FULL_HEALTH};

use super::chain::{Chain, Term, field};
use super::{Formulas, Role, Scale, Trace};
use crate::*;

/// One player's [`Formulas`] under Civ3's rules.
#[derive(Clone, Copy)]
pub struct Civ3Formulas<'r, T = super::Silent> {
    rules: &'r Ruleset,
    pub civ3: &'r Civ3,
    role: Role,
    scale: Scale,
    trace: T,
}

impl<'r, T: Trace> Formulas<'r, T> {
    #[inline]
    pub fn civ3(&self) -> Option<Civ3Formulas<'r, T>> {
        let civ3 = self.rules.civ3.as_deref()?;
        Some(Civ3Formulas { rules: self.rules, civ3, role: self.role, scale: self.scale, trace: self.trace })
    }
}

impl<'r, T: Trace> Civ3Formulas<'r, T> {
    #[inline]
    fn from(&self, term: Term) -> Chain<T> {
        Chain::start(self.trace, term)
    }

    #[inline]
    fn is_ai(&self) -> bool {
        self.role != Role::Human
    }

    /// The game's level's place in the ladder, from 0.
    fn level_index(&self) -> i32 {
        self.scale.level.index() as i32
    }

    #[inline]
    fn of_game_level(&self, value: fn(&Difficulty) -> i32, tag: &'static str) -> Term<'r> {
        let level = self.scale.level;
        field("the game's level", value(&self.civ3.levels[level]), &self.rules.levels[level].name, tag)
    }

    #[inline]
    fn of_own_level(&self, value: fn(&Difficulty) -> i32, tag: &'static str) -> Term<'r> {
        let level = if self.is_ai() { self.rules.standard.ai_level } else { self.scale.level };
        field("the player's own level", value(&self.civ3.levels[level]), &self.rules.levels[level].name, tag)
    }

    #[inline]
    fn of_world(&self, value: fn(&WorldSize) -> i32, tag: &'static str) -> Term<'r> {
        let world = self.scale.world;
        field("world size", value(&self.civ3.worlds[world]), &self.rules.worlds[world].name, tag)
    }

    #[inline]
    fn of_government(&self, government: CivicId, value: i32, tag: &'static str) -> Term<'r> {
        field("government", value, &self.rules.civics[government].name, tag)
    }
}
