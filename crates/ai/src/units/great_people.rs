//! What to spend a great person on.

use crate::chooser::{Chosen, Score, choose};
use crate::facts::{area_of, era_percent, has_open_prize, scaled_turns};
use crate::state::ai::AiState;
use crate::state::assignments::Task;
use crate::state::strategy::culture_stage::FOCUSED;
use crate::units::movement::go_and_act;
use crate::valuation::buildings::appraise;
use crate::valuation::valuer::city_valuer;
use crate::valuation::yields::yields_worth;
use regent_game::{City, Command, Mission, Order, Seat, TileId, Unit, UnitCommand, UnitId, View};
use regent_rules::{Id, PossibleOutcome, Ruleset, Stat, Yields};

type Use = ((TileId, Mission), Score);

pub(super) fn spend_great_person(ai: &mut AiState, seat: &mut Seat, id: UnitId) {
    let view = seat.view();
    let Some(unit) = view.unit(id) else { return };
    let choice = match ai.assignments[id].task {
        Task::Give(tile, mission) => Some((tile, mission)),
        _ => best_mission(ai, view, unit).map(|chosen| {
            let (tile, mission) = chosen.option;
            chosen.note(seat, "great person", Some(tile), |rules| mission_name(rules, mission));
            chosen.option
        }),
    };
    match choice {
        Some((tile, mission)) => go_and_act(ai, seat, id, Task::Give(tile, mission), tile, UnitCommand::Give(mission)),
        None => ai.assignments.rest(seat.view(), id, ai.weights.great_people.idle_turns),
    }
}

fn mission_name(rules: &Ruleset, mission: Mission) -> &str {
    match mission {
        Mission::Construct(building) => &rules.buildings[building].name,
        Mission::GoldenAge => "golden age",
        Mission::Join(_) => "join a city",
        Mission::Discover => "discover",
        Mission::Hurry => "hurry",
        Mission::Trade => "trade mission",
        Mission::GreatWork => "great work",
        Mission::Infiltrate => "infiltrate",
        Mission::Lead(_) => "lead",
        Mission::Act(_) => "an action of its own",
        Mission::Compose | Mission::Windfall | Mission::Prophesy | Mission::Preach | Mission::Diplomacy => "its talent",
    }
}

fn best_mission(ai: &AiState, view: View, unit: &Unit) -> Option<Chosen<(TileId, Mission)>> {
    let cities = view.cities().filter(|city| area_of(view, city.tile) == area_of(view, unit.tile));
    let at_home = cities.flat_map(|city| uses_in_city(ai, view, unit, city));
    choose(at_home.chain(uses_abroad(ai, view, unit)).chain(uses_anywhere(ai, view, unit)))
}

/// A lasting gain counts for the turns that are likely to be left.
fn uses_in_city(ai: &AiState, view: View, unit: &Unit, city: &City) -> Vec<Use> {
    let w = &ai.weights.great_people;
    let actions = &view.rules().units[unit.kind].great_person;
    let valuer = city_valuer(ai, view, city);
    let lasting = |score: Score| {
        score
            .percent("100 x the turns that it will last", 100 * scaled_turns(view, w.horizon_turns - era_percent(view)))
    };
    let buildings = actions.buildings.iter().filter(|&&it| view.can_construct(city, it));
    let buildings = buildings.map(|&it| (Mission::Construct(it), lasting(appraise(ai, &valuer, it).score(view))));
    let jobs = actions.joins_as.iter().map(|&it| {
        let score = Score::new(view)
            .plus("the specialist", valuer.specialist(it))
            .plus("a city that makes much", city.output.yields.sum());
        (Mission::Join(it), lasting(score))
    });
    let work =
        (actions.culture > 0 && ai.goal.is_culture_city(city.id) && ai.strategy.culture_stage >= FOCUSED).then(|| {
            let score = Score::new(view).plus("its culture", w.culture * i64::from(actions.culture));
            (Mission::GreatWork, score.plus("the culture that the city has", -city.culture[city.owner.index()] / 100))
        });
    let hurry =
        city.order().filter(|order| matches!(order, Order::Building(_)) && actions.hurry.is_some()).map(|order| {
            let hammers =
                actions.hurry.at(city.population).min(view.order_cost(order).unwrap_or(0) - city.hammers_in(order));
            (Mission::Hurry, Score::new(view).plus("its hammers", w.hammer * i64::from(hammers)))
        });
    let gain = |(outcome, weight): (&PossibleOutcome, i32)| {
        let granted = outcome.grants.iter().map(|it| Yields::default().with(it.kind, view.formulas().granted(it, 0)));
        granted.map(|it| yields_worth(&ai.weights, it) + valuer.commerce(it)).sum::<i64>() * i64::from(weight.min(100))
            / 100
    };
    let own = (0..view.rules().units[unit.kind].actions.len()).filter_map(|action| {
        let worth: i64 = view.outcomes(unit, action, city).into_iter().map(gain).sum();
        (worth > 0).then(|| (Mission::Act(action), Score::new(view).plus("what it brings", worth)))
    });
    buildings
        .chain(own)
        .chain(jobs)
        .chain(work)
        .chain(hurry)
        .map(|(mission, score)| ((city.tile, mission), score))
        .collect()
}

fn uses_abroad(ai: &AiState, view: View, unit: &Unit) -> Vec<Use> {
    let w = &ai.weights.great_people;
    let me = view.me();
    let kind = &view.rules().units[unit.kind];
    let actions = &kind.great_person;
    let hosts = if kind.enters_rival_land { me.met.minus(me.enemies) } else { me.open_borders }.minus(me.teammates);
    // One that has found no way abroad does not try again.
    let may_travel = (actions.trade.is_some() || actions.espionage > 0) && ai.assignments[unit.id].wake_turn == 0;
    let cities =
        view.foreign_cities_of(hosts).filter(|city| may_travel && area_of(view, city.tile) == area_of(view, unit.tile));
    let uses = cities.map(|city| {
        let (mission, score) = match actions.trade.is_some() {
            true => (
                Mission::Trade,
                Score::new(view).plus("its gold", w.gold * i64::from(view.trade_mission_gold(unit, city.tile))),
            ),
            false => {
                (Mission::Infiltrate, Score::new(view).plus("its points", w.espionage * i64::from(actions.espionage)))
            }
        };
        let steps = i64::from(view.grid().step_distance(unit.tile, city.tile));
        (
            (city.tile, mission),
            score.percent("percent for the journey", 100 * w.travel_turns / (w.travel_turns + steps)),
        )
    });
    uses.collect()
}

fn uses_anywhere(ai: &AiState, view: View, unit: &Unit) -> impl Iterator<Item = Use> {
    let w = &ai.weights.great_people;
    let me = view.me();
    let is_allowed = |mission| view.check(&Command::Unit(unit.id, UnitCommand::Give(mission))).is_ok();
    let discovery = view.discovery(unit).map(|(tech, beakers)| {
        let wins_prize = has_open_prize(view, tech) && me.beakers[tech].saturating_add(beakers) >= view.tech_cost(tech);
        let score = Score::new(view).plus("its beakers", w.beaker * i64::from(beakers));
        (
            Mission::Discover,
            score.percent("percent for being first", if wins_prize { w.first_prize_percent } else { 100 }),
        )
    });
    let golden_age = is_allowed(Mission::GoldenAge).then(|| {
        let turns = i64::from(view.formulas().golden_age_turns(me.effects()[Stat::GoldenAgeLength]));
        let worth = turns * w.golden_age_per_citizen * i64::from(me.population) / i64::from(1 + me.golden_ages_bought);
        (Mission::GoldenAge, Score::new(view).plus("a golden age, for each person spent", worth))
    });
    let leads = view.rules().units[unit.kind].great_person.leader_experience > 0;
    let follower =
        view.units_at(unit.tile).map(|other| Mission::Lead(other.id)).find(|&mission| leads && is_allowed(mission));
    let leading = follower.map(|mission| (mission, Score::new(view).plus("it is better than nothing", 1)));
    let tile = unit.tile;
    [discovery, golden_age, leading].into_iter().flatten().map(move |(mission, score)| ((tile, mission), score))
}
