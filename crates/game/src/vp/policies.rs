//! Policies, bought with culture, and golden ages, bought with their own points.

use crate::prelude::*;

impl Game<'_> {
    pub(super) fn policy_cost(&self, id: PlayerId) -> i32 {
        let adopted = &self.players[id].vp.policies;
        let cities = self.ruled_cities(id).count() as i32;
        let tenet_levels = adopted.iter().map(|&policy| self.vp_rules().policies[policy].tenet_level).sum();
        self.vp_formulas(id).policy_cost(adopted.len() as i32, cities, tenet_levels)
    }

    /// All but its price.
    pub(super) fn check_policy(&self, id: PlayerId, wanted: PolicyId) -> Check {
        let vp = self.vp_rules();
        let player = &self.players[id];
        let policy = vp.policies.get(wanted).ok_or(Refusal::UNKNOWN)?;
        let adopted = &player.vp.policies;
        let branch = &vp.branches[policy.branch];
        require(!adopted.contains(&wanted), "that policy is already in force")?;
        require(policy.needs.iter().all(|needed| adopted.contains(needed)), "another policy must come first")?;
        let has_enough = branch.policies > 0 && adopted.len() as i32 >= branch.policies;
        require(branch.era.is_none_or(|era| era <= player.era) || has_enough, "that branch is not open yet")?;
        let mut branches = adopted.iter().map(|&other| vp.policies[other].branch);
        let has_rival = branch.is_ideology && branches.any(|it| it != policy.branch && vp.branches[it].is_ideology);
        require(!has_rival, "the player follows another ideology")
    }

    pub(super) fn adopt_policy(&mut self, id: PlayerId, policy: PolicyId) {
        let cost = self.policy_cost(id);
        let policies = &self.vp_rules().policies;
        let player = &mut self.players[id].vp;
        player.culture -= cost;
        player.policies.push(policy);
        let mut fellows = policies.iter().filter(|(_, other)| other.branch == policies[policy].branch);
        let completes_branch = fellows.all(|(other, _)| player.policies.contains(&other));
        self.refresh_empire(id);
        self.note_event(id, Trigger::Policy);
        if completes_branch {
            self.note_event(id, Trigger::PolicyBranch);
        }
    }

    pub(super) fn golden_age_threshold(&self, id: PlayerId) -> i32 {
        let player = &self.players[id];
        self.vp_formulas(id).golden_age_threshold(player.vp.golden_ages, player.cities.len() as i32)
    }

    pub(super) fn test_golden_age(&mut self, id: PlayerId) {
        let threshold = self.golden_age_threshold(id);
        let player = &mut self.players[id];
        if player.golden_turns == 0 && player.vp.golden_age_points >= threshold {
            player.vp.golden_age_points -= threshold;
            player.vp.golden_ages += 1;
            self.start_golden_age(id, 0);
        }
    }
}
