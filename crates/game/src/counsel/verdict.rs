//! A leader's answer to a whole deal, and whether it would keep one that is running.

use crate::prelude::*;
use regent_rules::formula::{PEACE_SHARE, Request, TRADE_SHARE, WAR_SHARE};

/// An AI looks again at a running deal after twice the time for which it must stand.
const REVIEW_AFTER_TREATIES: i32 = 2;

impl Game<'_> {
    /// What the leader at `to` makes of a deal that the rules allow.
    pub(crate) fn verdict(&self, from: PlayerId, to: PlayerId, deal: &Deal) -> Consent {
        let human_asks_ai = self.players[from].role == Role::Human && self.players[to].role == Role::Ai;
        let is_plain_peace = deal.treaty == Some(Treaty::Ceasefire) && self.players[from].role == Role::Ai;
        if !is_plain_peace {
            self.consent_to_talk(to, from)?;
        }
        deal.treaty.iter().try_for_each(|&treaty| self.consent_to_sign(to, from, treaty))?;
        deal.get.iter().try_for_each(|&item| self.consent_to_give(to, from, item))?;
        deal.give.iter().try_for_each(|&item| self.consent_to_take(to, from, item))?;
        deny_if(deal.give.iter().any(Item::is_gold) && deal.get.iter().any(Item::is_gold), Grounds::Joking.plainly())?;
        let submits = deal.give.contains(&Item::Vassalage);
        if (deal.get.is_empty() && (submits || is_plain_peace)) || self.team(to).contains(from) {
            return Ok(());
        }
        let (received, given) = self.balance(from, to, deal);
        if deal.is_request() && !deal.get.contains(&Item::Vassalage) {
            return self.consent_to_request(from, to, deal, given);
        }
        let (at_least, of) = if human_asks_ai { (1, 1) } else { share_between_ais(deal, self.trade_share(from, to)) };
        let short = Denial::not_enough(received, given);
        deny_if(i64::from(received) * of < i64::from(given) * at_least, short)
    }

    /// The value that `to` would receive, and the value that it would give. In an AI's peace treaty a coin is one point.
    pub(crate) fn balance(&self, from: PlayerId, to: PlayerId, deal: &Deal) -> (i32, i32) {
        let counts_coins = deal.treaty == Some(Treaty::Peace) && self.players[from].role == Role::Ai;
        let side = |receiver, giver, items: &[Item]| {
            let value = |&item: &Item| match item {
                Item::Gold(gold) if counts_coins => gold,
                _ => self.value(receiver, giver, item),
            };
            let treaty = deal.treaty.map_or(0, |treaty| self.treaty_value(receiver, giver, treaty));
            items.iter().map(value).fold(treaty, i32::saturating_add)
        };
        (side(to, from, &deal.give), side(from, to, &deal.get))
    }

    fn consent_to_request(&self, asker: PlayerId, id: PlayerId, deal: &Deal, mut value: i32) -> Consent {
        let relation = self.relation(id, asker);
        let power = self.own_power(id);
        let asker_power = self.own_power(asker);
        if self.is_tribute(asker, id, deal) {
            let is_docile = self.personality(id).is_above(Threshold::Vassal, Attitude::of(self.true_regard(id, asker)));
            let has_no_choice = !self.foes(id).is_empty() || !self.players[asker].pacts.is_empty();
            if is_docile || has_no_choice || self.players[asker].role == Role::Ai {
                return Ok(());
            }
            value = (i64::from(value) * (i64::from(power) + 10) / (i64::from(asker_power) + 10).max(1)) as i32;
        } else {
            let is_unafraid =
                self.team_attitude(id, asker) < Attitude::Pleased && 3 * i64::from(power) > 4 * i64::from(asker_power);
            deny_if(relation.memories[Memory::AskedRecently] > 0, Grounds::AskedRecently.plainly())?;
            deny_if(is_unafraid, Grounds::WeAreStrong.since(("its power", power), ("the asker's", asker_power)))?;
        }
        let limit = self.formulas(id).request_limit(&Request {
            met_turns: relation.met_turns,
            land_target: self.is_land_target(asker, id),
            asker_power,
            power,
            gifts_so_far: self.relation(asker, id).received.gifts,
        });
        deny_if(value >= limit, Grounds::TooMuch.since(("value asked", value), ("granted below", limit)))
    }

    pub(crate) fn consent_to_keep(&self, id: PlayerId, agreement: &Agreement) -> Consent {
        let is_due = self.turn - agreement.since >= REVIEW_AFTER_TREATIES * self.rules.defines.peace_treaty_length;
        let Some(partner) = agreement.partner_of(id).filter(|_| is_due) else { return Ok(()) };
        let gives = agreement.given_by(id);
        let gets = agreement.given_by(partner);
        // Toward a human the game compares values only. A treaty is worth the same to both, and vassalage nothing.
        if self.players[partner].role == Role::Human {
            let received = self.value_of_all(id, partner, gets);
            let given = self.value_of_all(partner, id, gives);
            let short = Denial::not_enough(received, given);
            return deny_if(
                110 * i64::from(received) < 100 * i64::from(given) && !self.is_vassal_of(id, partner),
                short,
            );
        }
        match agreement.tie {
            Tie::OpenBorders => self.consent_to_sign(id, partner, Treaty::OpenBorders),
            Tie::Pact => self.consent_to_sign(id, partner, Treaty::Pact),
            Tie::Vassalage if self.sovereign(id) == partner => self.consent_to_submit(id, partner),
            Tie::Vassalage => Ok(()),
            Tie::Trade(_) => gives
                .iter()
                .filter(|item| !item.is_gold())
                .try_for_each(|&item| self.consent_to_give(id, partner, item)),
        }
    }
}

/// The share of what it gives that a leader wants back when no human is asking.
fn share_between_ais(deal: &Deal, by_level: Option<(i64, i64)>) -> (i64, i64) {
    let has = |test: fn(&Item) -> bool| deal.items().any(test);
    match deal.treaty {
        Some(Treaty::Peace) => PEACE_SHARE,
        _ if has(|item| matches!(item, Item::WarOn(_))) => WAR_SHARE,
        _ if has(|item| !matches!(item, Item::Resource(_) | Item::Map)) => by_level.unwrap_or(TRADE_SHARE),
        _ => (0, 1),
    }
}
