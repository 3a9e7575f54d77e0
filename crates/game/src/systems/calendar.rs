//! The date.

use crate::systems::research::tree;
use crate::systems::victory;
use regent_rules::EraId;
use regent_world::{PlayerId, World};

pub fn advance_date(world: &mut World) {
    world.turn += 1;
    world.year = match world.pace.historical {
        true => historical_year(world).unwrap_or(world.year),
        false => world.formulas(world.active).running_date(world.turn).year(),
    };
    world.pace.follow(world.turn, world.year);
    world.formulas_by_role = world.pace.formulas(world.rules, &world.settings);
}

/// In percent. The time victory caps it at the turns that there are to play.
pub fn inflation(world: &World, player: PlayerId) -> i32 {
    let limit = victory::turn_limit(world).map(|end| end - world.first_turn);
    world.formulas(player).inflation_percent(world.turn, world.elapsed(), limit, || techs_of_the_world(world, player))
}

/// Those known and those possible, for each citizen. The player's own team counts twice.
fn techs_of_the_world(world: &World, player: PlayerId) -> [i64; 2] {
    world.living.iter().fold([0, 0], |[known, possible], id| {
        let other = &world.players[id];
        let weight = i64::from(other.population) * (1 + i64::from(world.players.team(player).contains(id)));
        let open = i64::from(world.rules.tech_count) - world.rules.civs[other.civ].barred_techs.len() as i64;
        [known + weight * other.techs.len() as i64, possible + weight * open]
    })
}

fn historical_year(world: &World) -> Option<i32> {
    let of_player = |id: PlayerId| {
        let player = &world.players[id];
        world.rules.research_progress(|tech| match player.beakers[tech] {
            _ if player.techs.contains(tech) => 1.0,
            0 => 0.0,
            beakers => (f64::from(beakers) / f64::from(tree::tech_cost(world, id, tech).max(1))).min(1.0),
        })
    };
    let progress: Vec<(EraId, f64)> = world.living.iter().flat_map(of_player).collect();
    world.formulas(world.active).historical_year(&progress, world.living.len() as i32)
}
