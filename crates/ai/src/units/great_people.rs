//! What to spend a great person on.

use super::movement::go_and_act;
use crate::facts::{area_of, era_percent, scaled_turns};
use crate::state::ai::AiState;
use crate::state::assignments::Task;
use crate::valuation::buildings::building_worth;
use crate::valuation::valuer::city_valuer;
use regent_game::{Command, Mission, Order, Seat, TileId, Unit, UnitCommand, UnitId, View};
use regent_rules::{Id, Stat};

pub(super) fn spend_great_person(ai: &mut AiState, seat: &mut Seat, id: UnitId) {
    let view = seat.view();
    let Some(unit) = view.unit(id) else { return };
    let choice = match ai.assignments[id].task {
        Task::Give(tile, mission) => Some((tile, mission)),
        _ => best_mission(ai, view, unit),
    };
    match choice {
        Some((tile, mission)) => go_and_act(ai, seat, id, Task::Give(tile, mission), tile, UnitCommand::Give(mission)),
        None => ai.assignments.rest(view, id, ai.weights.great_people.idle_turns),
    }
}

/// The best use of a great person, and where. A lasting gain counts for the turns that are likely to be left.
fn best_mission(ai: &AiState, view: View, unit: &Unit) -> Option<(TileId, Mission)> {
    let w = &ai.weights.great_people;
    let uses = &view.rules().units[unit.kind].great_person;
    let horizon = i64::from(scaled_turns(view, w.horizon_turns - era_percent(view)));
    let is_allowed = |mission| view.check(&Command::Unit(unit.id, UnitCommand::Give(mission))).is_ok();
    let mut choices: Vec<(i64, TileId, Mission)> = Vec::new();
    for city in view.cities().filter(|city| area_of(view, city.tile) == area_of(view, unit.tile)) {
        let valuer = city_valuer(ai, view, city);
        let preferred = i64::from(city.output.yields.sum());
        let buildings = uses.buildings.iter().filter(|&&building| view.can_construct(city, building));
        choices.extend(
            buildings.map(|&it| (horizon * building_worth(ai, &valuer, it), city.tile, Mission::Construct(it))),
        );
        choices.extend(
            uses.joins_as
                .iter()
                .map(|&it| (horizon * (valuer.specialist(it) + preferred), city.tile, Mission::Join(it))),
        );
        if uses.culture > 0 && ai.goal.is_culture_city(city.id) {
            choices.push((
                w.culture * i64::from(uses.culture) - i64::from(city.culture[city.owner.index()] / 100),
                city.tile,
                Mission::GreatWork,
            ));
        }
        if let Some(order @ Order::Building(_)) = city.order().filter(|_| uses.hurry.is_some()) {
            let hammers =
                uses.hurry.at(city.population).min(view.order_cost(order).unwrap_or(0) - city.hammers_in(order));
            choices.push((w.hammer * i64::from(hammers), city.tile, Mission::Hurry));
        }
    }
    choices
        .extend(view.discovery(unit).map(|(_, beakers)| (w.beaker * i64::from(beakers), unit.tile, Mission::Discover)));
    if is_allowed(Mission::GoldenAge) {
        let turns = i64::from(view.formulas().golden_age_turns(view.me().effects()[Stat::GoldenAgeLength]));
        choices.push((
            turns * w.golden_age_per_citizen * i64::from(view.me().population)
                / i64::from(1 + view.me().golden_ages_bought),
            unit.tile,
            Mission::GoldenAge,
        ));
    }
    let follower = view
        .units_at(unit.tile)
        .map(|other| Mission::Lead(other.id))
        .find(|&mission| uses.leader_experience > 0 && is_allowed(mission));
    choices.extend(follower.map(|mission| (1, unit.tile, mission)));
    choices.into_iter().max_by_key(|&(worth, ..)| worth).map(|(_, tile, mission)| (tile, mission))
}
