//! Whether a human's offer is worth what it asks.

use super::chain::{define, given};
use super::{Formulas, Trace, gold_for, gold_points};

/// A human's offer to an AI. The values of the things on each side are their receiver's.
#[derive(Clone, Copy, Debug)]
pub struct Bargain<'a> {
    pub asked: &'a [i32],
    pub offered: &'a [i32],
    pub asked_gold: i32,
    pub offered_gold: i32,
    pub offered_per_turn: i32,
    pub seller_in_trouble: bool,
    pub buyer_in_trouble: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Balance {
    pub asked: i32,
    pub offered: i32,
    /// The AI wants no margin, so at 0 it accepts.
    pub shortfall: i32,
    /// The least lump sum that the human can offer, or if negative, the most that it can ask.
    pub even_gold: i32,
    /// How much more it must offer, or less it must ask, to meet a shortfall.
    pub missing_gold: i32,
}

impl<T: Trace> Formulas<'_, T> {
    /// A human values no tech, map, city, war or peace at less than one step.
    pub fn value_to_human(&self, value: i32) -> i32 {
        let least = self.rules.defines.value_step;
        if value >= least {
            return value;
        }
        self.from(define(least, "DIPLOMACY_VALUE_REMAINDER").called("the least that a human counts")).end()
    }

    pub fn balance(&self, bargain: &Bargain) -> Balance {
        let sum = |values: &[i32]| values.iter().copied().map(i64::from).sum::<i64>();
        let to_seller = gold_points(bargain.seller_in_trouble);
        let to_buyer = gold_points(bargain.buyer_in_trouble);
        let instalments = i64::from(self.untraced().over_a_treaty(bargain.offered_per_turn)) * i64::from(to_seller);
        let asked = self
            .from(given("the techs asked, as the buyer values them", sum(bargain.asked)))
            .and(given("gold, in the buyer's points", i64::from(bargain.asked_gold) * i64::from(to_buyer)))
            .end_as("asked");
        let offered = self
            .from(given("the techs offered, as the leader values them", sum(bargain.offered)))
            .and(given("gold, in the leader's points", i64::from(bargain.offered_gold) * i64::from(to_seller)))
            .and(given("gold a turn, for as long as a deal must stand", instalments))
            .end_as("offered");
        let shortfall =
            self.from(given("asked", asked)).minus(given("offered", offered)).at_least(0).end_as("shortfall");
        let gap = self.untraced().from(given("the gap", sum(bargain.asked) - sum(bargain.offered) - instalments)).end();
        let even_gold = if gap > 0 { gold_for(gap, bargain.seller_in_trouble) } else { gap / to_buyer };
        let missing_gold = even_gold.saturating_sub(bargain.offered_gold).saturating_add(bargain.asked_gold).max(0);
        Balance { asked, offered, shortfall, even_gold, missing_gold: if shortfall > 0 { missing_gold } else { 0 } }
    }
}
