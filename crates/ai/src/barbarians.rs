//! Animals roam and pounce. Barbarians hold their cities, pillage, and make for the nearest town that they know.

use crate::Roll;
use crate::errand::order;
use crate::prelude::*;
use crate::vp::Raid;

const RAID_REACH: i32 = 8;
const LEAST_ODDS: i32 = 15;

impl Mind {
    pub(crate) fn play_barbarians(&mut self, seat: &mut Seat) {
        let raid = crate::vp::plan_raids(seat.view());
        let towns = || seat.view().foreign_cities().map(|city| city.tile).collect();
        let towns: Vec<TileId> = raid.as_ref().map_or_else(towns, |raid| raid.targets.clone());
        for id in seat.view().me().units.clone() {
            let mut dice = Roll::Unit.dice(seat.view(), id.index());
            while seat
                .view()
                .unit(id)
                .filter(|unit| unit.moves > 0)
                .and_then(|unit| next_move(seat.view(), unit, &towns, raid.as_ref(), &mut dice))
                .is_some_and(|it| order(seat, id, it))
            {}
        }
        for id in seat.view().me().cities.clone() {
            let view = seat.view();
            let Some(city) =
                view.city(id).filter(|city| city.order().is_none() && is_short_of_guards(view, city.tile, 2))
            else {
                continue;
            };
            if let Some(order) =
                self.soldier(view, city, Purpose::DefendCities, &mut Roll::Production.dice(view, city.tile.index()))
            {
                _ = seat.send(&Command::City(id, CityCommand::Produce(order)));
            }
        }
    }
}

fn is_short_of_guards(view: View, city: TileId, spare: i32) -> bool {
    (view.units_at(city).count() as i32) < view.formulas().game.barbarians.defenders + spare
}

fn next_move(view: View, unit: &Unit, towns: &[TileId], raid: Option<&Raid>, dice: &mut Dice) -> Option<UnitCommand> {
    let kind = &view.rules().units[unit.kind];
    let grid = view.grid();
    let here = view.surface(unit.tile);
    if (here.city.is_some() && is_short_of_guards(view, unit.tile, 2)) || raid.is_some_and(|it| it.is_guard(view, unit))
    {
        return None;
    }
    let is_camp =
        view.rules().systems.barbarians == BarbarianSystem::Hordes && here.improvement == view.rules().standard.camp;
    if is_camp && is_short_of_guards(view, unit.tile, 2) {
        return None;
    }
    let is_allowed = |command| view.check(&Command::Unit(unit.id, command)).is_ok();
    let is_hungry = !kind.animal || dice.chance(view.formulas().game.barbarians.animal_attack_percent);
    let prey = grid
        .neighbours(unit.tile)
        .filter(|&tile| is_hungry && view.is_held(tile) && is_allowed(UnitCommand::Move(tile)));
    let best = prey.map(|tile| (win_percent(view, unit, tile), tile)).max();
    if let Some((_, tile)) = best.filter(|&(odds, _)| kind.animal || odds >= LEAST_ODDS || dice.one_in(4)) {
        return Some(UnitCommand::Move(tile));
    }
    if here.improvement.is_some() && view.me().enemies.holds(here.owner) && is_allowed(UnitCommand::Pillage) {
        return Some(UnitCommand::Pillage);
    }
    if 2 * unit.hit_points < view.rules().defines.hit_points {
        return None;
    }
    let distance = |town: &TileId| grid.step_distance(*town, unit.tile);
    let reach = raid.map_or(RAID_REACH, |raid| raid.reach(kind));
    let town = towns.iter().copied().filter(|town| !kind.animal && distance(town) <= reach).min_by_key(distance);
    let mover = view.mover(unit);
    let open =
        grid.neighbours(unit.tile).filter(|&tile| !view.is_held(tile) && mover.can_enter(tile, view.surface(tile)));
    open.min_by_key(|&tile| town.map_or(0, |town| 10 * grid.step_distance(tile, town)) + dice.below(16))
        .map(UnitCommand::Move)
}
