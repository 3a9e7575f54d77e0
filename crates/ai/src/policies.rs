//! Which policy to adopt: by what it does, the leader's flavors, and a liking for a branch already begun.

use crate::chooser::{Chosen, Leeway, Score, choose_by_level};
use crate::facts::flavor_match;
use crate::rolls::Roll;
use crate::state::ai::AiState;
use crate::valuation::effects::empire_worth;
use regent_game::{Command, Seat, View};
use regent_rules::{GovernmentSystem, Policy, PolicyId};

pub(crate) fn adopt_policies(ai: &AiState, seat: &mut Seat) {
    if seat.view().rules().systems.government != GovernmentSystem::Policies {
        return;
    }
    while let Some(chosen) =
        next_policy(ai, seat.view()).filter(|it| seat.send(&Command::AdoptPolicy(it.option)).is_ok())
    {
        chosen.note(seat, "policy", None, |rules| &rules.policies[chosen.option].name);
    }
}

fn next_policy(ai: &AiState, view: View) -> Option<Chosen<PolicyId>> {
    let w = &ai.weights.civics;
    let me = view.me();
    if me.policy_culture < view.policy_cost() {
        return None;
    }
    let policies = &view.rules().policies;
    let score = |policy: &Policy| {
        let is_begun = me.policies.iter().any(|&adopted| policies[adopted].branch == policy.branch);
        Score::new(view)
            .plus("its effects", empire_worth(ai, view, policy.effects.all()).max(0))
            .plus("any policy", (w.policy_per_city * me.cities.len() as i64).max(1))
            .percent(
                "percent for the leader's flavors",
                100 + w.policy_flavor_percent * i64::from(flavor_match(&ai.weights, view, &policy.flavors)),
            )
            .percent("percent for a branch already begun", if is_begun { w.begun_branch_percent } else { 100 })
    };
    let open = policies.iter().filter(|&(id, _)| view.is_policy_open(id));
    choose_by_level(
        view,
        Leeway::Policy,
        open.map(|(id, policy)| (id, score(policy))).collect(),
        &mut Roll::Policy.dice(view, me.policies.len()),
    )
}
