//! How each leader feels about each other player.

use crate::prelude::*;
use regent_rules::formula::{AttitudeFactors, Faiths, Log, Operation};

const DEVOTED: i32 = 100;

impl Game<'_> {
    fn attitude_factors(&self, id: PlayerId, other_id: PlayerId) -> AttitudeFactors<'_> {
        let player = &self.players[id];
        let other = &self.players[other_id];
        let relation = &player.relations[other_id];
        let reverse = &other.relations[id];
        let faith = player.state_religion();
        let has_rival_pacts = !other.pacts.is_empty() && !player.pacts.contains(other_id);
        AttitudeFactors {
            other_level: self.formulas(other_id).own,
            peace_weight: player.peace_weight,
            other_ai: (other.role == Role::Ai).then(|| (self.personality(other_id), other.peace_weight)),
            extra_teammates: i32::from(other.ally.is_some()) - i32::from(player.ally.is_some()),
            players: self.seats_ever,
            rank: player.rank,
            other_rank: other.rank,
            at_war: self.at_war(id, other_id),
            losing: reverse.success > relation.success,
            stolen_tiles: relation.frontier.stolen_tiles,
            land_target: relation.frontier.is_land_target(),
            faiths: match faith.zip(other.state_religion()) {
                None => Faiths::Neither,
                Some((own, theirs)) if own == theirs => Faiths::Same,
                Some(_) => Faiths::Different,
            },
            holds_holy_city: faith.is_some_and(|faith| self.holds_holy_city(id, faith)),
            counters: relation.counters,
            bound: player.vassals.contains(other_id) || other.vassals.contains(id),
            rival_pacts: if has_rival_pacts { (other.pacts.len() as i32, self.living_teams()) } else { (0, 0) },
            overlord_power: player
                .met
                .meets(other.vassals)
                .then(|| (self.full_power(other_id), self.power_of(self.living))),
            shares_enemy: self.shares_enemy(id, other_id),
            shares_civic: self.shares_favorite_civic(id, other_id),
            met_turns: relation.met_turns,
            received: relation.received,
            given: reverse.received,
            to_worst_enemy: relation.to_worst_enemy,
            memories: &relation.memories,
            is_parent: player.parent == Some(other_id),
        }
    }

    /// The sum of the terms, even toward one to whom the player is bound to be Friendly.
    pub(crate) fn true_regard(&self, player: PlayerId, other: PlayerId) -> i32 {
        let regard = self.formulas(player).regard(self.personality(player), &self.attitude_factors(player, other));
        self.role_regard(player, other).fold(regard, |sum, (_, points)| sum.saturating_add(points))
    }

    pub(crate) fn regard(&self, id: PlayerId, other: PlayerId) -> i32 {
        let serves_freely = self.players[id].vassalage.is_some_and(|it| it.master == other && !it.capitulated);
        if serves_freely || self.team(id).contains(other) { DEVOTED } else { self.true_regard(id, other) }
    }

    /// Each term of one player's attitude to another that is not 0, the hidden ones too.
    pub fn attitude_terms(&self, player: PlayerId, other: PlayerId) -> Vec<(&'static str, i32)> {
        let log = Log::default();
        self.formulas(player).traced(&log).regard(self.personality(player), &self.attitude_factors(player, other));
        let is_term = |operation| matches!(operation, Operation::Start | Operation::Plus);
        let steps = log.into_steps().into_iter().filter(|step| is_term(step.operation) && step.operand != 0);
        steps.map(|step| (step.what, step.operand as i32)).chain(self.role_regard(player, other)).collect()
    }

    /// The mean of the levels toward the other's team and its vassals or master.
    pub fn team_attitude(&self, player: PlayerId, other: PlayerId) -> Attitude {
        let judged =
            self.team(other).joined(self.vassals_of_team(other)).with(self.sovereign(other)).minus(self.team(player));
        let levels =
            self.team(player).pairs_with(judged).map(|(one, other)| Attitude::of(self.regard(one, other)) as usize);
        let (sum, count) = levels.fold((0, 0), |(sum, count), level| (sum + level, count + 1));
        sum.checked_div(count).map_or(Attitude::Friendly, |mean| Attitude::ALL[mean])
    }

    pub(crate) fn find_worst_enemy(&self, id: PlayerId) -> Option<PlayerId> {
        let others = self.players[id].met.minus(self.vassals_of_team(id)).iter();
        let disliked =
            others.map(|other| (self.regard(id, other), other)).filter(|it| Attitude::of(it.0) < Attitude::Cautious);
        disliked.min().map(|(_, enemy)| enemy)
    }
}
