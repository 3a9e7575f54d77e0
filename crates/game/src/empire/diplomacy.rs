//! Contact, war, peace and deals.

use crate::prelude::*;

/// One player's side of its standing with another.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Relation {
    /// The turn on which their last war began or ended.
    pub changed: Option<i32>,
    /// Neither may declare war before this turn.
    pub treaty_until: i32,
    /// This player's success in the present war.
    pub success: i32,
    /// In hundredths of a point.
    pub weariness: i32,
    pub wars_suffered: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Deal {
    Peace,
    OpenBorders,
    /// The proposer gives one tech and gets another.
    TechSwap {
        give: TechId,
        get: TechId,
    },
}

/// A deal that waits for an answer. It lapses at the end of the other's next turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Offer {
    pub from: PlayerId,
    pub to: PlayerId,
    pub deal: Deal,
}

impl Game<'_> {
    #[inline]
    pub(crate) fn meet_all(&mut self, player: PlayerId, others: PlayerSet) {
        for other in others.shared(self.living).minus(self.players[player].met).without(player).iter() {
            if self.living.contains(player) {
                self.for_both(player, other, |side, other| side.met.set(other, true));
            }
        }
    }

    fn for_both(&mut self, one: PlayerId, other: PlayerId, change: impl Fn(&mut Player, PlayerId)) {
        change(&mut self.players[one], other);
        change(&mut self.players[other], one);
    }

    fn is_endless_war(&self, one: PlayerId, other: PlayerId) -> bool {
        self.settings.has(GameOption::AlwaysWar)
            && [one, other].iter().any(|&side| self.players[side].role == Role::Human)
    }

    /// Under Always War, every player that has met a human is at war with it.
    pub(crate) fn enforce_endless_wars(&mut self, player: PlayerId) {
        for other in self.players[player].met.minus(self.players[player].enemies).iter() {
            if self.is_endless_war(player, other) {
                self.declare_war(player, other);
            }
        }
    }

    fn check_met(&self, player: PlayerId, other: PlayerId) -> Check {
        require(
            other.index() < self.players.len() && self.players[player].met.contains(other),
            "that player has not been met",
        )
    }

    pub(crate) fn check_war(&self, player: PlayerId, target: PlayerId) -> Check {
        self.check_met(player, target)?;
        require(!self.settings.has(GameOption::AlwaysPeace), "the game has no wars")?;
        require(!self.at_war(player, target), "they are already at war")?;
        require(self.players[player].relations[target].treaty_until <= self.turn, "a peace treaty is in force")
    }

    pub(crate) fn declare_war(&mut self, attacker: PlayerId, defender: PlayerId) {
        self.players[defender].relations[attacker].wars_suffered += 1;
        self.chronicle.wars.push(War { attacker, defender, start: self.turn, end: None });
        self.for_both(attacker, defender, |side, other| side.open_borders.set(other, false));
        // Closing the borders sends each side's units home before the fighting starts.
        self.evict_all(attacker, defender);
        self.set_war(attacker, defender, true);
    }

    fn make_peace(&mut self, one: PlayerId, other: PlayerId) {
        let until = self.turn.saturating_add(self.rules.defines.peace_treaty_length);
        self.for_both(one, other, |side, other| side.relations[other].treaty_until = until);
        self.set_war(one, other, false);
    }

    fn set_war(&mut self, one: PlayerId, other: PlayerId, at_war: bool) {
        let turn = self.turn;
        self.for_both(one, other, |side, other| {
            side.enemies.set(other, at_war);
            side.relations[other].changed = Some(turn);
            side.relations[other].success = 0;
        });
        let ends = |war: &&mut War| !at_war && [(one, other), (other, one)].contains(&(war.attacker, war.defender));
        self.chronicle.wars.iter_mut().filter(ends).for_each(|war| war.end = war.end.or(Some(turn)));
        self.evict_all(one, other);
        self.update_whole_network(one);
        self.update_whole_network(other);
    }

    pub(crate) fn end_relations(&mut self, gone: PlayerId) {
        for other in self.players[gone].met.iter() {
            if self.at_war(gone, other) {
                self.set_war(gone, other, false);
            }
            self.for_both(gone, other, |side, other| {
                side.met.set(other, false);
                side.open_borders.set(other, false);
            });
        }
    }

    pub(crate) fn check_offer(&self, Offer { from, to, deal }: Offer) -> Check {
        self.check_met(from, to)?;
        require(self.at_war(from, to) == (deal == Deal::Peace), "enemies can only make peace, and only enemies can")?;
        match deal {
            Deal::Peace => require(!self.is_endless_war(from, to), "this war cannot end"),
            Deal::OpenBorders => {
                require(self.either_has(from, to, Stat::OpenBorders), "neither has the tech for open borders")?;
                require(!self.players[from].open_borders.contains(to), "the borders are already open")
            }
            Deal::TechSwap { give, get } => {
                self.rules.techs.get(give.max(get)).ok_or(Refusal::UNKNOWN)?;
                require(
                    self.can_pass_tech(from, to, give) && self.can_pass_tech(to, from, get),
                    "that tech cannot be traded",
                )
            }
        }
    }

    fn either_has(&self, one: PlayerId, other: PlayerId, stat: Stat) -> bool {
        [one, other].iter().any(|&side| self.players[side].empire.effects.has(stat))
    }

    pub(crate) fn trades_techs(&self, one: PlayerId, other: PlayerId) -> bool {
        !self.settings.has(GameOption::NoTechTrading) && self.either_has(one, other, Stat::TechTrading)
    }

    pub(crate) fn can_pass_tech(&self, from: PlayerId, to: PlayerId, tech: TechId) -> bool {
        let seller = &self.players[from];
        seller.techs.contains(tech)
            && !self.players[to].techs.contains(tech)
            && self.rules.techs[tech].tradable
            && self.can_research(to, tech)
            && self.trades_techs(from, to)
            && !seller.fresh_techs.contains(&tech)
            && !(self.settings.has(GameOption::NoTechBrokering) && seller.borrowed_techs.contains(tech))
    }

    pub(crate) fn close_deal(&mut self, offer: Offer) {
        self.offers.retain(|&open| open != offer);
        let Offer { from, to, deal } = offer;
        match deal {
            Deal::Peace => self.make_peace(from, to),
            Deal::OpenBorders => self.for_both(from, to, |side, other| side.open_borders.set(other, true)),
            Deal::TechSwap { give, get } => {
                self.borrow_tech(to, give);
                self.borrow_tech(from, get);
                self.for_both(from, to, |side, _| side.techs_received += 1);
            }
        }
    }

    pub(crate) fn add_success(&mut self, winner: PlayerId, loser: PlayerId, points: i32) {
        let success = &mut self.players[winner].relations[loser].success;
        *success = success.saturating_add(points);
    }
}
