//! Which policy to adopt: by what it does, the leader's flavors, and a liking for a branch already begun.

use super::{Choice, choose, send};
use crate::Roll;
use crate::prelude::*;

/// In percent.
const FOR_A_BEGUN_BRANCH: i64 = 160;

impl Mind {
    pub(super) fn adopt_policies(&self, seat: &mut Seat) {
        while self.next_policy(seat.view()).is_some_and(|policy| send(seat, Command::AdoptPolicy(policy))) {}
    }

    fn next_policy(&self, view: View) -> Option<PolicyId> {
        let me = view.me();
        if me.policy_culture < view.policy_cost() {
            return None;
        }
        let policies = &view.rules().policies;
        let weight = |policy: &regent_rules::Policy| {
            let is_begun = me.policies.iter().any(|&adopted| policies[adopted].branch == policy.branch);
            let taste = 100 + 3 * i64::from(policy.flavors.dot(&view.personality().flavors).clamp(0, 100));
            let worth = self.empire_worth(view, policy.effects.all()).max(0) + 100 * view.me().cities.len() as i64;
            (worth * taste / 100 * if is_begun { FOR_A_BEGUN_BRANCH } else { 100 } / 100).min(i32::MAX.into()) as i32
        };
        let open = policies.iter().filter(|&(id, _)| view.is_policy_open(id));
        let mut options: Vec<(i32, PolicyId)> = open.map(|(id, policy)| (weight(policy), id)).collect();
        options.sort_by_key(|&(weight, _)| Reverse(weight));
        let dice = &mut Roll::Policy.dice(view, me.policies.len());
        options.get(choose(view, Choice::Policy, options.iter().map(|it| it.0), dice)).map(|it| it.1)
    }
}
