//! All that follows from learning a tech.

use crate::empire::{effects, resources};
use crate::events;
use crate::systems::religion;
use crate::systems::research::{eras, tree};
use crate::units::roster;
use regent_rules::formula::Role;
use regent_rules::{ResearchSystem, Stat, TechId};
use regent_world::{Event, PlayerId, World};

/// Returns the beakers past the tech's cost.
pub fn add_beakers(world: &mut World, player: PlayerId, tech: TechId, beakers: i32) -> i32 {
    let cost = tree::tech_cost(world, player, tech);
    let total = world.players[player].beakers[tech].saturating_add(beakers).max(0);
    world.players.team(player).iter().for_each(|member| world.players[member].beakers[tech] = total);
    if total >= cost {
        learn(world, player, tech);
    }
    (total - cost).max(0)
}

/// Records a tech with none of the rewards for being first.
pub fn note_tech(world: &mut World, id: PlayerId, tech: TechId, is_given: bool) {
    let player = &mut world.players[id];
    if !player.techs.insert(tech) && world.rules.techs[tech].repeats {
        player.repeated_techs.push(tech);
    }
    player.beakers[tech] = 0;
    player.research = player.research.filter(|&current| current != tech);
    if player.role != Role::Barbarian {
        world.tech_knowers[tech].set(id, true);
    }
    events::emit(world, Event::TechLearned { player: id, tech, is_given });
    match world.rules.systems.research {
        ResearchSystem::Overflow => eras::note_era(world, id, world.rules.techs[tech].era),
        ResearchSystem::Deadlines => eras::pass_eras(world, id),
    }
}

pub fn learn(world: &mut World, player: PlayerId, id: TechId) {
    let is_first = world.tech_knowers[id].is_empty() && world.living.contains(player);
    let mut has_new_era = false;
    for member in world.players.team(player).iter() {
        let era = world.players[member].era;
        note_tech(world, member, id, member != player);
        has_new_era |= world.players[member].era != era;
    }
    if has_new_era {
        effects::refresh_empire(world, player)
    } else {
        effects::refresh_after_tech(world, player, id)
    }
    world.players.team(player).iter().for_each(|member| resources::update_resources(world, member));
    if !is_first {
        return;
    }
    let tech = &world.rules.techs[id];
    for rival in world.players.values_mut().filter(|rival| tech.is_global && rival.research == Some(id)) {
        rival.research = None;
    }
    world.players[player].free_techs += tech.first_free_techs.max(0);
    if let Some((class, capital)) = tech.first_unit.zip(world.players[player].capital) {
        roster::create_of_class(world, player, class, world.cities[capital].tile);
    }
    for (religion, _) in world.rules.religions.iter().filter(|(_, religion)| religion.tech == Some(id)) {
        religion::found_religion(world, player, religion, true);
    }
}

/// Learns a tech from a trade or a hut, which limits passing it on.
pub fn borrow_tech(world: &mut World, player: PlayerId, tech: TechId) {
    world.players[player].borrowed_techs.insert(tech);
    world.players[player].fresh_techs.push(tech);
    learn(world, player, tech);
}

pub fn share_techs(world: &mut World) {
    for player in world.living.iter() {
        let needed = world.players[player].empire.effects[Stat::TechShare];
        for tech in world.rules.techs.ids().take_while(|_| needed > 0) {
            if !world.players[player].techs.contains(tech)
                && tree::may_learn(world, player, tech)
                && tree::met_knowers(world, player, tech) >= needed
            {
                learn(world, player, tech);
            }
        }
    }
}

/// No percentage applies to it.
pub fn add_research(world: &mut World, player: PlayerId, beakers: i32) {
    let spare = world.players[player].research.map_or(beakers, |tech| add_beakers(world, player, tech, beakers));
    let overflow = &mut world.players[player].research_overflow;
    *overflow = overflow.saturating_add(spare).max(0);
}
