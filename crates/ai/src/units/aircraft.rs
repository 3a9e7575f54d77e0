//! Aircraft patrol, strike and bomb. Nukes wait for a war.

use crate::catalog::UnitCategory;
use crate::chooser::{Chosen, Score, choose};
use crate::forces::ready_unit;
use crate::state::ai::AiState;
use crate::units::movement::command_unit;
use regent_game::{Command, Flight, Seat, TileId, Unit, UnitCommand, UnitId, View};
use regent_rules::{Ability, Purpose};

pub(super) fn command_aircraft(ai: &mut AiState, seat: &mut Seat, id: UnitId) {
    let view = seat.view();
    let (Some((category, _)), Some(unit)) = (ready_unit(ai, view, id), view.unit(id)) else { return };
    let is_fit = 100 * unit.hit_points >= ai.weights.air.min_health_percent * view.rules().defines.hit_points;
    let intercepts = view.rules().units[unit.kind].purpose == Purpose::AirDefense;
    let flight = match category {
        UnitCategory::Nuke if ai.survey.at_war => best_nuke_target(ai, view, unit),
        UnitCategory::Aircraft if intercepts => {
            (!unit.patrols).then(|| Chosen::only(Flight::Patrol).because("it guards the sky"))
        }
        UnitCategory::Aircraft if ai.survey.at_war && is_fit => {
            best_raid(ai, view, unit).or_else(|| better_base(ai, view, unit))
        }
        UnitCategory::Aircraft | UnitCategory::Nuke => None,
        _ => return,
    };
    match flight.filter(|it| command_unit(seat, id, UnitCommand::Fly(it.option))) {
        Some(flight) => note_flight(seat, &flight),
        None => ai.assignments.rest(seat.view(), id, ai.weights.air.idle_turns),
    }
}

fn note_flight(seat: &mut Seat, flight: &Chosen<Flight>) {
    let (name, tile) = match flight.option {
        Flight::Strike(tile) => ("strike", tile),
        Flight::Bomb(tile) => ("bomb", tile),
        Flight::Raid(tile, _) => ("raid", tile),
        Flight::Nuke(tile) => ("nuke", tile),
        Flight::Rebase(tile) => ("rebase", tile),
        _ => return,
    };
    flight.note(seat, "flight", Some(tile), |_| name);
}

fn can_fly(view: View, unit: &Unit, flight: Flight) -> bool {
    view.check(&Command::Unit(unit.id, UnitCommand::Fly(flight))).is_ok()
}

fn best_raid(ai: &AiState, view: View, unit: &Unit) -> Option<Chosen<Flight>> {
    let w = &ai.weights.air;
    let range = unit.abilities.get(Ability::AirRange);
    let is_in_range = |&tile: &TileId| view.grid().distance(unit.tile, tile) <= range;
    let besieged = ai
        .war
        .fronts
        .iter()
        .filter_map(|front| front.target)
        .filter(|target| target.besiegers > 0)
        .map(|target| target.tile);
    let walls = besieged.clone().map(|tile| {
        let defense = view.city_defense(tile, false).unwrap_or(0);
        (
            Flight::Bomb(tile),
            Score::new(view).plus("the defences of a besieged city", w.bomb_defense * i64::from(defense)),
        )
    });
    let armies = ai.survey.threats.iter().map(|threat| threat.tile).chain(besieged).filter(is_in_range).map(|tile| {
        let enemies = view.units_at(tile).count() as i64;
        (
            Flight::Strike(tile),
            Score::new(view).plus("a strike", w.strike).plus("the enemies there", w.strike_per_unit * enemies),
        )
    });
    let army = choose(walls.chain(armies).filter(|&(flight, _)| can_fly(view, unit, flight)));
    army.or_else(|| {
        let cities = view.foreign_cities_of(view.foes()).map(|city| city.tile).filter(is_in_range);
        let cities: Vec<TileId> = cities.collect();
        let resources =
            cities.iter().flat_map(|&city| view.grid().city_tiles(city)).filter(|&it| view.bonus(it).is_some());
        let bombings = resources.map(|tile| (Flight::Bomb(tile), "an improvement on a resource"));
        let raids = &view.rules().units[unit.kind].air.raids;
        let raid = raids.get(unit.serial as usize % raids.len().max(1));
        let raids = cities.iter().filter_map(|&city| Some((Flight::Raid(city, *raid?), "a city in range")));
        let targets = bombings.chain(raids).filter(|&(flight, _)| can_fly(view, unit, flight));
        choose(targets.map(|(flight, why)| (flight, Score::new(view).plus(why, w.bomb_improvement))))
    })
}

/// The city with room that is nearest to an army's target.
fn better_base(ai: &AiState, view: View, unit: &Unit) -> Option<Chosen<Flight>> {
    let targets = ai.war.fronts.iter().filter_map(|front| front.target);
    let distance = |tile| targets.clone().map(|target| view.grid().distance(tile, target.tile)).min().unwrap_or(0);
    let nearer = view.cities().map(|city| (Flight::Rebase(city.tile), distance(unit.tile) - distance(city.tile)));
    let open = nearer.filter(|&(flight, gain)| gain > 0 && can_fly(view, unit, flight));
    choose(open.map(|(flight, gain)| (flight, Score::new(view).plus("tiles nearer to the front", gain))))
}

/// A large city with nothing of the player's own under the blast, and no fallout from an earlier one.
fn best_nuke_target(ai: &AiState, view: View, unit: &Unit) -> Option<Chosen<Flight>> {
    let me = view.me().id;
    let blast = view.rules().units[unit.kind].air.blast?;
    let is_spoilt = |tile: TileId| {
        let surface = view.surface(tile);
        surface.owner == Some(me)
            || view.occupants(tile).contains(me)
            || (surface.feature.is_some() && surface.feature == view.rules().standard.fallout)
    };
    let cities = view.foreign_cities_of(view.foes()).filter(|city| city.population >= ai.weights.air.nuke_population);
    let open = cities.filter(|city| {
        !view.grid().within(city.tile, blast).any(is_spoilt) && can_fly(view, unit, Flight::Nuke(city.tile))
    });
    choose(open.map(|city| {
        let score = Score::new(view)
            .plus("its people", city.population)
            .plus("the units there", view.units_at(city.tile).count() as i64);
        (Flight::Nuke(city.tile), score)
    }))
}
