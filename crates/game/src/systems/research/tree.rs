//! What may be researched, and at what cost.

use crate::systems::research::catch_up;
use regent_rules::formula::TechCostFactors;
use regent_rules::{ResearchSystem, Ruleset, TechId};
use regent_world::{PlayerId, Players, World};

pub fn tech_cost(world: &World, player: PlayerId, tech: TechId) -> i32 {
    let cities = if world.rules.systems.puppets {
        world.ruled_cities(player).count()
    } else {
        world.players[player].cities.len()
    };
    let factors = TechCostFactors {
        team_members: 1 + i32::from(world.players[player].ally.is_some()),
        cities: cities as i32,
        knowing: met_knowers(world, player, tech),
        alive: world.living.len() as i32,
    };
    world.formulas(player).tech_cost_now(tech, factors)
}

/// Whether the player has yet to learn the tech and ever may, prerequisites aside. Deadlines bar those of later eras.
pub fn may_learn(world: &World, player: PlayerId, id: TechId) -> bool {
    let player = &world.players[player];
    let tech = &world.rules.techs[id];
    (tech.repeats || !player.techs.contains(id))
        && !tech.disabled
        && (tech.era <= player.era || world.rules.systems.research != ResearchSystem::Deadlines)
        && (!tech.is_global || world.tech_knowers[id].is_empty())
        && !world.rules.civs[player.civ].barred_techs.contains(&id)
        && tech.needs_buildings.iter().all(|&(class, count)| player.building_counts[class] >= count)
}

pub fn can_research(world: &World, player: PlayerId, id: TechId) -> bool {
    let techs = &world.players[player].techs;
    let tech = &world.rules.techs[id];
    may_learn(world, player, id)
        && tech.needs_all.iter().all(|&needed| has_met_need(world, player, needed))
        && techs.contains_one(&tech.needs_one)
}

/// Whether a tech that another needs is known, or waived.
#[inline]
pub fn has_met_need(world: &World, player: PlayerId, needed: TechId) -> bool {
    world.players[player].techs.contains(needed)
        || (world.rules.systems.waived_prerequisites && !may_learn(world, player, needed))
}

/// How many living players that this one has met know the tech.
pub fn met_knowers(world: &World, player: PlayerId, tech: TechId) -> i32 {
    world.players[player].met.shared(world.tech_knowers[tech]).len() as i32
}

pub fn research_modifier(world: &World, player: PlayerId, tech: TechId) -> i32 {
    let paths =
        world.rules.techs[tech].needs_one.iter().filter(|&&needed| world.players[player].techs.contains(needed));
    let modifier = world.formulas(player).research_modifier(
        met_knowers(world, player, tech),
        world.living.len() as i32,
        paths.count() as i32,
    );
    modifier.saturating_add(catch_up::catch_up(world, player, tech))
}

pub fn tech_percent(rules: &Ruleset, players: &Players, player: PlayerId) -> i32 {
    (100 * players[player].techs.len() as i32 / rules.tech_count.max(1)).min(100)
}
