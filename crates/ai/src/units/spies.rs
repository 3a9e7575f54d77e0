//! Where spies go, and what they do there.

use crate::chooser::{Chosen, Score, choose};
use crate::facts::area_of;
use crate::rolls::Roll;
use crate::state::ai::AiState;
use crate::state::assignments::Task;
use crate::units::movement::{Progress, command_unit, go_beside};
use regent_game::{PlayerId, Seat, SpyOrder, TileId, Unit, UnitCommand, UnitId, View};
use regent_rules::{Attitude, SpyAct};

pub(super) fn command_spy(ai: &mut AiState, seat: &mut Seat, id: UnitId) {
    let w = &ai.weights.spies;
    let idle_turns = w.idle_turns;
    let view = seat.view();
    let Some(spy) = view.unit(id) else { return };
    let post = match ai.assignments[id].task {
        Task::Spy(tile) if view.surface(tile).city.is_some() && view.surface(tile).owner != Some(spy.owner) => {
            Some(tile)
        }
        _ if spy.serial.is_multiple_of(w.guard_one_in) => None,
        _ => best_post(ai, view, spy).map(|chosen| chosen.option),
    };
    let Some(post) = post else { return ai.assignments.rest(view, id, idle_turns) };
    ai.assignments[id].task = Task::Spy(post);
    if spy.tile != post {
        let is_lost = match go_beside(ai, seat, &[id], post) {
            Progress::Arrived => {
                seat.view().unit(id).is_some_and(|spy| spy.moves > 0)
                    && !command_unit(seat, id, UnitCommand::Move(post))
            }
            progress => progress == Progress::NoWay,
        };
        if is_lost {
            ai.assignments.rest(seat.view(), id, idle_turns);
        }
    } else if spy.fortified_turns >= w.wait_turns.min(view.rules().defines.max_fortify_turns) {
        match best_spy_mission(ai, view, spy).filter(|it| command_unit(seat, id, UnitCommand::Spy(it.option))) {
            Some(chosen) => {
                chosen.note(seat, "spy mission", Some(post), |rules| &rules.spy_missions[chosen.option.mission].name);
                ai.assignments.assign(id, Task::Free);
            }
            None => ai.assignments[id].wake_turn = seat.view().turn() + idle_turns,
        }
    }
}

/// A city on its landmass, of a rival against whom it has points, where it has no other spy.
fn best_post(ai: &AiState, view: View, spy: &Unit) -> Option<Chosen<TileId>> {
    let w = &ai.weights.spies;
    let me = view.me();
    let points = |owner: PlayerId| me.relations[owner].spying.points;
    let targets =
        me.met.minus(me.teammates).minus(me.vassals).iter().filter(|&other| points(other) >= w.min_points).collect();
    let is_taken = |tile| view.units().any(|other| ai.assignments.task(other) == Some(Task::Spy(tile)));
    let cities = view
        .foreign_cities_of(targets)
        .filter(|city| area_of(view, city.tile) == area_of(view, spy.tile) && !is_taken(city.tile));
    choose(cities.map(|city| {
        let steps = i64::from(view.grid().step_distance(spy.tile, city.tile));
        (
            city.tile,
            Score::new(view)
                .plus("points against its owner", points(city.owner))
                .per("steps and a few more", steps + w.half_distance),
        )
    }))
}

/// It steals from anyone, and does harm only to those whom it dislikes. What costs more is taken to do more.
fn best_spy_mission(ai: &AiState, view: View, spy: &Unit) -> Option<Chosen<SpyOrder>> {
    let w = &ai.weights.spies;
    let host = view.rival(view.surface(spy.tile).owner?)?;
    let points = view.me().relations[host.id].spying.points;
    let is_disliked = host.us().attitude() <= Attitude::Annoyed || ai.war.is_foe(view, host.id);
    let mut dice = Roll::Spy.dice(view, spy.serial as usize);
    choose(view.spy_missions(spy).into_iter().filter(|&(_, price)| price <= points).filter_map(|(order, price)| {
        let (why, percent) = match view.rules().spy_missions[order.mission].act? {
            SpyAct::StealTech { .. } => ("percent for a stolen tech", w.tech),
            SpyAct::StealGold { .. } if is_disliked => ("percent for stolen gold", w.gold),
            SpyAct::CounterEspionage { .. } if host.spy_points() > points => {
                ("percent for counter-espionage", w.counter)
            }
            SpyAct::CounterEspionage { .. } | SpyAct::Revolt { .. } => return None,
            _ if is_disliked => ("percent for harming a rival", w.sabotage),
            _ => return None,
        };
        let score = Score::new(view)
            .plus("its price", price.max(1))
            .percent(why, percent)
            .percent("the chance of not being caught", 100 - view.spy_risk(spy, order.mission) / 100)
            .percent("a roll, in percent", 100 + dice.below(w.roll));
        Some((order, score))
    }))
}
