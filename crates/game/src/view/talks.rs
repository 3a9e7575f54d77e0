//! What a player can learn at the table: what may be traded, what it is worth, and what either leader would refuse.

use crate::diplomacy::deals;
use crate::opinion::{attitude, denial, value, verdict};
use crate::relations::standing_deals;
use crate::view::fog::View;
use crate::view::rivals::Rival;
use regent_rules::formula::{Consent, Role};
use regent_rules::{Attitude, BonusId, Leader, TechId};
use regent_world::{Agreement, City, CityId, Deal, Item, Offer, PlayerId, TileId, Treaty, UnitId, World};

impl<'a, 'r> View<'a, 'r> {
    /// The record that the player thinks with.
    #[inline]
    pub fn personality(self) -> &'r Leader {
        self.world.personality(self.me.id)
    }

    pub fn offers(self) -> impl Iterator<Item = &'a Offer> {
        self.world.offers.iter().filter(move |offer| offer.to == self.me.id)
    }

    /// Whether an offer of its own waits for the other's answer.
    pub fn awaits(self, other: PlayerId) -> bool {
        self.world.offers.iter().any(|offer| (offer.from, offer.to) == (self.me.id, other))
    }

    pub fn agreements(self) -> impl Iterator<Item = &'a Agreement> {
        self.world.agreements.iter().filter(move |agreement| agreement.parties.contains(&self.me.id))
    }

    pub fn would_keep(self, agreement: &Agreement) -> Consent {
        verdict::consent_to_keep(self.world, self.me.id, agreement)
    }
}

/// One side of a table, as the viewer sees it from the same side or from the other.
#[derive(Clone, Copy)]
pub struct Party<'a> {
    world: &'a World<'a>,
    pub id: PlayerId,
    other: PlayerId,
    /// Nobody knows what a human would refuse but that human's own controller.
    is_readable: bool,
}

impl<'a> Rival<'a> {
    /// The viewer's own side in talks with this rival.
    pub fn us(&self) -> Party<'a> {
        Party { world: self.world, id: self.viewer, other: self.id, is_readable: true }
    }

    pub fn them(&self) -> Party<'a> {
        Party { world: self.world, id: self.id, other: self.viewer, is_readable: self.role == Role::Ai }
    }
}

impl<'a> Party<'a> {
    fn would(self, consent: impl FnOnce() -> Consent) -> Consent {
        if self.is_readable { consent() } else { Ok(()) }
    }

    pub fn can_give(self, item: Item) -> bool {
        deals::check_item(self.world, self.id, self.other, item).is_ok()
    }

    pub fn can_sign(self, treaty: Treaty) -> bool {
        deals::check_treaty(self.world, self.id, self.other, treaty).is_ok()
    }

    pub fn would_talk(self) -> Consent {
        self.would(|| denial::consent_to_talk(self.world, self.id, self.other))
    }

    /// For an item that it can give.
    pub fn would_give(self, item: Item) -> Consent {
        self.would(|| denial::consent_to_give(self.world, self.id, self.other, item))
    }

    pub fn would_take(self, item: Item) -> Consent {
        self.would(|| denial::consent_to_take(self.world, self.id, self.other, item))
    }

    pub fn would_sign(self, treaty: Treaty) -> Consent {
        self.would(|| denial::consent_to_sign(self.world, self.id, self.other, treaty))
    }

    /// For a deal that the other side proposes and the rules allow.
    pub fn would_accept(self, deal: &Deal) -> Consent {
        self.would(|| verdict::verdict(self.world, self.other, self.id, deal))
    }

    /// What it would be worth to this side to receive the item.
    pub fn values(self, item: Item) -> i32 {
        value::value(self.world, self.id, self.other, item)
    }

    pub fn values_peace(self) -> i32 {
        value::peace_worth(self.world, self.id, self.other)
    }

    /// The most that it would pay at once. A human's whole treasury is on the table.
    pub fn gold_on_offer(self) -> i32 {
        let gold = if self.is_readable {
            value::gold_on_offer(self.world, self.id, self.other).0
        } else {
            self.world.players[self.id].gold
        };
        if self.can_give(Item::Gold(gold)) { gold } else { 0 }
    }

    pub fn is_in_trouble(self) -> bool {
        self.world.players[self.id].accounts.in_trouble
    }

    /// The techs that the rules let it give.
    pub fn techs(self) -> impl Iterator<Item = TechId> + 'a {
        let world = self.world;
        let trades = standing_deals::trades_techs(&self.world.settings, &self.world.players, self.id, self.other);
        let news = world.players[self.id].techs.minus(&world.players[self.other].techs).take_while(move |_| trades);
        news.filter(move |&tech| standing_deals::can_pass_tech(world, self.id, self.other, tech))
    }

    /// The resources that it can give, with `kept` left over, and that the other side lacks.
    pub fn resources(self, kept: i32) -> impl Iterator<Item = BonusId> + 'a {
        let giver = &self.world.players[self.id];
        let receiver = &self.world.players[self.other];
        let spare = self
            .world
            .rules
            .bonuses
            .ids()
            .filter(move |&it| giver.exportable(it) > kept && receiver.available(it) == 0);
        spare.filter(move |&bonus| self.can_give(Item::Resource(bonus)))
    }

    pub fn cities(self) -> impl Iterator<Item = CityId> + 'a {
        let is_known = move |city: &&City| self.world.players[self.other].knowledge.revealed.contains(city.tile);
        self.world
            .cities_of(self.id)
            .filter(is_known)
            .map(|city| city.id)
            .filter(move |&city| self.can_give(Item::City(city)))
    }

    pub fn units(self) -> impl Iterator<Item = UnitId> + 'a {
        let units = self.world.units_of(self.id).filter(move |unit| self.world.rules.units[unit.kind].is_for_sale);
        units.map(|unit| unit.id).filter(move |&unit| self.can_give(Item::Unit(unit)))
    }

    /// Those of its units for sale that fight, each with its city's tile.
    pub fn soldiers(self) -> impl Iterator<Item = (UnitId, TileId)> + 'a {
        let units = self.units().map(move |id| &self.world.units[id]);
        units.filter(move |unit| self.world.rules.units[unit.kind].attacks()).map(|unit| (unit.id, unit.tile))
    }

    pub fn attitude(self) -> Attitude {
        attitude::team_attitude(self.world, self.id, self.other)
    }

    /// The sum behind that attitude.
    pub fn regard(self) -> i32 {
        if self.is_readable { attitude::regard(self.world, self.id, self.other) } else { 0 }
    }

    /// The terms of that attitude.
    pub fn feelings(self) -> Vec<(&'static str, i32)> {
        if self.is_readable { attitude::attitude_terms(self.world, self.id, self.other) } else { Vec::new() }
    }
}
