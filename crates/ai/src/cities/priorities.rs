//! What a city builds next where supply limits the army: each need and building gets a priority, and the difficulty
//! level says how many of the best are drawn from.

use crate::catalog::UnitCategory;
use crate::chooser::{Leeway, Score, choose_by_level};
use crate::cities::buildings::appraise_all;
use crate::cities::case::{Answer, Case, Pick};
use crate::cities::recruiting::soldier;
use crate::cities::{civilians, defenders, navy, projects};
use crate::facts::{ambition, era_percent, flavor_match, scaled_turns};
use crate::forces::{is_overwhelming, spare_supply};
use crate::spaceship::can_spare;
use crate::valuation::yields::yield_values;
use regent_game::Order;
use regent_rules::formula::Role;
use regent_rules::{Ambition, MoodSystem, Purpose, Scope, Stat, Yield};

type Options = Vec<(Pick, Score)>;

pub(super) fn choose_weighted_order(case: &mut Case) -> Answer {
    let mut options = unit_options(case);
    options.extend(building_options(case));
    let ai = case.ai;
    let w = &ai.weights.priorities;
    let rules = case.view.rules();
    let wins = |pick: Pick| matches!(pick.order, Order::Project(id) if projects::leads_to_victory(rules, id));
    let is_needed_to_win = rules.systems.tallies && case.production_rank() < w.victory_cities;
    let to_win = is_needed_to_win.then(|| projects::project(case)).flatten().map(|it| it.option).filter(|&it| wins(it));
    let project = to_win.or_else(|| projects::early_project(case).map(|it| it.option));
    options.extend(
        project.map(|it| {
            (it, Score::new(case.view).plus("a project", if wins(it) { w.victory_project } else { w.project }))
        }),
    );
    options.extend(
        projects::world_project(case).map(|it| (it, Score::new(case.view).plus("a world project", w.world_project))),
    );
    if rules.systems.tallies {
        // Late in the game few buildings have the time to repay their cost.
        let late = w.late_process * i64::from((era_percent(case.view) - 50).max(0)) / 50;
        let score = Score::new(case.view).plus("a process", w.process).plus("the game is late", late);
        options.extend(projects::process(case).map(|it| (it.option, score)));
    }
    choose_by_level(case.view, Leeway::Production, options, &mut case.dice).or_else(|| projects::process(case))
}

fn unit_options(case: &mut Case) -> Options {
    let Case { ai, view, city, .. } = *case;
    let w = &ai.weights.priorities;
    let me = view.me();
    let spare = spare_supply(view).unwrap_or(0);
    let is_major = me.role != Role::CityState;
    let mut needs = vec![
        (
            "a first defender",
            w.first_defender,
            defenders::first_defender(case).filter(|_| spare > -w.defender_over_supply),
        ),
        ("far too few workers", w.first_workers, civilians::worker(case, w.first_workers_percent)),
        ("too few workers", w.worker, civilians::worker(case, ai.weights.production.late_workers_percent)),
        ("a resource at sea", w.work_boat, civilians::work_boat(case)),
    ];
    if is_major {
        let is_content = view.rules().systems.mood != MoodSystem::Needs || me.approval.percent() >= w.settler_approval;
        needs.push((
            "a site",
            w.settler,
            civilians::settler(case).filter(|_| is_content && city.population >= w.settler_population),
        ));
        needs.push(("a free trade route", w.trade_unit, civilians::trade_unit(case)));
        let for_diplomat = if ambition(view) == Ambition::Diplomacy { w.ambitious_diplomat } else { w.diplomat };
        needs.push(("a city-state to court", for_diplomat, civilians::diplomat(case)));
        if view.rules().systems.tallies {
            needs.push(("a civilization to find", w.seafarer, navy::seafarer(case)));
        }
        needs.push(("a site to dig", w.archaeologist, civilians::archaeologist(case)));
    }
    if spare > 0 && !me.accounts.in_trouble {
        let for_army = match (ai.war.is_arming(), w.unused_supply_one_in * spare > me.supply.limit) {
            (true, _) if !is_overwhelming(&ai.weights, &ai.war, view) => w.war_unit,
            (_, true) if is_major => {
                w.army + w.army_per_unit_percent * view.personality().build_unit_percent.clamp(0, w.max_unit_percent)
            }
            _ => w.spare_unit,
        };
        let role = case.dice.pick(&[Purpose::AttackCities, Purpose::AttackCities, Purpose::Attack, Purpose::Field]);
        needs.push(match case.planned(UnitCategory::Soldier) < ai.survey.guards_wanted + w.spare_guards {
            true => ("a missing guard", w.guard.max(for_army), soldier(case, Purpose::DefendCities)),
            false => ("the army", for_army, soldier(case, role.filter(|_| is_major).unwrap_or(Purpose::DefendCities))),
        });
        needs.push((
            "the navy",
            if ai.war.voyage.is_some() { w.war_unit } else { w.ship },
            is_major.then(|| navy::ship(case)).flatten(),
        ));
    }
    let met = needs
        .into_iter()
        .filter_map(|(need, priority, answer)| Some((answer?.option, Score::new(view).plus(need, priority))));
    let mut options: Options = met.collect();
    options.dedup_by_key(|(pick, _)| pick.order);
    options
}

fn building_options(case: &Case) -> Options {
    let Case { ai, view, city, .. } = *case;
    let w = &ai.weights.priorities;
    let rules = view.rules();
    let scored = appraise_all(ai, view, city).into_iter().filter_map(|(id, turns, appraisal)| {
        let building = &rules.buildings[id];
        let order = Order::Building(id);
        let is_wonder = rules.building_classes[building.class].limits.is_limited();
        let appetite =
            if is_wonder { view.personality().wonder_rand.clamp(0, ai.weights.production.max_wonder_taste) } else { 0 };
        let score = appraisal
            .score(view)
            .plus("its iAIWeight", ai.weights.production.point * i64::from(building.ai_weight))
            .percent(
                "percent for the leader's taste",
                100 + appetite + flavor_match(&ai.weights, view, &building.flavors),
            );
        let price = i64::from(view.order_cost(order)?) * i64::from(yield_values(&ai.weights)[Yield::Production]);
        let payback = 100 * (price / score.total().max(1) + i64::from(turns) * w.build_time_percent / 100)
            / i64::from(scaled_turns(view, 100));
        // What a player may have only a few of goes to its best cities.
        let few = rules.building_classes[building.class].limits.player.filter(|_| rules.systems.tallies);
        let speeds_the_ship = || {
            building.effects.amount(Scope::City, Stat::SpaceProduction) > 0 && case.production_rank() < w.victory_cities
        };
        let is_worth_it = score.total() > 0
            && (can_spare(ai, view, &building.consumes) || speeds_the_ship())
            && few.is_none_or(|most| case.production_rank() <= most as usize)
            && (!is_wonder || turns <= scaled_turns(view, w.max_wonder_turns));
        is_worth_it.then(|| {
            (
                order.into(),
                score.step("turns to repay it", payback, (w.building / (payback + w.building_offset)).max(1)),
            )
        })
    });
    scored.collect()
}
