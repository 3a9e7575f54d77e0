//! Deals that run on from turn to turn, until one side cancels them or can no longer keep them.

use crate::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tie {
    OpenBorders,
    Pact,
    Vassalage,
    /// What the first party gives each turn, and what it gets.
    Trade([Vec<Item>; 2]),
}

#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub struct Agreement {
    pub serial: u32,
    pub parties: [PlayerId; 2],
    pub since: i32,
    pub tie: Tie,
    /// What each party's part was worth to the other when it was signed.
    values: [i32; 2],
}

impl Agreement {
    pub fn is_between(&self, one: PlayerId, other: PlayerId) -> bool {
        self.parties == [one, other] || self.parties == [other, one]
    }

    pub fn partner_of(&self, player: PlayerId) -> Option<PlayerId> {
        self.parties.iter().position(|&party| party == player).map(|place| self.parties[1 - place])
    }

    /// What a party gives each turn.
    pub fn given_by(&self, player: PlayerId) -> &[Item] {
        match (&self.tie, self.parties.iter().position(|&party| party == player)) {
            (Tie::Trade(items), Some(place)) => &items[place],
            _ => &[],
        }
    }
}

impl Game<'_> {
    pub(crate) fn running_items(&self, from: PlayerId, to: PlayerId) -> impl Iterator<Item = Item> {
        self.agreements.iter().filter(move |it| it.is_between(from, to)).flat_map(move |it| it.given_by(from)).copied()
    }

    /// The gold that one player pays another each turn, less what it is paid.
    pub(crate) fn net_payment(&self, from: PlayerId, to: PlayerId) -> i32 {
        let gold = |item| if let Item::GoldPerTurn(gold) = item { gold } else { 0 };
        self.running_items(from, to).map(gold).sum::<i32>() - self.running_items(to, from).map(gold).sum::<i32>()
    }

    /// Makes an agreement, unless it is a treaty that they have.
    pub(crate) fn tie(&mut self, one: PlayerId, other: PlayerId, tie: Tie) {
        if matches!(tie, Tie::Trade(_)) || !self.agreements.iter().any(|it| it.tie == tie && it.is_between(one, other))
        {
            let mut agreement =
                Agreement { serial: self.next_serial(), parties: [one, other], since: self.turn, tie, values: [0; 2] };
            agreement.values =
                [(one, other), (other, one)].map(|(from, to)| self.value_of_all(to, from, agreement.given_by(from)));
            self.enact(&agreement, 1);
            self.agreements.push(agreement);
        }
    }

    pub(crate) fn next_serial(&mut self) -> u32 {
        self.serials += 1;
        self.serials
    }

    /// Brings an agreement into force, or with -1 out of it.
    fn enact(&mut self, agreement: &Agreement, sign: i32) {
        let [one, other] = agreement.parties;
        match agreement.tie {
            Tie::OpenBorders => self.for_both(one, other, |side, other| side.open_borders.set(other, sign > 0)),
            Tie::Pact => self.for_both(one, other, |side, other| side.pacts.set(other, sign > 0)),
            Tie::Vassalage | Tie::Trade(_) => {}
        }
        for (from, to) in [(one, other), (other, one)] {
            for &item in agreement.given_by(from) {
                for (side, sign) in [(from, -sign), (to, sign)] {
                    match item {
                        Item::GoldPerTurn(gold) => self.players[side].deal_gold += sign * gold,
                        Item::Resource(bonus) => self.players[side].net_imports[bonus] += sign,
                        _ => {}
                    }
                }
            }
        }
    }

    fn end_agreements(&mut self, ends: impl Fn(&Self, &Agreement) -> bool) {
        while let Some(place) = self.agreements.iter().position(|agreement| ends(self, agreement)) {
            let agreement = self.agreements.remove(place);
            let [one, other] = agreement.parties;
            self.enact(&agreement, -1);
            match agreement.tie {
                Tie::OpenBorders => self.evict_all(one, other),
                Tie::Vassalage => self.free_vassal(one),
                _ => {}
            }
        }
    }

    pub(crate) fn untie(&mut self, one: PlayerId, other: PlayerId, tie: Tie) {
        self.end_agreements(|_, it| it.tie == tie && it.is_between(one, other));
    }

    pub(crate) fn cut_ties(&mut self, one: PlayerId, other: PlayerId) {
        self.end_agreements(|_, it| it.is_between(one, other));
    }

    pub(crate) fn agreement(&self, serial: u32) -> Option<&Agreement> {
        self.agreements.iter().find(|agreement| agreement.serial == serial)
    }

    pub(crate) fn check_cancel(&self, player: PlayerId, serial: u32) -> Check {
        let found = self.agreement(serial).and_then(|it| Some((it, it.partner_of(player)?)));
        let (agreement, partner) = found.ok_or(Refusal("the player has no such agreement"))?;
        require(self.turn - agreement.since >= self.rules.defines.peace_treaty_length, "it is too soon to cancel")?;
        match agreement.tie {
            Tie::Vassalage => self.check_revolt(player, partner),
            Tie::OpenBorders => require(!self.bloc(player).contains(partner), "a bloc's borders stay open"),
            _ => Ok(()),
        }
    }

    pub(crate) fn cancel(&mut self, serial: u32) {
        if let Some(&Agreement { parties: [one, other], tie: Tie::OpenBorders, .. }) = self.agreement(serial) {
            self.remember(one, other, Memory::CancelledOpenBorders);
            self.remember(other, one, Memory::CancelledOpenBorders);
        }
        self.end_agreements(|_, agreement| agreement.serial == serial);
    }

    pub(crate) fn can_stop_trading(&self, player: PlayerId, with: PlayerId) -> bool {
        self.agreements.iter().any(|it| it.is_between(player, with) && self.is_free_to_cancel(player, it))
    }

    fn is_free_to_cancel(&self, player: PlayerId, agreement: &Agreement) -> bool {
        agreement.tie != Tie::Vassalage && self.check_cancel(player, agreement.serial).is_ok()
    }

    pub(crate) fn stop_trading(&mut self, player: PlayerId, with: PlayerId) {
        self.end_agreements(|game, it| it.is_between(player, with) && game.is_free_to_cancel(player, it));
        self.remember(with, player, Memory::StoppedTrading);
        self.remember(with, player, Memory::StoppedTradingRecently);
    }

    /// Whether resources can pass between the two capitals.
    pub(crate) fn is_linked(&self, player: PlayerId, other: PlayerId) -> bool {
        let reaches = |from, to| self.capital_tile(to).is_some_and(|tile| self.is_linked_to_capital(from, tile));
        reaches(player, other) || reaches(other, player)
    }

    /// Ends the exports that a player can no longer make, and credits it with a turn's worth of the rest.
    pub(crate) fn keep_agreements(&mut self, player: PlayerId) {
        self.end_agreements(|game, agreement| {
            let has_failed = |item: &Item| match (*item, agreement.partner_of(player)) {
                (Item::Resource(bonus), Some(partner)) => {
                    game.players[player].exportable(bonus) < 0 || !game.is_linked(player, partner)
                }
                _ => false,
            };
            agreement.given_by(player).iter().any(has_failed)
        });
        for place in 0..self.agreements.len() {
            let agreement = &self.agreements[place];
            let Some(partner) = agreement.partner_of(player).filter(|_| !agreement.given_by(player).is_empty()) else {
                continue;
            };
            let value = agreement.values[usize::from(agreement.parties[1] == player)];
            let is_gift = agreement.given_by(partner).is_empty();
            self.credit(player, partner, value / self.rules.defines.peace_treaty_length.max(1), is_gift);
        }
    }
}
