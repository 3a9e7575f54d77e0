//! Which policy to adopt: by what it does, the leader's flavors, and a liking for a branch already begun.

use crate::choice::{Choice, choose_by_level};
use crate::facts::flavor_match;
use crate::rolls::Roll;
use crate::state::ai::AiState;
use crate::valuation::effects::empire_worth;
use regent_game::{Command, Seat, View};
use regent_rules::{GovernmentSystem, Policy, PolicyId};
use std::cmp::Reverse;

pub(crate) fn adopt_policies(ai: &AiState, seat: &mut Seat) {
    if seat.view().rules().systems.government != GovernmentSystem::Policies {
        return;
    }
    while next_policy(ai, seat.view()).is_some_and(|policy| seat.send(&Command::AdoptPolicy(policy)).is_ok()) {}
}

fn next_policy(ai: &AiState, view: View) -> Option<PolicyId> {
    let w = &ai.weights.civics;
    let me = view.me();
    if me.policy_culture < view.policy_cost() {
        return None;
    }
    let policies = &view.rules().policies;
    let weight = |policy: &Policy| {
        let is_begun = me.policies.iter().any(|&adopted| policies[adopted].branch == policy.branch);
        let taste = 100 + w.policy_flavor_percent * i64::from(flavor_match(&ai.weights, view, &policy.flavors));
        let worth =
            empire_worth(ai, view, policy.effects.all()).max(0) + w.policy_per_city * view.me().cities.len() as i64;
        (worth * taste / 100 * if is_begun { w.begun_branch_percent } else { 100 } / 100).min(i32::MAX.into()) as i32
    };
    let open = policies.iter().filter(|&(id, _)| view.is_policy_open(id));
    let mut options: Vec<(i32, PolicyId)> = open.map(|(id, policy)| (weight(policy), id)).collect();
    options.sort_by_key(|&(weight, _)| Reverse(weight));
    let dice = &mut Roll::Policy.dice(view, me.policies.len());
    options.get(choose_by_level(view, Choice::Policy, options.iter().map(|it| it.0), dice)).map(|it| it.1)
}
