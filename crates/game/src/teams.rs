//! A team is players who began together, or made a permanent alliance. A bloc is a team and its vassals, which make war and peace as one.

use regent_rules::formula::Side;
use regent_world::{Player, PlayerId, PlayerSet, Players, World};

pub fn vassals_of_team(players: &Players, player: PlayerId) -> PlayerSet {
    players.team(player).iter().fold(PlayerSet::default(), |all, member| all.joined(players[member].vassals))
}

pub fn bloc(players: &Players, player: PlayerId) -> PlayerSet {
    players.team(players.sovereign(player)).joined(vassals_of_team(players, players.sovereign(player)))
}

pub fn is_vassal_of(players: &Players, vassal: PlayerId, master: PlayerId) -> bool {
    vassals_of_team(players, master).contains(vassal)
}

pub fn living_teams(world: &World) -> i32 {
    teams_among(world, world.living)
}

pub fn teams_among(world: &World, players: PlayerSet) -> i32 {
    let is_first =
        |&player: &PlayerId| world.players[player].teammates.shared(players).iter().all(|other| other > player);
    players.iter().filter(is_first).count() as i32
}

/// The teams that have ever lived.
pub fn teams_ever(world: &World) -> i32 {
    world.seats_ever - world.settings.teams.iter().map(|&size| size as i32 - 1).sum::<i32>()
}

/// The land of the player's team, of its vassals, and of its master if their borders are open.
#[inline]
pub fn is_friendly_land(players: &Players, id: PlayerId, owner: PlayerId) -> bool {
    players.team(id).contains(owner)
        || is_vassal_of(players, owner, id)
        || (is_vassal_of(players, id, owner) && players[id].open_borders.contains(owner))
}

/// A war counts as a plan.
pub fn has_war_plan(world: &World, player: PlayerId) -> bool {
    world.players[player].intent.plan.is_some() || !world.foes(player).is_empty()
}

pub fn power(players: &Players, id: PlayerId) -> i32 {
    let player = &players[id];
    player.city_power + player.empire.tech_power + player.unit_power
}

/// With no cache.
pub fn sum_city_power(world: &World, id: PlayerId) -> i32 {
    world.cities_of(id).map(|city| city.derived.power + city.people_power()).sum()
}

pub fn power_of(world: &World, players: PlayerSet) -> i32 {
    players.iter().map(|player| power(&world.players, player)).fold(0, i32::saturating_add)
}

pub fn own_power(world: &World, player: PlayerId) -> i32 {
    power_of(world, world.players.team(player))
}

/// With its vassals.
pub fn full_power(world: &World, player: PlayerId) -> i32 {
    power_of(world, world.players.team(player).joined(vassals_of_team(&world.players, player)))
}

/// All who would fight if the player were attacked.
pub fn protectors(players: &Players, player: PlayerId) -> PlayerSet {
    let partners = players.team(players.sovereign(player)).iter().flat_map(|member| players[member].pacts.iter());
    partners.fold(bloc(players, player), |all, partner| all.joined(bloc(players, partner)))
}

pub fn defensive_power(world: &World, player: PlayerId) -> i32 {
    power_of(world, protectors(&world.players, player))
}

pub fn team_total(players: &Players, player: PlayerId, measure: fn(&Player) -> i32) -> i32 {
    players.team(player).iter().map(|member| measure(&players[member])).sum()
}

/// A master counts half of each vassal's, and a vassal half of its own.
pub fn shared_total(players: &Players, player: PlayerId, measure: fn(&Player) -> i32) -> i32 {
    let own = team_total(players, player, measure) / if players[player].vassalage.is_some() { 2 } else { 1 };
    own + vassals_of_team(players, player).iter().map(|vassal| measure(&players[vassal]) / 2).sum::<i32>()
}

pub fn side(world: &World, player: PlayerId, against: PlayerId) -> Side {
    Side {
        cities: team_total(&world.players, player, |it| it.cities.len() as i32),
        population: shared_total(&world.players, player, |it| it.population),
        land: shared_total(&world.players, player, |it| it.land),
        power: full_power(world, player),
        success: world.players.relation(player, against).success,
    }
}

/// People, land, and what the files say that its techs, units and buildings are worth.
pub fn assets(world: &World, id: PlayerId) -> i64 {
    let rules = world.rules;
    let player = &world.players[id];
    let techs = player.techs.iter().map(|tech| rules.techs[tech].asset);
    let units = world.units_of(id).map(|unit| rules.units[unit.kind].asset);
    let built = world.cities_of(id).flat_map(|city| &city.buildings).map(|it| rules.buildings[it.building].asset);
    techs.chain(units).chain(built).chain([2 * player.population, player.land]).map(i64::from).sum()
}
