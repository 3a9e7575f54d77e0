//! Where city-states stand and what they learn. Like the barbarians they are not among the living, so they hold no
//! talks and win nothing.

use crate::empire::effects;
use crate::systems::research::techs;
use crate::systems::{founding, seats};
use crate::units::{roster, starting};
use regent_rules::formula::Role;
use regent_rules::{Purpose, Table};
use regent_world::{PlayerId, PlayerSet, TileId, World};

/// They are placed this far from any other start if there is room, and at the least one tile past the cities' spacing.
const ROOMY_DISTANCE: i32 = 7;

/// A seat for which the map has no room stays empty.
pub fn seat_city_states(world: &mut World, starts: &[TileId]) {
    let rules = world.rules;
    let map = &world.map;
    let natural = |tile| map.land[tile].natural_yields(rules, map.surface[tile].feature, map.tiles[tile].bonus).sum();
    let worth: Table<TileId, i32> = map.grid.tiles().map(natural).collect();
    let fit = map.land_tiles.iter().filter(|&&tile| map.land[tile].allows_city(rules, map.surface[tile].feature));
    let rated = fit.map(|&tile| (tile, map.grid.city_tiles(tile).map(|near| worth[near]).sum(), i32::MAX));
    let mut sites: Vec<(TileId, i32, i32)> = rated.collect();
    let keep_away = |world: &World, sites: &mut [(TileId, i32, i32)], start| {
        sites.iter_mut().for_each(|(tile, _, gap)| *gap = world.map.grid.step_distance(*tile, start).min(*gap));
    };
    starts.iter().for_each(|&start| keep_away(world, &mut sites, start));
    let seats = world.players.values().filter(|player| player.role == Role::CityState);
    world.city_states = seats.map(|player| player.id).collect::<PlayerSet>();
    for id in world.city_states.iter() {
        let open = sites.iter().filter(|&&(.., gap)| gap > rules.defines.min_city_range + 1);
        let Some(&(site, ..)) = open.max_by_key(|&&(_, worth, gap)| (gap.min(ROOMY_DISTANCE), worth)) else {
            break;
        };
        keep_away(world, &mut sites, site);
        found_city_state(world, id, site);
    }
}

fn found_city_state(world: &mut World, id: PlayerId, site: TileId) {
    seats::bring_to_life(world, id);
    seats::give_starting_techs(world, id);
    effects::refresh_empire(world, id);
    founding::found_city(world, id, site);
    let of_era = world.rules.eras[world.settings.scale.start_era].city_state_defenders;
    roster::create_units(
        world,
        id,
        starting::best_starting_unit(world.rules, &world.players, id, Purpose::DefendCities),
        of_era,
        site,
    );
    starting::give_role_units(world, id, site);
}

/// They do no research, and learn each tech once half of the majors know it.
pub fn teach_city_states(world: &mut World) {
    if world.city_states.is_empty() {
        return;
    }
    for tech in world.rules.techs.ids() {
        let knowers = world.tech_knowers[tech];
        if 2 * knowers.shared(world.living).len() >= world.living.len().max(1) {
            for id in world.city_states.minus(knowers).iter() {
                if world.players[id].alive {
                    techs::learn(world, id, tech);
                }
            }
        }
    }
}
