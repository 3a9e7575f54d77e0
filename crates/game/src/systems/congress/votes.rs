//! How many votes a member has, and how many it takes to win.

use regent_rules::formula::Electorate;
use regent_rules::{Stat, lookup};
use regent_world::{PlayerId, World};

pub fn votes(world: &World, id: PlayerId) -> i32 {
    let Some(congress) = world.congress.as_ref().filter(|_| world.living.contains(id)) else { return 0 };
    let rules = world.rules;
    let stage = &rules.stages[congress.stage];
    let player = &world.players[id];
    let standing = world.city_states.iter().filter(|&other| world.players[other].alive);
    let by_law = congress.laws.iter().map(|law| {
        let resolution = &rules.resolutions[law.resolution];
        resolution.ideology_votes * i32::from(law.ideology.is_some() && law.ideology == player.ideology(rules))
            + resolution.religion_votes * i32::from(law.religion.is_some() && law.religion == player.faith)
    });
    stage.member_votes
        + stage.host_votes * i32::from(congress.host == id)
        + stage.ally_votes * player.allies.len() as i32
        + standing.map(|other| player.stances[other].embassy).sum::<i32>()
        + world.cities_of(id).map(|city| city.effects()[Stat::Votes]).sum::<i32>()
        + by_law.sum::<i32>()
        + lookup(&congress.extra_votes, id).unwrap_or(0)
}

pub fn votes_to_win(world: &World) -> i32 {
    let states = world.city_states.iter().map(|id| &world.players[id]).filter(|it| it.born.is_some());
    let standing = states.clone().filter(|it| it.alive).count() as i32;
    let living = world.living.len() as i32;
    let electorate = Electorate {
        majors: [living, world.seats_ever - living],
        city_states: [standing, states.count() as i32 - standing],
    };
    world.formulas(world.active).votes_to_win(electorate)
}
