//! Founding religions, and their spread.

use crate::events;
use crate::units::roster;
use regent_rules::{Id, Keyed, ReligionId, Stat};
use regent_world::Stale;
use regent_world::{City, CityId, Draw, Event, GameOption, PlayerId, Players, World};
use std::cmp::Reverse;

pub fn holds_holy_city(world: &World, player: PlayerId, religion: ReligionId) -> bool {
    world.religions[religion].holy_city.is_some_and(|city| world.cities[city].owner == player)
}

/// Under Choose Religions a leader founds its favourite, in place of the one that the tech gives.
fn religion_to_found(world: &World, player: PlayerId, due: ReligionId) -> Option<ReligionId> {
    let favorite = world.rules.leaders[world.players[player].leader].favorite_religion;
    let choices = favorite.filter(|_| world.settings.has(GameOption::ChooseReligions)).into_iter().chain([due]);
    choices.chain(world.rules.religions.ids()).find(|&religion| !world.religions[religion].founded)
}

/// Only a religion whose tech was discovered brings missionaries.
pub fn found_religion(world: &mut World, player: PlayerId, due: ReligionId, is_discovered: bool) {
    let Some(id) = religion_to_found(world, player, due).filter(|_| !world.religions[due].claimed) else { return };
    let formulas = world.formulas(player);
    let mut dice = world.dice(Draw::HolyCity, id.index());
    let best = world.cities_of(player).filter(|city| can_be_holy(world, due, city)).min_by_key(|city| {
        let roll = dice.below(world.rules.defines.holy_city_rand);
        let is_capital = world.players[player].capital == Some(city.id);
        Reverse(formulas.holy_city_score(city.population, roll, city.religions.len() as i32, is_capital))
    });
    let Some((city, tile)) = best.map(|city| (city.id, city.tile)) else {
        return;
    };
    world.religions[due].claimed = true;
    world.religions[id].founded = true;
    events::emit(world, Event::ReligionFounded { player, religion: id });
    world.religions[id].holy_city = Some(city);
    add_religion_source(world, id, city);
    add_religion(world, city, id);
    let religion = &world.rules.religions[id];
    for class in (0..religion.free_units).filter_map(|_| religion.free_unit.filter(|_| is_discovered)) {
        roster::create_of_class(world, player, class, tile);
    }
}

/// The religions of the eras before a later start go to cities that are not yet holy.
fn can_be_holy(world: &World, religion: ReligionId, city: &City) -> bool {
    let is_earlier = |tech| world.rules.techs[tech].era < world.settings.scale.start_era;
    !world.rules.religions[religion].tech.is_some_and(is_earlier)
        || world.religions.values().all(|it| it.holy_city != Some(city.id))
}

/// A religion whose tech was given, not discovered, goes to the knower whose cities have the fewest religions.
pub fn found_missing_religions(world: &mut World) {
    const FIRST_TURN: i32 = 5;
    for (id, religion) in world.rules.religions.iter() {
        let Some(tech) = religion.tech.filter(|_| !world.religions[id].claimed && world.elapsed() >= FIRST_TURN) else {
            continue;
        };
        let mut dice = world.dice(Draw::HolyCity, id.index());
        let mut rank =
            |player: PlayerId| dice.below(10) + 20 * world.players[player].religion_counts.values().sum::<i32>();
        let knowers = world.tech_knowers[tech]
            .iter()
            .filter(|&player| world.cities_of(player).any(|city| can_be_holy(world, id, city)));
        if let Some(founder) = knowers.min_by_key(|&player| rank(player)) {
            found_religion(world, founder, id, false);
        }
    }
}

pub fn add_religion_source(world: &mut World, religion: ReligionId, city: CityId) {
    let sources = &mut world.religions[religion].sources;
    if !sources.contains(&city) {
        sources.push(city);
    }
}

pub fn add_religion(world: &mut World, city: CityId, religion: ReligionId) {
    if world.cities[city].religions.insert(religion) {
        world.players[world.cities[city].owner].religion_counts[religion] += 1;
    }
    world.cities[city].stale |= Stale::EFFECTS;
}

pub fn admits_religion(players: &Players, player: PlayerId, religion: ReligionId) -> bool {
    let player = &players[player];
    !player.empire.effects.has(Stat::NoOtherReligionSpread) || player.state_religion() == Some(religion)
}

pub fn cities_with_religion(players: &Players, religion: ReligionId) -> i32 {
    players.values().map(|player| player.religion_counts[religion]).sum()
}

/// Only a city with no religion takes one up unasked.
pub fn receive_religion(world: &mut World, id: CityId) {
    let city = &world.cities[id];
    if !city.religions.is_empty() {
        return;
    }
    let mut dice = world.dice(Draw::ReligionSpread, city.tile.index());
    let mut admitted =
        world.rules.religions.ids().filter(|&religion| admits_religion(&world.players, city.owner, religion));
    if let Some(religion) =
        admitted.find(|&it| dice.below(world.rules.defines.religion_spread_rand) < spread_chance(world, city, it))
    {
        add_religion(world, id, religion);
    }
}

fn spread_chance(world: &World, city: &City, religion: ReligionId) -> i32 {
    let defines = &world.rules.defines;
    let faith = &world.religions[religion];
    let network = &world.players[city.owner].network;
    let sources = faith.sources.iter().map(|&source| &world.cities[source]);
    let linked = sources.filter(|source| source.alive && network.group(source.tile) == network.group(city.tile));
    let chance = |source: &City| {
        let holy = if faith.holy_city == Some(source.id) { defines.holy_city_influence } else { 0 };
        let influence = holy + source.derived.effects.amount(Keyed::ReligionInfluence(religion));
        let distance = world.map.grid.distance(source.tile, city.tile);
        let remoteness = defines.religion_distance_divisor.saturating_mul(distance) / world.map.grid.max_distance() - 5;
        influence.saturating_mul(world.rules.religions[religion].spread_factor) / remoteness.max(1)
    };
    linked.map(chance).max().unwrap_or(0)
}
