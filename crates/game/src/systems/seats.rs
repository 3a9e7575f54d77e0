//! Bringing a player into the game.

use crate::systems::research::{eras, techs};
use regent_rules::formula::Role;
use regent_rules::{Id, TechId};
use regent_world::{Draw, GameOption, PlayerId, World};

/// Everyone starts at war with the barbarians.
pub fn bring_to_life(world: &mut World, id: PlayerId) {
    let barbarians = world.players.barbarians();
    world.players[id].alive = true;
    world.players[id].born = Some(world.turn);
    world.players[id].enemies.set(barbarians, true);
    world.players[barbarians].enemies.set(id, true);
}

/// Brings a civilization into the game.
pub fn admit(world: &mut World, id: PlayerId) {
    let mut dice = world.dice(Draw::Personality, id.index());
    bring_to_life(world, id);
    world.living.set(id, true);
    world.seats_ever += 1;
    if world.settings.has(GameOption::RandomPersonalities) {
        let holders =
            |leader| world.living.iter().filter(|&player| world.players[player].personality == leader).count();
        let leaders = world.rules.leaders.ids().filter(|&leader| world.rules.civ_of(leader).is_some());
        let drawn = leaders.max_by_key(|&leader| (1 + dice.below(10_000)) >> holders(leader).min(20));
        world.players[id].personality = drawn.unwrap_or(world.players[id].leader);
    }
    let feelings = &world.personality(id).feelings;
    world.players[id].peace_weight = feelings.peace_weight.saturating_add(dice.below(feelings.peace_weight_rand));
}

pub fn give_starting_techs(world: &mut World, player: PlayerId) {
    let rules = world.rules;
    let formulas = world.formulas(player);
    let start_era = world.settings.scale.start_era;
    let has_human = world.players.team(player).iter().any(|member| world.players[member].role == Role::Human);

    let of_civs: Vec<&TechId> =
        world.players.team(player).iter().flat_map(|it| &rules.civs[world.players[it].civ].free_techs).collect();
    let listed = of_civs.into_iter().copied().chain(formulas.level_techs(!has_human));
    let earlier = rules.techs.iter().filter(|(_, tech)| tech.era < start_era && !tech.disabled).map(|(id, _)| id);
    for tech in listed.chain(earlier) {
        techs::note_tech(world, player, tech, true);
    }
    eras::note_era(world, player, start_era);
}
