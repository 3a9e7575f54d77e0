//! The rolls for a war, the choice of its victim, and the wait until the army is ready.

use crate::catalog::{Catalog, UnitCategory};
use crate::chooser::{Score, choose};
use crate::facts::area_of;
use crate::forces::{has_ships, spare_supply};
use crate::rolls::{Roll, WarRoll};
use crate::state::ai::AiState;
use crate::state::assignments::Task;
use crate::state::strategy::Strategy;
use crate::state::war::{Preparation, WarState};
use crate::weights::Weights;
use regent_game::{
    City, Command, Decision, Dice, GameOption, Intent, Order, PlayerId, PlayerSet, Reason, Rival, Seat, TileId, Unit,
    View, WarPlan,
};
use regent_rules::formula::{Prey, WarFactors, WarRolls, narrow, percent};
use regent_rules::{BargainingSystem, Id, UnitTypeId, WarKind};

/// Whom a kind of war may fall on, and how strong that one may be. A later search runs only if the earlier found
/// nobody.
#[derive(Clone, Copy)]
enum VictimSearch {
    LongBorder,
    Nearby,
    Distant,
    Limited,
    Dogpile,
}

impl VictimSearch {
    fn of(kind: WarKind) -> &'static [Self] {
        match kind {
            WarKind::Total => &[Self::LongBorder, Self::Nearby, Self::Distant],
            WarKind::Limited => &[Self::Limited],
            WarKind::Dogpile => &[Self::Dogpile],
        }
    }

    fn text(self) -> &'static str {
        match self {
            Self::LongBorder => "it rolled a total war, and a neighbour with a long border was weak enough",
            Self::Nearby => "it rolled a total war, and a neighbour was weak enough",
            Self::Distant => "it rolled a total war, no neighbour would do, and a distant rival was weak enough",
            Self::Limited => "it rolled a limited war, and a neighbour was weak enough",
            Self::Dogpile => "it rolled a dogpile, and a neighbour was already at war",
        }
    }

    /// The most defensive power that the rival may have, if it lies where this search looks.
    fn limit(self, view: View, rival: &Rival) -> Option<i32> {
        let formulas = view.formulas();
        let leader = view.personality();
        let is_alone = view.is_alone();
        let power = formulas.bold_power(view.power(), view.settings().has(GameOption::AggressiveAi));
        let limits = formulas.power_limits(leader, power);
        let is_neighbour = rival.frontier.is_land_target();
        let is_long = rival.frontier.border_tiles >= percent(view.me().land, leader.war.min_border_percent);
        match self {
            Self::LongBorder => limits.total_nearby.filter(|_| (is_neighbour || is_alone) && is_long),
            Self::Nearby => limits.total_nearby.filter(|_| is_neighbour || is_alone),
            Self::Distant => limits.total_distant,
            Self::Limited => limits.limited.filter(|_| is_neighbour || (is_alone && rival.is_alone())),
            Self::Dogpile => {
                formulas.dogpile_limit(power, rival.enemies_power()).filter(|_| is_neighbour && !rival.foes.is_empty())
            }
        }
    }
}

pub(super) fn review_plan(ai: &mut AiState, seat: &mut Seat) {
    let view = seat.view();
    let intent = &seat.view().me().intent;
    let standing = ai.war.plan.filter(|plan| intent.plan.as_ref().is_some_and(|it| it.victim == plan.victim));
    ai.war.plan = standing.and_then(|plan| advance_plan(ai, view, plan));
    if ai.war.plan.is_some() {
        return;
    }
    match roll_for_war(ai, view) {
        Some(plan) => adopt_plan(ai, seat, plan),
        None if intent.plan.is_some() => _ = seat.send(&Command::Intend(Intent { plan: None, ..intent.clone() })),
        None => {}
    }
}

fn adopt_plan(ai: &mut AiState, seat: &mut Seat, plan: WarPlan) {
    let view = seat.view();
    let WarPlan { victim, kind, .. } = &plan;
    let is_ready = *kind == WarKind::Dogpile || ai.strategy.dagger;
    let since = view.turn();
    let intent = Intent { plan: Some(plan.clone()), ..view.me().intent.clone() };
    ai.war.plan = Some(Preparation { victim: *victim, kind: *kind, since, ready_since: is_ready.then_some(since) });
    _ = seat.send(&Command::Intend(intent));
    seat.note(|_| (Decision::WarPlan(plan.victim, plan.kind), plan.reason));
}

/// The plan a turn on, or `None` if it is dropped. Attitude and power are not checked again.
fn advance_plan(ai: &AiState, view: View, plan: Preparation) -> Option<Preparation> {
    let w = &ai.weights.war;
    let has_waited = |since: i32, turns| view.turn() - since > view.formulas().preparation_turns(turns);
    if let Some(since) = plan.ready_since {
        return (!has_waited(since, w.max_wait_turns)).then_some(plan);
    }
    let is_ready = match plan.kind {
        WarKind::Total => has_waited(plan.since, w.total_preparation_turns) && has_mustered(ai, view, plan.victim),
        _ => has_waited(plan.since, w.limited_preparation_turns),
    };
    (is_ready || !has_waited(plan.since, w.max_preparation_turns))
        .then_some(Preparation { ready_since: is_ready.then_some(view.turn()), ..plan })
}

fn has_mustered(ai: &AiState, view: View, victim: PlayerId) -> bool {
    let home = view.capital().and_then(|capital| area_of(view, capital.tile));
    let size: i32 = view.cities().filter(|city| area_of(view, city.tile) == home).map(|city| city.population + 1).sum();
    let is_attacker = |unit: &&Unit| {
        ai.catalog.categories[unit.kind] == UnitCategory::Soldier
            && !matches!(ai.assignments.task(unit), Some(Task::Guard(_)))
    };
    let attackers = view.units().filter(is_attacker).filter(|unit| area_of(view, unit.tile) == home).count() as i32;
    !view.me().relations[victim].frontier.on_homeland
        || attackers > (size + 1) / ai.weights.war.size_per_attacker + 1
        || spare_supply(view).is_some_and(|spare| spare <= ai.weights.war.full_supply_slack)
}

fn roll_for_war(ai: &AiState, view: View) -> Option<WarPlan> {
    let me = view.me();
    let leader = view.personality();
    let mut dice = WarRoll::Plan.dice(view);
    if ai.survey.at_war || me.vassalage.is_some() || !view.settings().allows_wars() {
        return None;
    }
    let factors = WarFactors {
        aggressive_ai: view.settings().has(GameOption::AggressiveAi),
        dagger: ai.strategy.dagger,
        final_war: ai.strategy.final_war,
        in_trouble: me.accounts.in_trouble,
        teammates: me.teammates.len() as i32,
        vassals: me.vassals.len() as i32,
        unit_cost_percent: me.accounts.unit_cost_percent,
    };
    let rolls = view.formulas().war_rolls(leader, &factors);
    let looks = may_plan_war(view, &mut dice) && dice.chance(rolls.level_percent) && dice.chance(rolls.mood_percent);
    let mut comes_up = |&kind: &WarKind| rolls.dice[kind].is_some_and(|(sides, margin)| dice.below(sides) <= margin);
    let kind = WarKind::ALL
        .into_iter()
        .find(&mut comes_up)
        .filter(|_| looks && has_army_to_raise(&ai.weights, &ai.catalog, view))?;
    choose_victim(ai, view, kind, &rolls, dice.below(100))
}

/// Whether its capital can train enough types of attacker for a war.
fn has_army_to_raise(weights: &Weights, catalog: &Catalog, view: View) -> bool {
    let rules = view.rules();
    let can_train = |&&id: &&UnitTypeId| view.capital().is_some_and(|capital| view.can_order(capital, Order::Unit(id)));
    let is_attacker =
        |&&id: &&UnitTypeId| catalog.categories[id] == UnitCategory::Soldier && rules.units[id].is_offensive();
    let attackers = view.me().unlocked_units().iter().filter(is_attacker).filter(can_train);
    let types = attackers.map(|&id| if rules.is_unique(id) { weights.war.unique_attacker_types } else { 1 });
    types.sum::<i32>() >= weights.war.min_attacker_types
}

fn choose_victim(ai: &AiState, view: View, kind: WarKind, rolls: &WarRolls, nerve: i32) -> Option<WarPlan> {
    let leader = view.personality();
    let is_fair_game = |rival: &Rival| {
        view.check(&Command::DeclareWar(rival.id)).is_ok()
            && rolls.overcomes(leader, kind, nerve, rival.us().attitude())
            && can_get_at(&ai.catalog, &ai.war, view, rival)
    };
    let eligible: Vec<Rival> = view.rivals().filter(is_fair_game).collect();
    VictimSearch::of(kind).iter().find_map(|&pass| {
        let limit = |rival: &Rival| pass.limit(view, rival).filter(|&limit| rival.defensive_power() <= limit);
        let weak = eligible.iter().filter_map(|rival| {
            Some(((rival, limit(rival)?), Score::new(view).plus("its appeal", prey_score(&ai.strategy, view, rival))))
        });
        let chosen = choose(weak)?;
        let ((rival, limit), score) = (chosen.option, narrow(chosen.total()));
        let (sides, margin) = rolls.dice[kind].unwrap_or_default();
        let mut reason = Reason::new(pass.text())
            .with("sides of the war roll", sides)
            .with("sides that mean war", margin + 1)
            .with("the roll against its veto", nerve + rolls.nerve[kind])
            .with("its veto at this attitude", leader.war.veto_percents[rival.us().attitude()])
            .with("its power", view.power())
            .with("the target's defensive power", rival.defensive_power())
            .with("the most that it would take on", limit)
            .with("the target's score", score);
        reason.terms.extend(rival.us().feelings());
        Some(WarPlan { victim: rival.id, kind, reason })
    })
}

fn prey_score(strategy: &Strategy, view: View, rival: &Rival) -> i32 {
    let prey = Prey {
        border_tiles: rival.frontier.border_tiles,
        objectives: rival.objectives(),
        nearness: rival.nearness(),
        closeness: rival.closeness(),
        is_about_to_win: rival.arrival().is_some_and(|theirs| view.me().arrival().is_none_or(|ours| theirs < ours)),
        near_domination: view.nears_domination(),
        attitude: rival.us().attitude(),
        culture_stage: strategy.culture_stage,
    };
    view.formulas().prey_score(&prey, view.settings().has(GameOption::AggressiveAi))
}

/// Whether it knows a city of the rival's that an army could reach, on foot or by ship.
fn can_get_at(catalog: &Catalog, war: &WarState, view: View, rival: &Rival) -> bool {
    let has_way = |theirs: TileId, own: &City| {
        area_of(view, theirs) == area_of(view, own.tile)
            || (view.is_coastal(theirs) && view.is_coastal(own.tile) && has_ships(catalog, view))
    };
    let mut cities = view.foreign_cities_of(PlayerSet::of(rival.id)).filter(|city| war.can_reach(city.tile));
    cities.any(|city| view.cities().any(|own| has_way(city.tile, own)))
}

/// Where a civilization has an aggression level, it may plan a war only on the turns when that level's roll succeeds.
fn may_plan_war(view: View, dice: &mut Dice) -> bool {
    view.rules().systems.bargaining != BargainingSystem::Markup
        || dice.one_in(view.formulas().plotting_odds(view.rules().civs[view.me().civ].aggression))
}

pub(super) fn react_to_refused_demands(ai: &mut AiState, seat: &mut Seat) {
    for other in seat.view().me().met.iter() {
        let view = seat.view();
        let rebuked_on = view.me().relations[other].rebuked_on;
        let is_new = std::mem::replace(&mut ai.contacts[other].refusal_handled, rebuked_on) != rebuked_on;
        let Some(rival) = view.rival(other).filter(|_| is_new && view.check(&Command::DeclareWar(other)).is_ok())
        else {
            continue;
        };
        let war = &view.personality().war;
        let mut dice = Roll::RefusedDemand.dice(view, other.index());
        let plans = dice.chance(war.rebuked_plan_percent) && view.power() > rival.defensive_power();
        let strikes = dice.chance(war.rebuked_war_percent) && rival.is_within_reach();
        let reason = Reason::new("its demand was refused")
            .with("iDemandRebukedSneakProb", war.rebuked_plan_percent)
            .with("iDemandRebukedWarProb", war.rebuked_war_percent)
            .with("its power", view.power())
            .with("the target's defensive power", rival.defensive_power());
        if plans || strikes {
            adopt_plan(ai, seat, WarPlan { victim: other, kind: WarKind::Limited, reason });
        }
        if strikes {
            _ = seat.send(&Command::DeclareWar(other));
        }
    }
}

pub(crate) fn may_declare(war: &WarState, foe: PlayerId) -> bool {
    war.plan.is_some_and(|plan| plan.victim == foe && plan.ready_since.is_some())
}

/// Declares the planned war if it is ready. Returns whether the two are now at war.
pub(crate) fn open_war(ai: &mut AiState, seat: &mut Seat, foe: PlayerId) -> bool {
    if may_declare(&ai.war, foe) {
        _ = seat.send(&Command::DeclareWar(foe));
    }
    seat.view().me().enemies.contains(foe)
}
