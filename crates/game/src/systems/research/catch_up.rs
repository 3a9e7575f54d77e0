//! The options that help a player who is behind.

use crate::{score, teams};
use regent_rules::TechId;
use regent_rules::formula::{Lag, Role, Size, Spread};
use regent_world::{GameOption, Pace, Player, PlayerId, World};

/// The percentage that being behind adds to a player's research of a tech.
#[inline]
pub fn catch_up(world: &World, id: PlayerId, tech: TechId) -> i32 {
    let Pace { diffusion, win_for_losing, .. } = world.pace;
    let is_barred =
        || world.players[id].role == Role::Human && world.settings.has(GameOption::NoTechHandicapsForHumans);
    if !(diffusion || win_for_losing) || is_barred() {
        return 0;
    }
    let formulas = world.formulas(id);
    let for_losing = if win_for_losing { formulas.win_for_losing(size(world, id)) } else { 0 };
    match diffusion.then(|| spread_of_tech(world, id, tech)).filter(|spread| spread.is_known()) {
        Some(spread) => (for_losing + formulas.diffusion(spread)).saturating_add(formulas.welfare(lag(world, id))),
        None => for_losing,
    }
}

fn size(world: &World, id: PlayerId) -> Size {
    let beside_largest = |measure: fn(&Player) -> i32| {
        let of_team = |id| teams::team_total(&world.players, id, measure);
        [measure(&world.players[id]), world.living.iter().map(of_team).max().unwrap_or(0)]
    };
    Size {
        cities: beside_largest(|player| player.cities.len() as i32),
        population: beside_largest(|player| player.population),
    }
}

fn spread_of_tech(world: &World, id: PlayerId, tech: TechId) -> Spread {
    let player = &world.players[id];
    let met = world.players[id].met.shared(world.living);
    let mut spread = Spread { teams_alive: world.living.len() as i32, met: met.len() as i32, ..Spread::default() };
    for other in met.shared(world.tech_knowers[tech]).iter() {
        if player.open_borders.contains(other) || player.vassals.contains(other) {
            spread.close += 1;
        } else if player.enemies.contains(other) || world.players[other].vassals.contains(id) {
            spread.hostile += 1;
        } else {
            spread.distant += 1;
        }
    }
    spread
}

fn lag(world: &World, id: PlayerId) -> Lag {
    let known = world.players[id].met.shared(world.living).with(id);
    let beside_best = |measure: fn(&World, PlayerId) -> i32| {
        [measure(world, id), known.iter().map(|other| measure(world, other)).max().unwrap_or(0)]
    };
    Lag { tech_score: beside_best(score::tech_points), score: beside_best(score::score) }
}
