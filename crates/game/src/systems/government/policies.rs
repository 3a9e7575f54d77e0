//! Policies, bought with culture, and golden ages, bought with their own points.

use crate::empire::effects;
use crate::events;
use crate::refusal::{Check, Refusal, require};
use crate::systems::government::golden_ages;
use crate::units::roster;
use regent_rules::formula::raised;
use regent_rules::{GovernmentSystem, PolicyId, Ruleset, Stat};
use regent_world::{Event, PlayerId, Players, World};

/// Of each level.
const MOST_TENETS: [usize; 3] = [7, 4, 3];

pub fn check_adoption(world: &World, id: PlayerId, policy: PolicyId) -> Check {
    check_policy(world.rules, &world.players, id, policy)?;
    require(
        is_free(world, id, policy) || world.players[id].policy_culture >= policy_cost(world, id),
        "there is too little culture",
    )
}

/// An ideology comes with its first tenets, where the rules say when ideologies begin.
fn is_free_tenet(world: &World, id: PlayerId, policy: PolicyId) -> bool {
    let rules = world.rules;
    let player = &world.players[id];
    let is_tenet = |policy: &PolicyId| rules.policies[*policy].tenet_level > 0;
    let free = rules.defines.economy.free_tenets + player.effects()[Stat::FreeTenets];
    rules.standard.ideology_eras[0].is_some()
        && is_tenet(&policy)
        && (player.policies.iter().filter(|it| is_tenet(it)).count() as i32) < free
}

pub fn is_free(world: &World, id: PlayerId, policy: PolicyId) -> bool {
    world.players[id].heritage.free_policies > 0 || is_free_tenet(world, id, policy)
}

pub fn policy_cost(world: &World, id: PlayerId) -> i32 {
    let adopted = &world.players[id].policies;
    let cities = world.ruled_cities(id).count() as i32;
    let tenet_levels = adopted.iter().map(|&policy| world.rules.policies[policy].tenet_level).sum();
    let paid_for = adopted.len() as i32 - world.players[id].heritage.unpaid_policies;
    raised(world.formulas(id).policy_cost(paid_for, cities, tenet_levels), world.national_effects(id)[Stat::PolicyCost])
        .max(1)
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
    require(!policy.is_given, "that policy cannot be chosen")?;
    let chosen = || adopted.iter().map(|&it| &rules.policies[it]).filter(|it| !it.is_given);
    let has_enough = branch.policies > 0 && chosen().count() as i32 >= branch.policies;
    if let ([Some(start), early], true) = (rules.standard.ideology_eras, branch.is_ideology) {
        let is_early = early.is_some_and(|era| player.era >= era)
            && chosen().count() as i32 >= rules.defines.economy.ideology_policies;
        require(player.era >= start || is_early, "it is too early for an ideology")?;
        let at_level = |level| chosen().filter(|it| it.tenet_level == level).count();
        let level = policy.tenet_level;
        let has_room = level == 0
            || at_level(level) < MOST_TENETS[level as usize - 1]
                && (level == 1 || at_level(level - 1) > at_level(level) + 1);
        require(has_room, "there is no room for a tenet of that level")?;
    }
    require(branch.era.is_none_or(|era| era <= player.era) || has_enough, "that branch is not open yet")?;
    let mut branches = chosen().map(|other| other.branch);
    let has_rival =
        branch.is_ideology && branches.any(|it| it != policy.branch && rules.policy_branches[it].is_ideology);
    require(!has_rival, "the player follows another ideology")
}

pub fn adopt_policy(world: &mut World, id: PlayerId, policy: PolicyId) {
    let cost = policy_cost(world, id);
    let is_tenet_due = is_free_tenet(world, id, policy);
    let policies = &world.rules.policies;
    let branch = policies[policy].branch;
    let player = &mut world.players[id];
    let heritage = &mut player.heritage;
    if is_tenet_due || heritage.free_policies > 0 {
        heritage.free_policies -= i32::from(!is_tenet_due);
        heritage.unpaid_policies += 1;
    } else {
        player.policy_culture -= cost;
    }
    player.policies.push(policy);
    let mut fellows = policies.iter().filter(|(_, other)| other.branch == branch && !other.is_given);
    let completes_branch = fellows.all(|(other, _)| player.policies.contains(&other));
    effects::refresh_empire(world, id);
    roster::review_promotions(world, id, &policies[policy].effects);
    events::emit(world, Event::PolicyAdopted { player: id, policy });
    if completes_branch {
        world.rules.policy_branches[branch].finisher.into_iter().for_each(|finisher| give_policy(world, id, finisher));
        events::emit(world, Event::PolicyBranchCompleted { player: id, branch });
    }
}

/// One that cannot be chosen, and makes the next no dearer.
pub fn give_policy(world: &mut World, id: PlayerId, policy: PolicyId) {
    let player = &mut world.players[id];
    if !player.policies.contains(&policy) {
        player.policies.push(policy);
        player.heritage.unpaid_policies += 1;
        effects::refresh_empire(world, id);
        roster::review_promotions(world, id, &world.rules.policies[policy].effects);
        crate::lumps::promise_gifts(world, world.players[id].capital, &world.rules.policies[policy].effects);
    }
}

pub fn golden_age_threshold(world: &World, id: PlayerId) -> i32 {
    let player = &world.players[id];
    raised(
        world.formulas(id).golden_age_threshold(player.golden_ages_earned, player.cities.len() as i32),
        world.national_effects(id)[Stat::GoldenAgeCost],
    )
    .max(1)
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
