//! Declaring war and making peace, bloc against bloc.

use crate::prelude::*;

impl Game<'_> {
    pub(crate) fn is_endless_war(&self, one: PlayerId, other: PlayerId) -> bool {
        self.settings.has(GameOption::AlwaysWar)
            && self.bloc(one).joined(self.bloc(other)).iter().any(|side| self.players[side].role == Role::Human)
    }

    /// Under Always War, every player that has met a human is at war with it.
    pub(crate) fn enforce_endless_wars(&mut self, player: PlayerId) {
        for other in self.players[player].met.iter() {
            if self.is_endless_war(player, other) && !self.at_war(player, other) && !self.bloc(player).contains(other) {
                self.declare_war(player, other, Reason::new("the game is Always War"));
            }
        }
    }

    pub(crate) fn check_war(&self, player: PlayerId, target: PlayerId) -> Check {
        self.check_met(player, target)?;
        require(self.players[player].vassalage.is_none(), "a vassal starts no war")?;
        self.check_hostility(player, target)
    }

    /// What would bar a war even to a free player who had met the target.
    pub(crate) fn check_hostility(&self, player: PlayerId, target: PlayerId) -> Check {
        require(self.settings.allows_wars(), "the game has no wars")?;
        require(!self.at_war(player, target), "they are already at war")?;
        require(!self.bloc(player).contains(target), "that is an ally or a vassal")?;
        let is_free = |other| self.relation(player, other).treaty_until <= self.turn;
        require(self.bloc(target).iter().all(is_free), "a peace treaty is in force")
    }

    /// A war that the player's own controller declares.
    pub(crate) fn start_war(&mut self, player: PlayerId, target: PlayerId) {
        let plan = self.players[player].intent.plan.as_ref().filter(|plan| plan.victim == target);
        let reason = plan.map_or(Reason::new("it chose to, with no plan"), |plan| plan.reason.clone());
        self.declare_war(player, target, reason);
    }

    pub(crate) fn declare_war(&mut self, attacker: PlayerId, defender: PlayerId, reason: Reason) {
        let attackers = self.bloc(attacker);
        let victims = self.bloc(defender);
        let defenders = self.protectors(defender).minus(attackers).minus(self.players[attacker].enemies);
        let plan = self.players[attacker].intent.plan.take().filter(|plan| plan.victim == defender);
        let unplanned = if self.foes(defender).is_empty() { WarKind::Limited } else { WarKind::Dogpile };
        let kind = plan.map_or(unplanned, |plan| plan.kind);
        self.resent_war(attacker, defender);
        self.note_declaration(attacker);
        for member in attackers.joined(defenders).iter() {
            self.players[member].pacts.iter().for_each(|partner| self.untie(member, partner, Tie::Pact));
        }
        defenders.iter().for_each(|member| self.players[member].intent.plan = None);
        let brought_in = attackers.joined(defenders).without(attacker).without(defender);
        self.emit(Event::WarDeclared(War {
            attacker,
            defender,
            start: self.turn,
            end: None,
            kind,
            brought_in,
            reason,
        }));
        self.set_wars(attackers, defenders, true);
        victims.iter().for_each(|victim| self.players[attacker].relations[victim].chosen_war = Some(kind));
    }

    fn resent_war(&mut self, attacker: PlayerId, defender: PlayerId) {
        let watchers = self.players[attacker].met.shared(self.players[defender].met).minus(self.team(defender));
        for watcher in watchers.minus(self.bloc(attacker)).iter() {
            if !self.at_war(watcher, defender) && self.team_attitude(watcher, defender) >= Attitude::Pleased {
                self.remember(watcher, attacker, Memory::DeclaredWarOnFriend);
            }
        }
        self.team(defender).iter().for_each(|victim| self.remember(victim, attacker, Memory::DeclaredWar));
    }

    pub(crate) fn check_peace(&self, one: PlayerId, other: PlayerId) -> Check {
        require(self.at_war(one, other), "they are not at war")?;
        require([one, other].iter().all(|&side| self.players[side].vassalage.is_none()), "a vassal makes no peace")?;
        let is_fixed = self.settings.has(GameOption::NoChangingWarPeace);
        require(!is_fixed && !self.is_endless_war(one, other), "this war cannot end")
    }

    pub(crate) fn make_peace(&mut self, one: PlayerId, other: PlayerId) {
        self.set_wars(self.bloc(one), self.bloc(other), false);
    }

    pub(crate) fn sign_treaty(&mut self, one: PlayerId, other: PlayerId) {
        let until = self.turn.saturating_add(self.rules.defines.peace_treaty_length);
        for (one, other) in self.bloc(one).pairs_with(self.bloc(other)) {
            self.for_both(one, other, |side, other| side.relations[other].treaty_until = until);
        }
    }

    /// Puts each of one set at war, or at peace, with each of the other.
    pub(crate) fn set_wars(&mut self, ones: PlayerSet, others: PlayerSet, at_war: bool) {
        let turn = self.turn;
        let mut changed = PlayerSet::default();
        for (one, other) in ones.pairs_with(others) {
            if self.at_war(one, other) == at_war {
                continue;
            }
            changed = changed.with(one).with(other);
            self.note_war_or_peace(one, other, at_war);
            if at_war {
                self.meet_all(one, PlayerSet::of(other));
                // Closing the borders sends each side's units home before the fighting starts.
                self.cut_ties(one, other);
                self.evict_all(one, other);
            }
            self.for_both(one, other, |side, other| {
                side.enemies.set(other, at_war);
                side.intent.plan.take_if(|plan| plan.victim == other);
                let relation = &mut side.relations[other];
                relation.changed = Some(turn);
                relation.success = 0;
                relation.chosen_war = None;
                relation.counters[Bond::AtWar] = 0;
                relation.counters[Bond::AtPeace] = 0;
                relation.counters[Bond::SharedWar] *= i32::from(!at_war);
            });
            if !at_war {
                self.emit(Event::PeaceMade { one, other });
            }
            self.evict_all(one, other);
        }
        self.update_networks_among(changed);
    }
}
