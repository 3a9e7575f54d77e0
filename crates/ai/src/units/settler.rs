//! Settlers and their escorts.

use super::movement::{command_unit, fails_at, find_nearest, go_home};
use crate::chooser::{Chosen, Score, choose};
use crate::facts::can_walk;
use crate::forces::soldiers_ashore;
use crate::rolls::Roll;
use crate::state::ai::AiState;
use crate::state::assignments::Task;
use regent_game::{Command, Seat, TileId, Unit, UnitCommand, UnitId, View};
use regent_rules::Id;

pub(super) fn command_settler(ai: &mut AiState, seat: &mut Seat, id: UnitId) {
    let view = seat.view();
    let Some(settler) = view.unit(id) else { return };
    if view.me().cities.is_empty() && !has_nowhere_to_stand(view, settler) {
        command_unit(seat, id, UnitCommand::Found);
        return;
    }
    let Some((site, chosen)) = site_for(ai, view, settler) else {
        let is_useless = ai.sites.best.is_empty()
            && view.me().cities.len() > ai.weights.sites.first_cities
            && Roll::Unit.dice(view, id.index()).one_in(ai.weights.settlers.disband_one_in);
        if !(is_useless && command_unit(seat, id, UnitCommand::Disband)) {
            go_home(ai, seat, id, ai.weights.settlers.idle_turns);
        }
        return;
    };
    let escort = escort_for(ai, view, settler);
    let in_city = view.surface(settler.tile).city.is_some();
    chosen.into_iter().for_each(|chosen| chosen.note(seat, "city site", Some(site), |_| "settle"));
    if in_city
        && escort.is_none()
        && seat.view().rules().systems.stacking == regent_rules::StackingSystem::Stacks
        && ai.assignments[id].waited < ai.weights.settlers.escort_wait_turns
    {
        ai.assignments[id].waited += 1;
        return;
    }
    let party: Vec<UnitId> = [id].into_iter().chain(escort).collect();
    if fails_at(ai, seat, &party, site, UnitCommand::Found) {
        ai.sites.give_up(&ai.weights, seat.view(), site);
        ai.assignments.assign(id, Task::Free);
    }
}

fn has_nowhere_to_stand(view: View, settler: &Unit) -> bool {
    view.check(&Command::Unit(settler.id, UnitCommand::Found)).is_err()
}

/// The settler's site, which stays the same until a rival takes it, and the choice if it is new.
fn site_for(ai: &mut AiState, view: View, settler: &Unit) -> Option<(TileId, Option<Chosen<TileId>>)> {
    let is_free =
        |tile| view.surface(tile).owner.is_none_or(|owner| owner == settler.owner) && view.surface(tile).city.is_none();
    if let Task::Settle(site) = ai.assignments[settler.id].task
        && is_free(site)
    {
        return Some((site, None));
    }
    let is_taken = |site: TileId| {
        let is_near = |other| view.grid().distance(other, site) <= ai.weights.settlers.claim_range;
        let mut others = view.units().filter(|other| other.id != settler.id);
        others.any(|other| matches!(ai.assignments.task(other), Some(Task::Settle(it)) if is_near(it)))
    };
    let sites = ai.sites.best.iter().filter(|site| {
        can_walk(&ai.weights, view, settler.tile, site.tile) && is_free(site.tile) && !is_taken(site.tile)
    });
    let best = choose(sites.map(|site| {
        let journey = ai.weights.settlers.step_cost * view.grid().step_distance(site.tile, settler.tile);
        (
            site.tile,
            Score::new(view)
                .plus("its land", site.worth.max(1))
                .plus("the journey", -journey.min(site.worth - 1).max(0)),
        )
    }));
    let can_stand = |tile| {
        tile != settler.tile
            && is_free(tile)
            && view.land(tile).is_some_and(|land| land.allows_city(view.rules(), view.surface(tile).feature))
    };
    let site = best.as_ref().map(|best| best.option).or_else(|| {
        view.me()
            .cities
            .is_empty()
            .then(|| find_nearest(ai, view, settler, ai.weights.settlers.first_site_search_tiles, can_stand))?
    })?;
    ai.assignments.assign(settler.id, Task::Settle(site));
    Some((site, best))
}

/// A soldier on its tile that the city can spare.
fn escort_for(ai: &mut AiState, view: View, settler: &Unit) -> Option<UnitId> {
    let here = soldiers_ashore(&ai.catalog, &ai.assignments, view).filter(|(unit, _)| unit.tile == settler.tile);
    let guards = here.clone().filter(|(_, task)| matches!(task, Task::Guard(_))).count();
    let rank = |task| match task {
        Task::Escort(escorted) if escorted == settler.id => Some(0),
        Task::Free => Some(1),
        Task::Guard(_) if guards > 1 => Some(2),
        _ => None,
    };
    let (_, escort) = here.filter_map(|(unit, task)| Some((rank(task)?, unit.id))).min()?;
    ai.assignments.assign(escort, Task::Escort(settler.id));
    Some(escort)
}
