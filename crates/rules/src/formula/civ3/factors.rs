//! What Civ3's formulas read of the role, the level and the government.

use crate::formula::chain::{Term, field};
use crate::formula::{Formulas, Role, Trace};
use crate::ids::{CivicId, Id};

impl<'r, T: Trace> Formulas<'r, T> {
    #[inline]
    pub(super) fn has_ai_role(&self) -> bool {
        self.role != Role::Human
    }

    /// The game's level's place in the ladder, from 0.
    pub(super) fn level_index(&self) -> i32 {
        self.scale.level.index() as i32
    }

    #[inline]
    pub(super) fn of_government(&self, government: CivicId, value: i32, tag: &'static str) -> Term<'r> {
        field("government", value, &self.rules.civics[government].name, tag)
    }
}
