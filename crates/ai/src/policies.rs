//! Which policy to adopt: by what it does, the leader's flavors, and a liking for a branch already begun.

use crate::chooser::{Chosen, Leeway, Score, choose_by_level};
use crate::facts::{ambition, flavor_match};
use crate::rolls::Roll;
use crate::state::ai::AiState;
use crate::valuation::effects::empire_worth;
use regent_game::{Command, Seat, View};
use regent_rules::{FlavorId, GovernmentSystem, Id, Policy, PolicyId, lookup};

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
    if me.policy_culture < view.policy_cost() && !view.has_free_policy() {
        return None;
    }
    let policies = &view.rules().policies;
    let taste = |policy: &Policy| i64::from(flavor_match(&ai.weights, view, &policy.flavors));
    let score = |policy: &Policy| {
        let is_begun = me.policies.iter().any(|&adopted| policies[adopted].branch == policy.branch);
        let score = Score::new(view).plus("any policy", (w.policy_per_city * me.cities.len() as i64).max(1));
        if !is_begun && view.rules().standard.flavors.weigh_techs {
            // To begin a branch is to choose all of it, which Vox Populi's AI does by flavors alone.
            let branch = policies.values().filter(|it| it.branch == policy.branch && it.flavors.sum() > 0);
            let mean = branch.clone().map(taste).sum::<i64>() / (branch.clone().count() as i64).max(1);
            let age = view.rules().policy_branches[policy.branch].era.map_or(0, |era| era.index() as i64);
            let flavors = view.rules().standard.flavors.of_ambitions.iter().filter(|it| it.0 == ambition(view));
            let furthers = |&(_, flavor): &(_, FlavorId)| {
                branch.clone().filter_map(|it| lookup(&it.flavors.0, flavor)).map(i64::from).sum::<i64>()
            };
            let all = branch.clone().map(|it| i64::from(it.flavors.sum())).sum::<i64>();
            let share = w.ambition_branch_percent * flavors.map(furthers).sum::<i64>() / all.max(1);

            return score
                .percent("percent for furthering its victory", 100 + share)
                .percent("percent for the leader's flavors", 100 + w.policy_flavor_percent * mean)
                .percent("percent for a later branch", 100 + w.later_branch_percent * age);
        }
        score
            .plus("its effects", empire_worth(ai, view, policy.effects.all()).max(0))
            .percent("percent for the leader's flavors", 100 + w.policy_flavor_percent * taste(policy))
            .percent("percent for a branch already begun", if is_begun { w.begun_branch_percent } else { 100 })
    };
    let open = policies.iter().filter(|&(id, _)| view.check(&Command::AdoptPolicy(id)).is_ok());
    choose_by_level(
        view,
        Leeway::Policy,
        open.map(|(id, policy)| (id, score(policy))).collect(),
        &mut Roll::Policy.dice(view, me.policies.len()),
    )
}
