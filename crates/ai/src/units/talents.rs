//! Great people who found religions, make works, court city-states, build on a tile, bring a windfall or lead an army.

use super::diplomats::send_diplomat;
use super::movement::{Progress, command_unit, fails_at, go_to, go_within};
use crate::catalog::UnitCategory;
use crate::chooser::{Score, choose};
use crate::facts::{area_of, era_percent, scaled_turns};
use crate::state::ai::AiState;
use crate::state::assignments::Task;
use crate::valuation::yields::{ambitious_values, yield_values};
use regent_game::{Mission, Seat, Surface, TileId, Unit, UnitCommand, UnitId, View};
use regent_rules::{Ability, BuildId, Yields};

/// Returns whether the unit has one of these talents, and so its orders.
pub(super) fn use_talent(ai: &mut AiState, seat: &mut Seat, id: UnitId) -> bool {
    let give = |seat: &mut Seat, mission| command_unit(seat, id, UnitCommand::Give(mission));
    if give(seat, Mission::Compose) || give(seat, Mission::Prophesy) {
        return true;
    }
    let view = seat.view();
    let Some(unit) = view.unit(id).filter(|unit| view.rules().units[unit.kind].great_person.is_born) else {
        return false;
    };
    if unit.abilities.has(Ability::Leadership) {
        follow_the_army(ai, seat, id);
        return true;
    }
    if view.mission_influence(unit) > 0 {
        return send_diplomat(ai, seat, id);
    }
    let site = match ai.assignments[id].task {
        Task::Work(tile, build) => Some((tile, build)),
        _ => best_site(ai, view, unit),
    };
    if let Some((tile, build)) = site {
        ai.assignments[id].task = Task::Work(tile, build);
        if fails_at(ai, seat, &[id], tile, UnitCommand::Work(build)) {
            ai.assignments.rest(seat.view(), id, 1);
            give(seat, Mission::Windfall);
        }
        return true;
    }
    give(seat, Mission::Windfall)
}

/// The tile where its improvement is worth most, if that is more than its windfall.
fn best_site(ai: &AiState, view: View, unit: &Unit) -> Option<(TileId, BuildId)> {
    let values = yield_values(&ai.weights) + ambitious_values(&ai.weights, view);
    let turns = scaled_turns(view, 2 * (ai.weights.great_people.horizon_turns - era_percent(view)));
    let builds = &view.rules().units[unit.kind].builds;
    let cities = view.cities().filter(|city| !city.is_puppet && area_of(view, city.tile) == area_of(view, unit.tile));
    let tiles = cities.flat_map(|city| city.tiles(view.grid()).map(move |(tile, _, now)| (city, tile, now)));
    let sites = tiles.filter(|&(_, tile, _)| view.bonus(tile).is_none() && !ai.survey.danger.contains(tile)).flat_map(
        |(city, tile, now)| {
            builds.iter().filter(move |&&build| view.can_build(tile, build)).map(move |&build| {
                let after = Surface {
                    improvement: view.rules().builds[build].improvement,
                    feature: None,
                    ..*view.surface(tile)
                };
                let gain: Yields = view.tile_yields(city, tile, &after) - now;
                (
                    (tile, build),
                    Score::new(view).plus("what it adds", gain.dot(values)).percent("100 x its turns", 100 * turns),
                )
            })
        },
    );
    let windfall = view.windfall(unit).map_or(0, |yields| yields.dot(values));
    choose(sites).filter(|best| best.total() > windfall.into()).map(|best| best.option)
}

/// It stands with the soldier who is nearest to the target without being beside it.
fn follow_the_army(ai: &mut AiState, seat: &mut Seat, id: UnitId) {
    let view = seat.view();
    let Some(unit) = view.unit(id) else { return };
    let front = ai.war.fronts.iter().find(|front| Some(front.area) == area_of(view, unit.tile));
    let target = front.and_then(|front| front.target).filter(|_| ai.survey.at_war);
    let soldiers = view.units().filter(|it| {
        ai.catalog.categories[it.kind] == UnitCategory::Soldier && area_of(view, it.tile) == area_of(view, unit.tile)
    });
    let steps = |tile| target.map_or(0, |target| view.grid().step_distance(tile, target.tile));
    let progress = match (
        soldiers.map(|it| it.tile).filter(|&tile| steps(tile) > 1).min_by_key(|&tile| steps(tile)),
        front.and_then(|it| it.rally),
    ) {
        (Some(tile), _) => go_to(ai, seat, &[id], tile),
        (None, Some(rally)) => go_within(ai, seat, id, rally, 0),
        (None, None) => Progress::NoWay,
    };
    if progress == Progress::NoWay || (progress == Progress::Arrived && target.is_none()) {
        ai.assignments.rest(seat.view(), id, ai.weights.great_people.idle_turns);
    }
}
