//! What a level does to deals: AIs give each other a discount, and ask more of a human.

use crate::prelude::*;

impl Game<'_> {
    /// A thing's value to its receiver, with the mark-up that an AI puts on it for a human.
    pub(crate) fn marked_up(&self, receiver: PlayerId, giver: PlayerId, value: i32) -> i32 {
        let roles = [receiver, giver].map(|side| self.players[side].role);
        if self.rules.systems.bargaining != BargainingSystem::Markup || roles != [Role::Human, Role::Ai] {
            return value;
        }
        raised(value, self.formulas(giver).markup(self.rules.civs[self.players[giver].civ].aggression))
    }

    /// The share of what it gives that a leader wants back from another, where the level sets one.
    pub(crate) fn trade_share(&self, one: PlayerId, other: PlayerId) -> Option<(i64, i64)> {
        let are_ais = [one, other].iter().all(|&side| self.players[side].role == Role::Ai);
        let rate = self.rules.levels[self.settings.scale.level].ai.trade_rate;
        let share = if are_ais { (100, rate.into()) } else { (1, 1) };
        (self.rules.systems.bargaining == BargainingSystem::Markup).then_some(share)
    }
}
