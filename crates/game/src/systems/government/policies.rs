//! Policies, bought with culture, and golden ages, bought with their own points.

use crate::empire::effects;
use crate::events;
use crate::refusal::{Check, Refusal, require};
use crate::systems::government::golden_ages;
use regent_rules::{GovernmentSystem, PolicyId, Ruleset};
use regent_world::{Event, PlayerId, Players, World};

pub fn check_adoption(world: &World, id: PlayerId, policy: PolicyId) -> Check {
    check_policy(world.rules, &world.players, id, policy)?;
    require(world.players[id].policy_culture >= policy_cost(world, id), "there is too little culture")
}

pub fn policy_cost(world: &World, id: PlayerId) -> i32 {
    let adopted = &world.players[id].policies;
    let cities = world.ruled_cities(id).count() as i32;
    let tenet_levels = adopted.iter().map(|&policy| world.rules.policies[policy].tenet_level).sum();
    world.formulas(id).policy_cost(adopted.len() as i32, cities, tenet_levels)
}

/// All but its price.
pub fn check_policy(rules: &Ruleset, players: &Players, id: PlayerId, wanted: PolicyId) -> Check {
    let player = &players[id];
    let policy = rules.policies.get(wanted).ok_or(Refusal::UNKNOWN)?;
    let adopted = &player.policies;
    let branch = &rules.policy_branches[policy.branch];
    require(!adopted.contains(&wanted), "that policy is already in force")?;
    require(!rules.civs[player.civ].withheld.policies.contains(&wanted), "that policy is withheld")?;
    require(policy.needs.iter().all(|needed| adopted.contains(needed)), "another policy must come first")?;
    let has_enough = branch.policies > 0 && adopted.len() as i32 >= branch.policies;
    require(branch.era.is_none_or(|era| era <= player.era) || has_enough, "that branch is not open yet")?;
    let mut branches = adopted.iter().map(|&other| rules.policies[other].branch);
    let has_rival =
        branch.is_ideology && branches.any(|it| it != policy.branch && rules.policy_branches[it].is_ideology);
    require(!has_rival, "the player follows another ideology")
}

pub fn adopt_policy(world: &mut World, id: PlayerId, policy: PolicyId) {
    let cost = policy_cost(world, id);
    let policies = &world.rules.policies;
    let player = &mut world.players[id];
    player.policy_culture -= cost;
    player.policies.push(policy);
    let mut fellows = policies.iter().filter(|(_, other)| other.branch == policies[policy].branch);
    let completes_branch = fellows.all(|(other, _)| player.policies.contains(&other));
    effects::refresh_empire(world, id);
    events::emit(world, Event::PolicyAdopted { player: id, policy });
    if completes_branch {
        events::emit(world, Event::PolicyBranchCompleted { player: id, branch: policies[policy].branch });
    }
}

pub fn golden_age_threshold(world: &World, id: PlayerId) -> i32 {
    let player = &world.players[id];
    world.formulas(id).golden_age_threshold(player.golden_ages_earned, player.cities.len() as i32)
}

pub fn test_golden_age(world: &mut World, id: PlayerId) {
    if world.rules.systems.government != GovernmentSystem::Policies || !world.living.contains(id) {
        return;
    }
    let threshold = golden_age_threshold(world, id);
    let player = &mut world.players[id];
    if player.golden_turns == 0 && player.golden_age_points >= threshold {
        player.golden_age_points -= threshold;
        player.golden_ages_earned += 1;
        golden_ages::start_golden_age(world, id, 0);
    }
}
