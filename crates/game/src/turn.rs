//! The turn, as lists of phases. Players act in seat order, the barbarians last, and then the world takes its step.
//!
//! A phase that differs between games asks the ruleset for its system. One whose system the ruleset lacks does nothing.

use crate::actions::{spying, work};
use crate::conquest::{elimination, nukes, revolt};
use crate::diplomacy::assembly::meetings;
use crate::diplomacy::offers;
use crate::empire::{circumnavigation, resources};
use crate::history;
use crate::map::{irrigation, nature};
use crate::opinion::aging;
use crate::relations::frontier;
use crate::systems::barbarians::spawns;
use crate::systems::beliefs::{pressure, prophets};
use crate::systems::city::output;
use crate::systems::combat::{healing, traps};
use crate::systems::congress::{projects, sessions};
use crate::systems::empire_cost::supply;
use crate::systems::espionage::{points, watch};
use crate::systems::government::{golden_ages, policies};
use crate::systems::mood::needs;
use crate::systems::production::{completion, queue};
use crate::systems::research::techs;
use crate::systems::{
    barbarians, borders, calendar, city_states, corporations, crime, festivals, founding, great_people, growth,
    influence, leader_growth, periodic_bonus, properties, religion, spaceship, tallies, tile_borders, trade, treasury,
    victory, war_score, warming, weariness, worked_tiles,
};
use crate::treaties::{agreements, unions, war};
use crate::units::stacking;
use regent_rules::{BorderSystem, Id, ReligionSystem};
use regent_world::{CityId, PlayerId, World};

/// Before a player gives its orders.
const OPENING: &[fn(&mut World, PlayerId)] =
    &[war::enforce_endless_wars, healing::rest_units, watch::review_lookouts, |world, player| {
        world.for_each_city(player, output::update_city_if_stale)
    }];

/// After them, these settle what its cities make.
pub const RECKONING: &[fn(&mut World, PlayerId)] = &[
    work::continue_jobs,
    stacking::spread_out,
    spying::hunt_spies,
    unions::share_maps,
    resources::update_resources,
    agreements::keep_agreements,
    supply::count_supply,
    tallies::take_tallies,
    |world, player| world.for_each_city(player, output::update_city),
    needs::measure_needs,
];

/// And these pay it out.
pub const CLOSING: &[fn(&mut World, PlayerId)] = &[
    treasury::collect_income,
    |world, _| periodic_bonus::pay_bonuses(world),
    run_cities,
    leader_growth::develop_leader,
    golden_ages::count_down_empire,
    points::count_down_counters,
    policies::test_golden_age,
    prophets::tend_faith,
    trade::run_trade,
    influence::tend_influence,
    weariness::update_grievances,
    aging::age_relations,
    circumnavigation::test_circumnavigation,
    |world, _| periodic_bonus::pay_bonuses(world),
    elimination::test_survival,
];

type CityPhase = fn(&mut World, CityId);

/// For each of its cities in turn, under the names that players know them by.
const CITY: &[(&str, CityPhase)] = &[
    ("queue", queue::check_queue),
    ("growth", growth::grow),
    ("culture", |world, city| match world.rules.systems.borders {
        BorderSystem::Culture => borders::add_city_culture(world, city),
        BorderSystem::Tiles => tile_borders::grow_borders(world, city),
    }),
    ("hammers", build),
    ("decay", queue::decay_stock),
    ("religion", |world, city| match world.rules.systems.religion {
        ReligionSystem::Techs => religion::receive_religion(world, city),
        ReligionSystem::Beliefs => pressure::receive_pressure(world, city),
    }),
    ("great_people", great_people::gather_great_people),
    ("cottages", worked_tiles::tend_worked_tiles),
];

/// After those, before the next city.
const CITY_CLOSING: &[CityPhase] = &[
    founding::pave_city,
    founding::clear_ground,
    traps::harry_besiegers,
    crime::run_crime,
    festivals::tend_demand,
    nukes::risk_meltdown,
    output::count_down_city,
    |world, _| periodic_bonus::pay_bonuses(world),
];

/// After the last player.
const WORLD: &[fn(&mut World)] = &[
    history::write_history,
    barbarians::barbarian_research,
    techs::share_techs,
    weariness::fade_war_weariness,
    nature::grow_features,
    revolt::test_revolts,
    borders::settle_borders,
    irrigation::update_irrigation,
    needs::find_medians,
    supply::count_route_tiles,
    city_states::teach_city_states,
    barbarians::run_barbarians,
    spawns::spawn_wild_units,
    properties::run_properties,
    war_score::review_warmongers,
    projects::finish_projects,
    sessions::run_congress,
    periodic_bonus::pay_bonuses,
    religion::found_missing_religions,
    frontier::survey_rivals,
    warming::warm_the_world,
    meetings::hold_meetings,
    calendar::advance_date,
    corporations::review_branches,
    spaceship::land_ships,
    victory::test_victory,
];

/// What comes for nothing comes first.
fn build(world: &mut World, city: CityId) {
    properties::follow_properties(world, city);
    completion::raise_auto_buildings(world, city);
    projects::contribute(world, city);
    queue::produce(world, city);
}

fn run_cities(world: &mut World, player: PlayerId) {
    world.for_each_city(player, |world, city| {
        output::update_city_if_stale(world, city);
        CITY.iter().for_each(|(_, phase)| phase(world, city));
        CITY_CLOSING.iter().for_each(|phase| phase(world, city));
    });
}

/// The phases that each city runs after its owner's income, in order.
pub fn city_phases() -> impl Iterator<Item = &'static str> {
    CITY.iter().map(|&(name, _)| name)
}

pub fn end_turn(world: &mut World) {
    let player = world.active;
    if world.outcome.is_some() {
        return;
    }
    offers::let_offers_lapse(world, player);
    if world.players[player].alive {
        RECKONING.iter().chain(CLOSING).for_each(|phase| phase(world, player));
    }
    let waiting = world.players.values().skip(player.index() + 1).find(|next| next.alive).map(|next| next.id);
    if waiting.is_none() {
        WORLD.iter().for_each(|phase| phase(world));
    }
    let next = waiting.or(world.living.iter().next()).unwrap_or(world.players.barbarians());
    world.active = next;
    if world.outcome.is_none() && world.elapsed() > 0 {
        OPENING.iter().for_each(|phase| phase(world, next));
    }
}
