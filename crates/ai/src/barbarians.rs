//! The barbarians' turn. Animals roam and attack. Others guard their cities and camps, and take what lies beside them.
//! The more cities the civilizations have, the further they go for it.

use crate::chooser::{Score, choose};
use crate::cities::turn::run_cities;
use crate::facts::{area_of, win_percent};
use crate::forces::is_short_of_guards;
use crate::jobs::plan_jobs;
use crate::rolls::Roll;
use crate::state::ai::AiState;
use crate::survey::take_survey;
use crate::units::movement::command_unit;
use crate::units::tactics::{engage, fights_by_exchange};
use crate::units::turn::command_other;
use crate::weights::Weights;
use regent_game::{Command, Dice, GameOption, Seat, TileId, Unit, UnitCommand, View};
use regent_rules::{BarbarianSystem, Domain, HandicapField, Id, ImprovementId, UnitType};

pub(crate) fn play_barbarians(ai: &mut AiState, seat: &mut Seat) {
    let raid = plan_raids(seat.view());
    let towns = raid
        .as_ref()
        .map_or_else(|| seat.view().foreign_cities().map(|city| city.tile).collect(), |raid| raid.targets.clone());
    let has_cities = !seat.view().me().cities.is_empty();
    if has_cities {
        take_survey(ai, seat.view());
        plan_jobs(ai, seat.view());
    }
    let temper = Temper::of(&ai.weights, seat.view());
    for id in seat.view().me().units.clone() {
        if seat.view().unit(id).is_some_and(|unit| !seat.view().rules().units[unit.kind].fights()) {
            command_other(ai, seat, id);
            continue;
        }
        if seat.view().unit(id).is_some_and(|unit| is_grazing(&ai.weights, seat.view(), unit)) {
            continue;
        }
        let view = seat.view();
        if fights_by_exchange(view) {
            let holds = view.unit(id).zip(raid.as_ref()).is_some_and(|(unit, raid)| raid.is_guard(view, unit));
            engage(&ai.weights, seat, id, holds);
        }
        let mut dice = Roll::Unit.dice(seat.view(), id.index());
        while seat
            .view()
            .unit(id)
            .filter(|unit| unit.moves > 0)
            .and_then(|unit| next_move(&ai.weights, seat.view(), unit, (&towns, temper), raid.as_ref(), &mut dice))
            .is_some_and(|it| command_unit(seat, id, it))
        {}
    }
    run_cities(ai, seat);
}

/// Animals that spawn by a table are thousands, so one with no player beside it wanders only now and then.
fn is_grazing(weights: &Weights, view: View, unit: &Unit) -> bool {
    let kind = &view.rules().units[unit.kind];
    kind.animal
        && kind.faction.is_some()
        && !(unit.serial + view.turn() as u32).is_multiple_of(weights.hunting.wander_turns)
        && !(kind.attacks() && view.grid().neighbours(unit.tile).any(|tile| view.is_held(tile)))
}

/// How far the barbarians go for a target, in steps.
#[derive(Clone, Copy)]
struct Temper {
    to_pillage: i32,
    to_cities: i32,
}

impl Temper {
    fn of(weights: &Weights, view: View) -> Self {
        let w = &weights.barbarians;
        let players = view.living().len() as i32;
        let anger = match view.civilized_cities() {
            // Those that come from camps have no calm years.
            _ if view.rules().systems.barbarians != BarbarianSystem::Roaming => {
                return Self { to_pillage: 0, to_cities: w.raid_range };
            }
            _ if view.settings().has(GameOption::RagingBarbarians) => 2,
            cities if cities > w.bold_cities * players => 1,
            cities if cities > w.restless_cities * players => 0,
            _ => return Self { to_pillage: 0, to_cities: 0 },
        };
        let marches = anger > 0 && view.me().units.len() >= w.horde;
        Self {
            to_pillage: w.restless_range + anger,
            to_cities: if marches { w.raid_range } else { w.restless_range + anger - 1 },
        }
    }
}

fn next_move(
    weights: &Weights,
    view: View,
    unit: &Unit,
    (towns, temper): (&[TileId], Temper),
    raid: Option<&CampRaids>,
    dice: &mut Dice,
) -> Option<UnitCommand> {
    let w = &weights.barbarians;
    let kind = &view.rules().units[unit.kind];
    let grid = view.grid();
    let here = view.surface(unit.tile);
    if (here.city.is_some() && is_short_of_guards(weights, view, unit.tile))
        || raid.is_some_and(|it| it.is_guard(view, unit))
    {
        return None;
    }
    let is_camp =
        view.rules().systems.barbarians == BarbarianSystem::Hordes && here.improvement == view.rules().standard.camp;
    if is_camp && is_short_of_guards(weights, view, unit.tile) {
        return None;
    }
    let is_allowed = |command| view.check(&Command::Unit(unit.id, command)).is_ok();
    let is_hungry =
        !kind.animal || dice.chance(view.formulas().animal_attack_percent(kind, unit.level, unit.hit_points));
    let prey = grid
        .neighbours(unit.tile)
        .filter(|&tile| is_hungry && view.is_held(tile) && is_allowed(UnitCommand::Move(tile)));
    let least_odds =
        |tile| if view.surface(tile).city.is_some() && temper.to_cities > 0 { w.city_odds } else { w.min_odds };
    let fights = prey
        .map(|tile| (tile, win_percent(view, unit, tile)))
        .filter(|&(tile, odds)| kind.animal || odds >= least_odds(tile));
    if let Some(best) = choose(fights.map(|(tile, odds)| (tile, Score::new(view).plus("its odds, and one", odds + 1))))
    {
        return Some(UnitCommand::Move(best.option));
    }
    if here.improvement.is_some() && view.me().enemies.holds(here.owner) && is_allowed(UnitCommand::Pillage) {
        return Some(UnitCommand::Pillage);
    }
    if 100 * unit.hit_points < w.heal_below_percent * view.rules().defines.hit_points {
        return None;
    }
    let distance = |town: &TileId| grid.step_distance(*town, unit.tile);
    let reach = raid.map_or(temper.to_cities, |raid| raid.reach(kind));
    let to_pillage = temper.to_pillage.max(i32::from(dice.chance(w.pillage_chance)));
    let has_loot = |&tile: &TileId| {
        let surface = view.surface(tile);
        tile != unit.tile
            && surface.improvement.is_some()
            && view.me().enemies.holds(surface.owner)
            && area_of(view, tile) == area_of(view, unit.tile)
    };
    let loot = grid.within(unit.tile, to_pillage).filter(has_loot);
    let near_towns = towns.iter().copied().filter(|town| distance(town) <= reach);
    let town = (!kind.animal).then(|| loot.min_by_key(distance).or_else(|| near_towns.min_by_key(distance))).flatten();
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
