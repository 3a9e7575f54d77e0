//! A landmass that its owner sets free, as a new player and a vassal.

use crate::conquest::capture;
use crate::empire::effects;
use crate::map::{contact, sight};
use crate::refusal::{Check, require};
use crate::systems::government::civics;
use crate::systems::research::techs;
use crate::systems::{capital, seats};
use crate::treaties::{agreements, unions};
use crate::units::{roster, starting};
use regent_rules::formula::{FEWEST_COLONY_CITIES, Role};
use regent_rules::{CivId, Domain, Id, LeaderId, Purpose, TechId};
use regent_world::{
    AreaId, City, CityId, Decision, Draw, GameOption, Player, PlayerId, PlayerSet, Players, Reason, Tie, Unit, World,
};

fn spare_seat(players: &Players) -> Option<PlayerId> {
    players.values().find(|player| player.born.is_none()).map(|player| player.id)
}

/// A civilization and leader that nobody plays: the parent's own offshoot, if that is free.
fn founders(world: &World, parent: PlayerId) -> Option<(CivId, LeaderId)> {
    let is_free =
        |&(civ, leader): &(CivId, LeaderId)| world.players.seats().all(|it| it.civ != civ && it.leader != leader);
    let offshoot = world.rules.civs[world.players[parent].civ].derivative;
    let mut dice = world.dice(Draw::Leaders, parent.index());
    let free = world.rules.playable().into_iter().filter(is_free);
    free.max_by_key(|&(civ, _)| (Some(civ) == offshoot, dice.below(i32::MAX)))
}

pub fn check_colony(world: &World, parent: PlayerId, area: AreaId) -> Check {
    let player = &world.players[parent];
    let is_there = |city: &City| world.area_of(city) == area;
    require(
        !world.settings.has(GameOption::NoVassalStates) && world.rules.systems.colonies,
        "the game has no colonies",
    )?;
    require(player.vassalage.is_none(), "a vassal frees no colony")?;
    require(player.capital.is_some_and(|it| !is_there(&world.cities[it])), "the capital's landmass cannot be freed")?;
    require(
        world.cities_of(parent).filter(|it| is_there(it)).count() >= FEWEST_COLONY_CITIES,
        "a colony needs two cities",
    )?;
    let mut colonies = world.players.seats().filter(|other| other.parent == Some(parent));
    require(!colonies.any(|colony| world.cities_of(colony.id).any(is_there)), "there is a colony there already")?;
    require(
        spare_seat(&world.players).is_some() && founders(world, parent).is_some(),
        "the game has no room for a new player",
    )
}

pub fn free_colony(world: &mut World, parent: PlayerId, area: AreaId) {
    let Some((colony, (civ, leader))) = spare_seat(&world.players).zip(founders(world, parent)) else { return };
    world.players[colony] = Player::new(world.rules, &world.settings, &world.map.grid, colony, civ, leader, Role::Ai);
    world.players[colony].parent = Some(parent);
    seats::admit(world, colony);
    let techs: Vec<TechId> = world.players[parent].techs.iter().collect();
    techs.into_iter().for_each(|tech| techs::note_tech(world, colony, tech, true));
    effects::refresh_empire(world, colony);
    civics::obey_laws(world, colony);
    sight::share_map(world.rules, &world.map, &mut world.players, parent, colony);
    contact::meet_all(world, colony, PlayerSet::of(parent));
    agreements::tie(world, colony, parent, Tie::OpenBorders);
    pass_landmass(world, parent, colony, area);
    unions::submit(world, colony, parent, false);
    world.note(parent, || (Decision::Colony(colony), Reason::new("the landmass was set free")));
}

fn pass_landmass(world: &mut World, parent: PlayerId, colony: PlayerId, area: AreaId) {
    let cities: Vec<CityId> = world.cities_of(parent).filter(|it| world.area_of(it) == area).map(|it| it.id).collect();
    for &id in &cities {
        world.cities[id].culture.swap(parent.index(), colony.index());
        world.cities[id].claims.iter().for_each(|&(tile, _)| world.map.pass_culture(tile, parent, colony));
        capture::hand_over(world, id, colony);
    }
    capital::crown_largest_city(world, colony);
    world.for_each_unit(parent, |world, id| {
        let Unit { kind, tile, .. } = world.units[id];
        if world.map.surface[tile].owner == Some(colony)
            && world.rules.units[kind].domain == Domain::Land
            && roster::can_stand(world.rules, &world.map, kind, tile)
        {
            roster::kill_unit(world, id);
            roster::create_unit(world, colony, kind, tile);
        }
    });
    let defender = starting::best_starting_unit(world.rules, &world.players, colony, Purpose::DefendCities);
    for id in cities {
        roster::create_units(world, colony, defender, world.rules.defines.colony_defenders, world.cities[id].tile);
    }
}
