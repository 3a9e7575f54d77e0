//! The barbarians' turn. Animals roam and attack. Others guard their cities and camps, pillage, and head for the
//! nearest target.

use crate::cities::recruiting::best_soldier;
use crate::facts::win_percent;
use crate::rolls::Roll;
use crate::state::ai::AiState;
use crate::units::movement::command_unit;
use crate::weights::Weights;
use regent_game::{CityCommand, Command, Dice, Seat, TileId, Unit, UnitCommand, View};
use regent_rules::{BarbarianSystem, Domain, HandicapField, Id, ImprovementId, Purpose, UnitType};

pub(crate) fn play_barbarians(ai: &mut AiState, seat: &mut Seat) {
    let raid = plan_raids(seat.view());
    let towns = || seat.view().foreign_cities().map(|city| city.tile).collect();
    let towns: Vec<TileId> = raid.as_ref().map_or_else(towns, |raid| raid.targets.clone());
    for id in seat.view().me().units.clone() {
        let mut dice = Roll::Unit.dice(seat.view(), id.index());
        while seat
            .view()
            .unit(id)
            .filter(|unit| unit.moves > 0)
            .and_then(|unit| next_move(&ai.weights, seat.view(), unit, &towns, raid.as_ref(), &mut dice))
            .is_some_and(|it| command_unit(seat, id, it))
        {}
    }
    for id in seat.view().me().cities.clone() {
        let view = seat.view();
        let Some(city) = view.city(id).filter(|city| {
            city.order().is_none() && is_short_of_guards(view, city.tile, ai.weights.barbarians.spare_guards)
        }) else {
            continue;
        };
        if let Some(order) = best_soldier(
            &ai.weights,
            &ai.catalog,
            view,
            city,
            Purpose::DefendCities,
            &mut Roll::Production.dice(view, city.tile.index()),
        ) {
            _ = seat.send(&Command::City(id, CityCommand::Produce(order)));
        }
    }
}

fn is_short_of_guards(view: View, city: TileId, spare: i32) -> bool {
    (view.units_at(city).count() as i32) < view.formulas().game.barbarians.defenders + spare
}

fn next_move(
    weights: &Weights,
    view: View,
    unit: &Unit,
    towns: &[TileId],
    raid: Option<&CampRaids>,
    dice: &mut Dice,
) -> Option<UnitCommand> {
    let w = &weights.barbarians;
    let kind = &view.rules().units[unit.kind];
    let grid = view.grid();
    let here = view.surface(unit.tile);
    if (here.city.is_some() && is_short_of_guards(view, unit.tile, w.spare_guards))
        || raid.is_some_and(|it| it.is_guard(view, unit))
    {
        return None;
    }
    let is_camp =
        view.rules().systems.barbarians == BarbarianSystem::Hordes && here.improvement == view.rules().standard.camp;
    if is_camp && is_short_of_guards(view, unit.tile, w.spare_guards) {
        return None;
    }
    let is_allowed = |command| view.check(&Command::Unit(unit.id, command)).is_ok();
    let is_hungry = !kind.animal || dice.chance(view.formulas().game.barbarians.animal_attack_percent);
    let prey = grid
        .neighbours(unit.tile)
        .filter(|&tile| is_hungry && view.is_held(tile) && is_allowed(UnitCommand::Move(tile)));
    let best = prey.map(|tile| (win_percent(view, unit, tile), tile)).max();
    if let Some((_, tile)) =
        best.filter(|&(odds, _)| kind.animal || odds >= w.min_odds || dice.one_in(w.reckless_one_in))
    {
        return Some(UnitCommand::Move(tile));
    }
    if here.improvement.is_some() && view.me().enemies.holds(here.owner) && is_allowed(UnitCommand::Pillage) {
        return Some(UnitCommand::Pillage);
    }
    if 100 * unit.hit_points < w.heal_below_percent * view.rules().defines.hit_points {
        return None;
    }
    let distance = |town: &TileId| grid.step_distance(*town, unit.tile);
    let reach = raid.map_or(w.raid_range, |raid| raid.reach(kind));
    let town = towns.iter().copied().filter(|town| !kind.animal && distance(town) <= reach).min_by_key(distance);
    let mover = view.mover(unit);
    let open =
        grid.neighbours(unit.tile).filter(|&tile| !view.is_held(tile) && mover.can_enter(tile, view.surface(tile)));
    open.min_by_key(|&tile| {
        town.map_or(0, |town| w.distance_cost * grid.step_distance(tile, town)) + dice.below(w.wander_roll)
    })
    .map(UnitCommand::Move)
}

struct CampRaids {
    pub targets: Vec<TileId>,
    /// In turns of movement.
    land_range: i32,
    sea_range: i32,
    camp: ImprovementId,
}

/// The targets in sight, where barbarians come from camps. Until their release turn they ignore all inside borders.
fn plan_raids(view: View) -> Option<CampRaids> {
    let camp = view.rules().standard.camp.filter(|_| view.rules().systems.barbarians == BarbarianSystem::Camps)?;
    let seen = view.hostiles().map(|unit| unit.tile).chain(view.foreign_cities().map(|city| city.tile));
    let targets = seen.filter(|&tile| view.are_barbarians_loose() || view.surface(tile).owner.is_none()).collect();
    let [land_range, sea_range] =
        [HandicapField::LandRange, HandicapField::SeaRange].map(|handicap| view.formulas().handicap(handicap));
    Some(CampRaids { targets, land_range, sea_range, camp })
}

impl CampRaids {
    /// The steps within which a unit of this type heads for a target.
    pub fn reach(&self, kind: &UnitType) -> i32 {
        kind.moves * if kind.domain == Domain::Sea { self.sea_range } else { self.land_range }
    }

    pub fn is_guard(&self, view: View, unit: &Unit) -> bool {
        view.surface(unit.tile).improvement == Some(self.camp) && view.units_at(unit.tile).count() == 1
    }
}
