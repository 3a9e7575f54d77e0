//! What a player can learn at the table: what may be traded, what it is worth, and what either leader would refuse.

use crate::prelude::*;

impl<'a, 'r> View<'a, 'r> {
    /// The record that the player thinks with.
    #[inline]
    pub fn personality(self) -> &'r Leader {
        self.game.personality(self.me.id)
    }

    pub fn offers(self) -> impl Iterator<Item = &'a Offer> {
        self.game.offers.iter().filter(move |offer| offer.to == self.me.id)
    }

    /// Whether an offer of its own waits for the other's answer.
    pub fn awaits(self, other: PlayerId) -> bool {
        self.game.offers.iter().any(|offer| (offer.from, offer.to) == (self.me.id, other))
    }

    pub fn agreements(self) -> impl Iterator<Item = &'a Agreement> {
        self.game.agreements.iter().filter(move |agreement| agreement.parties.contains(&self.me.id))
    }

    pub fn would_keep(self, agreement: &Agreement) -> Consent {
        self.game.consent_to_keep(self.me.id, agreement)
    }
}

/// One side of a table, as the viewer sees it from the same side or from the other.
#[derive(Clone, Copy)]
pub struct Party<'a> {
    game: &'a Game<'a>,
    pub id: PlayerId,
    other: PlayerId,
    /// Nobody knows what a human would refuse but that human's own controller.
    is_readable: bool,
}

impl<'a> Rival<'a> {
    /// The viewer's own side in talks with this rival.
    pub fn us(&self) -> Party<'a> {
        Party { game: self.game, id: self.viewer, other: self.id, is_readable: true }
    }

    pub fn them(&self) -> Party<'a> {
        Party { game: self.game, id: self.id, other: self.viewer, is_readable: self.role == Role::Ai }
    }
}

impl<'a> Party<'a> {
    fn would(self, consent: impl FnOnce() -> Consent) -> Consent {
        if self.is_readable { consent() } else { Ok(()) }
    }

    pub fn can_give(self, item: Item) -> bool {
        self.game.check_item(self.id, self.other, item).is_ok()
    }

    pub fn can_sign(self, treaty: Treaty) -> bool {
        self.game.check_treaty(self.id, self.other, treaty).is_ok()
    }

    pub fn would_talk(self) -> Consent {
        self.would(|| self.game.consent_to_talk(self.id, self.other))
    }

    /// For an item that it can give.
    pub fn would_give(self, item: Item) -> Consent {
        self.would(|| self.game.consent_to_give(self.id, self.other, item))
    }

    pub fn would_take(self, item: Item) -> Consent {
        self.would(|| self.game.consent_to_take(self.id, self.other, item))
    }

    pub fn would_sign(self, treaty: Treaty) -> Consent {
        self.would(|| self.game.consent_to_sign(self.id, self.other, treaty))
    }

    /// For a deal that the other side proposes and the rules allow.
    pub fn would_accept(self, deal: &Deal) -> Consent {
        self.would(|| self.game.verdict(self.other, self.id, deal))
    }

    /// What it would be worth to this side to receive the item.
    pub fn values(self, item: Item) -> i32 {
        self.game.value(self.id, self.other, item)
    }

    pub fn values_peace(self) -> i32 {
        self.game.peace_worth(self.id, self.other)
    }

    /// The most that it would pay at once. A human's whole treasury is on the table.
    pub fn gold_on_offer(self) -> i32 {
        let gold = if self.is_readable {
            self.game.gold_on_offer(self.id, self.other).0
        } else {
            self.game.players[self.id].gold
        };
        if self.can_give(Item::Gold(gold)) { gold } else { 0 }
    }

    pub fn is_in_trouble(self) -> bool {
        self.game.players[self.id].accounts.in_trouble
    }

    /// The techs that the rules let it give.
    pub fn techs(self) -> impl Iterator<Item = TechId> + 'a {
        let game = self.game;
        let trades = self.game.trades_techs(self.id, self.other);
        let news = game.players[self.id].techs.minus(&game.players[self.other].techs).take_while(move |_| trades);
        news.filter(move |&tech| game.can_pass_tech(self.id, self.other, tech))
    }

    /// The resources that it can give, with `kept` left over, and that the other side lacks.
    pub fn resources(self, kept: i32) -> impl Iterator<Item = BonusId> + 'a {
        let giver = &self.game.players[self.id];
        let receiver = &self.game.players[self.other];
        let spare =
            self.game.rules.bonuses.ids().filter(move |&it| giver.exportable(it) > kept && receiver.available(it) == 0);
        spare.filter(move |&bonus| self.can_give(Item::Resource(bonus)))
    }

    pub fn cities(self) -> impl Iterator<Item = CityId> + 'a {
        let is_known = move |city: &&City| self.game.players[self.other].knowledge.revealed.contains(city.tile);
        self.game
            .cities_of(self.id)
            .filter(is_known)
            .map(|city| city.id)
            .filter(move |&city| self.can_give(Item::City(city)))
    }

    pub fn attitude(self) -> Attitude {
        self.game.team_attitude(self.id, self.other)
    }

    /// The terms of that attitude.
    pub fn feelings(self) -> Vec<(&'static str, i32)> {
        if self.is_readable { self.game.attitude_terms(self.id, self.other) } else { Vec::new() }
    }
}
