//! What a level does to deals: AIs give each other a discount, and ask more of a human.

use crate::prelude::*;

impl Game<'_> {
    /// A thing's value to its receiver, with the mark-up that an AI puts on it for a human.
    pub(crate) fn marked_up(&self, receiver: PlayerId, giver: PlayerId, value: i32) -> i32 {
        let roles = [receiver, giver].map(|side| self.players[side].role);
        match self.formulas(giver).civ3().filter(|_| roles == [Role::Human, Role::Ai]) {
            Some(formulas) => raised(value, formulas.markup(formulas.civ3.races[self.players[giver].civ].aggression)),
            None => value,
        }
    }

    /// The share of what it gives that a leader wants back from another, where the level sets one.
    pub(crate) fn trade_share(&self, one: PlayerId, other: PlayerId) -> Option<(i64, i64)> {
        let are_ais = [one, other].iter().all(|&side| self.players[side].role == Role::Ai);
        let rate = self.civ3()?.levels[self.settings.scale.level].ai_trade_rate;
        Some(if are_ais { (100, rate.into()) } else { (1, 1) })
    }
}
