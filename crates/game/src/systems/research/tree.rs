//! What may be researched, and at what cost.

use crate::requirements;
use crate::systems::research::catch_up;
use crate::teams;
use regent_rules::formula::{Formulas, ResearchFactors, Role, TechCostFactors};
use regent_rules::{Id, LevelId, ResearchSystem, Ruleset, TechId};
use regent_world::{PlayerId, Players, World};

pub fn tech_cost(world: &World, player: PlayerId, tech: TechId) -> i32 {
    let cities = if world.rules.systems.puppets {
        world.ruled_cities(player).count()
    } else {
        world.players[player].cities.len()
    };
    let factors = TechCostFactors {
        team_members: world.players.team(player).len() as i32,
        cities: cities as i32,
        knowing: met_knowers(world, player, tech),
        alive: world.living.len() as i32,
    };
    team_formulas(world, player).tech_cost_now(tech, factors)
}

/// A team researches at the mean of its members' levels.
fn team_formulas<'r>(world: &World<'r>, player: PlayerId) -> Formulas<'r> {
    let team = world.players.team(player);
    let level = |member: PlayerId| match world.players[member].role {
        Role::Human => world.settings.scale.level.index(),
        _ => world.rules.standard.ai_level.index(),
    };
    match team.len() {
        1 => world.formulas(player),
        members => world.formulas(player).at_own_level(LevelId::new(team.iter().map(level).sum::<usize>() / members)),
    }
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
        && !world.rules.civs[player.civ].withheld.techs.contains(&id)
        && tech.needs_buildings.iter().all(|&(class, count)| player.building_counts[class] >= count)
}

pub fn can_research(world: &World, player: PlayerId, id: TechId) -> bool {
    may_learn(world, player, id)
        && world.rules.techs[id].needs_all.iter().all(|&needed| has_met_need(world, player, needed))
        && has_a_way_to(world, player, id)
}

/// Whether a tech that another needs is known, or waived.
#[inline]
pub fn has_met_need(world: &World, player: PlayerId, needed: TechId) -> bool {
    let is_waived = || !may_learn(world, player, needed) && !world.withheld_from(player).techs.contains(&needed);
    is_behind(world, player, needed, 0) || (world.rules.systems.waived_prerequisites && is_waived())
}

/// Whether the player has one of the techs of which this one needs any.
#[inline]
pub fn has_a_way_to(world: &World, player: PlayerId, id: TechId) -> bool {
    let ways = &world.rules.techs[id].needs_one;
    ways.is_empty() || ways.iter().any(|&way| is_behind(world, player, way, 0))
}

/// Whether the tech is known, or is withheld and its own needs are behind the player.
#[inline]
fn is_behind(world: &World, player: PlayerId, id: TechId, depth: usize) -> bool {
    let withheld = &world.withheld_from(player).techs;
    // A chain longer than the list has gone round a cycle.
    let is_passed = || {
        let tech = &world.rules.techs[id];
        let is_met = |&needed: &TechId| is_behind(world, player, needed, depth + 1);
        tech.needs_all.iter().all(is_met) && (tech.needs_one.is_empty() || tech.needs_one.iter().any(is_met))
    };
    world.players[player].techs.contains(id) || (depth < withheld.len() && withheld.contains(&id) && is_passed())
}

/// How many living teams that the player has met know the tech.
pub fn met_knowers(world: &World, player: PlayerId, tech: TechId) -> i32 {
    teams::teams_among(world, world.players[player].met.shared(world.tech_knowers[tech]))
}

pub fn research_modifier(world: &World, player: PlayerId, tech: TechId) -> i32 {
    let paths =
        world.rules.techs[tech].needs_one.iter().filter(|&&needed| world.players[player].techs.contains(needed));
    let owner = &world.players[player];
    let modifier = world.formulas(player).research_modifier(ResearchFactors {
        tech: Some(tech),
        knowing: met_knowers(world, player, tech),
        teams_alive: teams::living_teams(world),
        paths: paths.count() as i32,
        is_shared: owner.teammates.without(player).iter().any(|it| world.players[it].research == Some(tech)),
    });
    let speedup = requirements::owners_speedup(world.rules, owner, &world.rules.techs[tech].speedups);
    modifier.saturating_add(speedup).max(1).saturating_add(catch_up::catch_up(world, player, tech))
}

pub fn tech_percent(rules: &Ruleset, players: &Players, player: PlayerId) -> i32 {
    (100 * players[player].techs.len() as i32 / rules.tech_count.max(1)).min(100)
}
