//! Cities that change hands or are razed.

use crate::conquest::elimination;
use crate::empire::effects;
use crate::events;
use crate::map::surface;
use crate::refusal::{Check, require};
use crate::relations::memories;
use crate::systems::city::population;
use crate::systems::combat::strength;
use crate::systems::{capital, corporations, founding, sites, spaceship, tile_borders, war_score, weariness};
use crate::units::eviction;
use regent_rules::formula::{Razing, WarDeed, percent};
use regent_rules::{BuildingId, CombatSystem, Id, Occasion};
use regent_world::{City, CityId, Draw, Event, Focus, GameOption, PlayerId, Stores, World, share};

pub fn capture_city(world: &mut World, id: CityId, captor: PlayerId) {
    war_score::note_capture(world, id, captor);
    events::emit(world, Event::CityConquered { player: captor, city: id });
    let rules = world.rules;
    let defines = &world.rules.defines;
    let city = &world.cities[id];
    let loser = city.owner;
    let tile = city.tile;
    let culture_percent = share(&city.culture, captor);
    let mut dice = world.dice(Draw::Capture, tile.index());
    let rolls = [
        defines.loot_per_population.saturating_mul(city.population),
        dice.below(defines.loot_rand_1),
        dice.below(defines.loot_rand_2),
    ];
    let full_turns = i64::from(defines.loot_full_turns.max(1));
    let loot = i64::from(rolls.into_iter().fold(defines.loot_base, i32::saturating_add))
        * i64::from(world.turn - city.acquired).min(full_turns);
    let liberated = culture_percent > 0 && city.culture.iter().all(|&other| other <= city.culture[captor.index()]);
    let may_raze = !world.settings.has(GameOption::NoCityRazing);
    let razing = world.formulas(captor).razing_after_conquest(city.highest_population, culture_percent, may_raze);
    let has_fought = rules.systems.combat == CombatSystem::Damage;
    let razing = match razing {
        _ if has_fought && (city.was_first_capital || !may_raze) => Razing::Kept,
        _ if has_fought => Razing::Choice,
        razing => razing,
    };
    let survivors = if has_fought {
        percent(city.population, defines.damage.survivors)
    } else {
        city.population - i32::from(!liberated)
    };
    let population = survivors.max(1);
    world.players[captor].add_gold((loot / full_turns) as i32);
    weariness::add_success(world, captor, loser, WarDeed::CityCaptured);
    weariness::weary(&world.map, &mut world.players, captor, loser, tile, defines.weariness_city_captured);
    if razing == Razing::Automatic || sites::has_its_one_city(&world.settings, &world.players, captor) {
        memories::resent_razing(world, id, captor);
        return raze(world, id);
    }
    let resistance = world.formulas(captor).occupation_turns(population, culture_percent).max(0);
    transfer(world, id, captor, population, resistance, |building| {
        liberated || dice.chance(rules.buildings[building].capture_percent)
    });
    world.cities[id].razable_on = (razing == Razing::Choice).then_some(world.turn);
    if has_fought {
        world.cities[id].defense_damage =
            percent(strength::city_hit_points(world, &world.cities[id]), defines.damage.capture_damage);
        tile_borders::pay_for_land(world, id, Occasion::TileConquered);
    }
}

/// A city that goes over by culture or by treaty keeps its people and its buildings. A human may disband it.
pub fn hand_over(world: &mut World, id: CityId, to: PlayerId) {
    if sites::has_its_one_city(&world.settings, &world.players, to) {
        return raze(world, id);
    }
    transfer(world, id, to, world.cities[id].population, 0, |_| true);
    world.cities[id].razable_on = (world.formulas(to).razing_after_flip() == Razing::Choice).then_some(world.turn + 1);
}

fn transfer(
    world: &mut World,
    id: CityId,
    to: PlayerId,
    population: i32,
    resistance: i32,
    mut survives: impl FnMut(BuildingId) -> bool,
) {
    let rules = world.rules;
    let from = world.cities[id].owner;
    let turn = world.turn;
    founding::leave_empire(world, id);
    let city = &mut world.cities[id];
    let roster = &rules.civs[world.players[to].civ].buildings;
    let counts = &world.players[to].building_counts;
    city.buildings.retain_mut(|built| {
        let building = &rules.buildings[built.building];
        let kept = !building.never_captured && !building.capital && survives(built.building);
        built.building = roster[building.class].unwrap_or(built.building);
        kept && rules.building_classes[building.class].limits.own().is_none_or(|limit| counts[building.class] < limit)
    });
    city.works.retain(|work| city.buildings.iter().any(|built| built.building == work.building));
    city.owner = to;
    city.acquired = turn;
    city.resistance = resistance;
    city.stores = Stores::default();
    city.focus = Focus::default();
    city.placed.clear();
    city.trade_routes = 0;
    city.trade_profit = 0;
    city.queue.clear();
    city.is_puppet = rules.systems.puppets && city.founder.is_some_and(|founder| founder != to);
    city.great_people_by_kind.clear();
    events::emit(world, Event::CityChangedHands { from, to, city: id });
    population::set_population(&mut world.players, &mut world.cities, id, population);
    effects::refresh_empire(world, from);
    founding::join_empire(world, id);
    corporations::review_branches(world);
    recover_from_loss(world, from, id);
    capital::crown_if_returned(world, to);
}

pub fn check_razing(world: &World, city: &City) -> Check {
    require(city.razable_on == Some(world.turn), "a city can be razed only when it is taken, and only if it is foreign")
}

pub fn raze(world: &mut World, id: CityId) {
    let owner = world.cities[id].owner;
    let tile = world.cities[id].tile;
    founding::leave_empire(world, id);
    world.cities[id].alive = false;
    world.cities[id].claims.clear();
    events::emit(world, Event::CityRazed { player: owner, city: id });
    world.religions.values_mut().for_each(|faith| faith.holy_city = faith.holy_city.filter(|&holy| holy != id));
    world.corporations.iter_mut().for_each(|(_, seat)| _ = seat.take_if(|seat| *seat == id));
    corporations::review_branches(world);
    surface::alter(world, tile, |surface| surface.city = None);
    founding::redraw_around(world, tile);
    eviction::evict_trespassers(world, tile);
    effects::refresh_empire(world, owner);
    recover_from_loss(world, owner, id);
}

fn recover_from_loss(world: &mut World, player: PlayerId, lost: CityId) {
    if world.players[player].capital == Some(lost) {
        world.players[player].capital = None;
        world.players[player].has_lost_capital = true;
        spaceship::lose_ship(world, player);
        capital::crown_largest_city(world, player);
    }
    elimination::test_survival(world, player);
}
