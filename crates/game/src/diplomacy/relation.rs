//! One player's side of its relations with another: contact, memories, and the counters that run each turn.

use crate::prelude::*;
use regent_rules::formula::Ledger;

#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub struct Relation {
    pub met_turns: i32,
    /// The turn on which their last war began or ended.
    pub changed: Option<i32>,
    /// Neither may declare war before this turn.
    pub treaty_until: i32,
    /// The kind of the present war, if this player chose it.
    pub chosen_war: Option<WarKind>,
    /// This player's success in the present war.
    pub success: i32,
    /// In hundredths of a point.
    pub weariness: i32,
    #[serde(with = "saved::ByName::<Bond>")]
    pub counters: [i32; Bond::COUNT],
    #[serde(with = "saved::ByName::<Memory>")]
    pub memories: [i32; Memory::COUNT],
    /// What this player has had from the other, and what the other has passed to this player's worst enemy.
    pub received: Ledger,
    pub to_worst_enemy: Ledger,
    pub gold_paid: i32,
    /// The last turn on which the other refused this player's demand.
    pub rebuked_on: Option<i32>,
    pub frontier: Frontier,
}

impl Default for Relation {
    fn default() -> Self {
        Self {
            met_turns: 0,
            changed: None,
            treaty_until: 0,
            chosen_war: None,
            success: 0,
            weariness: 0,
            counters: [0; Bond::COUNT],
            memories: [0; Memory::COUNT],
            received: Ledger::default(),
            to_worst_enemy: Ledger::default(),
            gold_paid: 0,
            rebuked_on: None,
            frontier: Frontier::default(),
        }
    }
}

/// What a controller has in mind. No rival sees it, but it colours the leader's answers, as in the real game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Intent {
    pub plan: Option<WarPlan>,
    /// It is set on an early rush.
    pub dagger: bool,
    pub avoids_science: bool,
    /// Whom it votes for, when that is not left to its attitudes.
    pub ballot: Option<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct WarPlan {
    pub victim: PlayerId,
    pub kind: WarKind,
    pub reason: Reason,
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

    pub(crate) fn for_both(&mut self, one: PlayerId, other: PlayerId, change: impl Fn(&mut Player, PlayerId)) {
        change(&mut self.players[one], other);
        change(&mut self.players[other], one);
    }

    pub(crate) fn check_met(&self, player: PlayerId, other: PlayerId) -> Check {
        require(
            other.index() < self.players.len() && self.players[player].met.contains(other),
            "that player has not been met",
        )
    }

    #[inline]
    pub(crate) fn relation(&self, player: PlayerId, other: PlayerId) -> &Relation {
        &self.players[player].relations[other]
    }

    pub(crate) fn remember(&mut self, player: PlayerId, about: PlayerId, memory: Memory) {
        self.players[player].relations[about].memories[memory] += 1;
    }

    pub(crate) fn add_success(&mut self, winner: PlayerId, loser: PlayerId, points: i32) {
        let success = &mut self.players[winner].relations[loser].success;
        *success = success.saturating_add(points);
    }

    pub(crate) fn shares_enemy(&self, one: PlayerId, other: PlayerId) -> bool {
        self.players[one].enemies.shared(self.players[other].enemies).meets(self.living)
    }

    /// Whether both run the favourite civic of `player`.
    pub(crate) fn shares_favorite_civic(&self, player: PlayerId, other: PlayerId) -> bool {
        self.personality(player).favorite_civic.is_some_and(|civic| {
            [player, other]
                .iter()
                .all(|&side| self.players[side].civics[self.rules.civics[civic].category] == Some(civic))
        })
    }

    /// A turn passes for all that a player feels.
    pub(crate) fn age_relations(&mut self, id: PlayerId) {
        if !self.living.contains(id) {
            return;
        }
        let imports = self.imports_by_partner(id);
        for other in self.living.without(id).iter() {
            let counters = self.counted(id, other, imports[other.index()]);
            let decays = &self.personality(id).feelings.memory_decays;
            let has_met = self.players[id].met.contains(other);
            let dice = self.dice(Draw::Forgetting, id.index()).about(other.index());
            let relation = &mut self.players[id].relations[other];
            relation.counters = counters;
            relation.met_turns += i32::from(has_met);
            for (kind, count) in relation.memories.iter_mut().enumerate() {
                *count -= i32::from(*count > 0 && decays[kind] > 0 && dice.about(kind).one_in(decays[kind]));
            }
        }
        self.players[id].worst_enemy = self.find_worst_enemy(id);
    }

    /// How many resources the player gets from each other.
    fn imports_by_partner(&self, id: PlayerId) -> [i32; PlayerSet::CAPACITY] {
        let mut imports = [0; PlayerSet::CAPACITY];
        for (agreement, partner) in self.agreements.iter().filter_map(|it| Some((it, it.partner_of(id)?))) {
            let resources = agreement.given_by(partner).iter().filter(|item| matches!(item, Item::Resource(_)));
            imports[partner.index()] += resources.count() as i32;
        }
        imports
    }

    fn counted(&self, id: PlayerId, other_id: PlayerId, imports: i32) -> [i32; Bond::COUNT] {
        let player = &self.players[id];
        let other = &self.players[other_id];
        let mut counters = player.relations[other_id].counters;
        counters[if player.enemies.contains(other_id) { Bond::AtWar } else { Bond::AtPeace }] += 1;
        if !player.met.contains(other_id) {
            return counters;
        }
        let faiths = player.state_religion().zip(other.state_religion());
        for (bond, holds) in [
            (Bond::SameReligion, faiths.is_some_and(|(own, theirs)| own == theirs)),
            (Bond::DifferentReligion, faiths.is_some_and(|(own, theirs)| own != theirs)),
            (Bond::FavoriteCivic, self.shares_favorite_civic(id, other_id)),
            (Bond::DefensivePact, player.pacts.contains(other_id)),
        ] {
            counters[bond] = (counters[bond] + if holds { 1 } else { -1 }).max(0);
        }
        let supplied = if imports > 0 { imports } else { -(other.cities.len() as i32 / 4 + 1) };
        counters[Bond::BonusTrade] = (counters[Bond::BonusTrade] + supplied).max(0);
        counters[Bond::OpenBorders] += i32::from(player.open_borders.contains(other_id));
        counters[Bond::SharedWar] += i32::from(self.shares_enemy(id, other_id));
        counters
    }

    /// Those who held the city dear hold its razing against its last owner.
    pub(crate) fn resent_razing(&mut self, id: CityId, razer: PlayerId) {
        let city = &self.cities[id];
        let native = self.living.iter().max_by_key(|player| city.culture[player.index()]);
        let native = native.filter(|&native| native != razer && city.culture[native.index()] > 0);
        native.into_iter().for_each(|native| self.remember(native, razer, Memory::RazedCity));
        for player in self.living.without(razer).iter() {
            if self.players[player].state_religion().is_some_and(|faith| self.religions[faith].holy_city == Some(id)) {
                self.remember(player, razer, Memory::RazedHolyCity);
            }
        }
    }

    pub(crate) fn end_relations(&mut self, gone: PlayerId) {
        self.dissolve_unions(gone);
        self.set_wars(PlayerSet::of(gone), self.foes(gone), false);
        self.offers.retain(|offer| offer.from != gone && offer.to != gone);
        for other in self.players[gone].met.iter() {
            self.cut_ties(gone, other);
            self.for_both(gone, other, |side, other| {
                side.met.set(other, false);
                side.worst_enemy = side.worst_enemy.filter(|&enemy| enemy != other);
                side.intent.plan.take_if(|plan| plan.victim == other);
            });
        }
    }
}
