//! Policies, bought with culture, and golden ages, bought with their own points.

use crate::prelude::*;

impl Game<'_> {
    pub(crate) fn policy_cost(&self, id: PlayerId) -> i32 {
        let adopted = &self.players[id].policies;
        let cities = self.ruled_cities(id).count() as i32;
        let tenet_levels = adopted.iter().map(|&policy| self.rules.policies[policy].tenet_level).sum();
        self.formulas(id).policy_cost(adopted.len() as i32, cities, tenet_levels)
    }

    /// All but its price.
    pub(crate) fn check_policy(&self, id: PlayerId, wanted: PolicyId) -> Check {
        let rules = self.rules;
        let player = &self.players[id];
        let policy = rules.policies.get(wanted).ok_or(Refusal::UNKNOWN)?;
        let adopted = &player.policies;
        let branch = &rules.policy_branches[policy.branch];
        require(!adopted.contains(&wanted), "that policy is already in force")?;
        require(policy.needs.iter().all(|needed| adopted.contains(needed)), "another policy must come first")?;
        let has_enough = branch.policies > 0 && adopted.len() as i32 >= branch.policies;
        require(branch.era.is_none_or(|era| era <= player.era) || has_enough, "that branch is not open yet")?;
        let mut branches = adopted.iter().map(|&other| rules.policies[other].branch);
        let has_rival =
            branch.is_ideology && branches.any(|it| it != policy.branch && rules.policy_branches[it].is_ideology);
        require(!has_rival, "the player follows another ideology")
    }

    pub(crate) fn adopt_policy(&mut self, id: PlayerId, policy: PolicyId) {
        let cost = self.policy_cost(id);
        let policies = &self.rules.policies;
        let player = &mut self.players[id];
        player.policy_culture -= cost;
        player.policies.push(policy);
        let mut fellows = policies.iter().filter(|(_, other)| other.branch == policies[policy].branch);
        let completes_branch = fellows.all(|(other, _)| player.policies.contains(&other));
        self.refresh_empire(id);
        self.emit(Event::PolicyAdopted { player: id, policy });
        if completes_branch {
            self.emit(Event::PolicyBranchCompleted { player: id, branch: policies[policy].branch });
        }
    }

    pub(crate) fn golden_age_threshold(&self, id: PlayerId) -> i32 {
        let player = &self.players[id];
        self.formulas(id).golden_age_threshold(player.golden_ages_earned, player.cities.len() as i32)
    }

    pub(crate) fn test_golden_age(&mut self, id: PlayerId) {
        if self.rules.systems.government != GovernmentSystem::Policies || !self.living.contains(id) {
            return;
        }
        let threshold = self.golden_age_threshold(id);
        let player = &mut self.players[id];
        if player.golden_turns == 0 && player.golden_age_points >= threshold {
            player.golden_age_points -= threshold;
            player.golden_ages_earned += 1;
            self.start_golden_age(id, 0);
        }
    }
}
