//! Choosing techs as the real AI does: a roll, what the tech brings and the leader's flavors, over the turns that it
//! takes.

use crate::chooser::{Leeway, Score, choose_by_level};
use crate::rolls::Roll;
use crate::state::ai::AiState;
use crate::state::strategy::culture_stage::FOCUSED;
use crate::valuation::techs::{OwnedLand, tech_worth};
use crate::weights::Weights;
use regent_game::{Command, Decision, Dice, Draw, GameOption, Reason, Seat, View};
use regent_rules::formula::{TECH_ROLL, narrow, percent};
use regent_rules::{Id, Scope, Stat, Tech, TechId, Yield};

/// The unknown techs on the shortest way to one, and a tech to start that way with. `None` if it is more than `limit`.
fn way_to(view: View, id: TechId, limit: i32) -> Option<(i32, TechId)> {
    let tech = &view.rules().techs[id];

    if limit <= 0 || !view.may_learn(id) {
        return None;
    }
    let mut way = (1, id);
    let mut prefix = |(length, first)| way = (way.0 + length, first);
    for &needed in tech.needs_all.iter().filter(|&&needed| !view.has_met_need(needed)) {
        prefix(way_to(view, needed, limit - 1)?);
    }
    if !view.has_a_way_to(id) {
        let ways = tech.needs_one.iter().filter_map(|&needed| way_to(view, needed, limit - 1));
        prefix(ways.min_by_key(|&(length, first)| (length, view.rules().techs[first].cost))?);
    }
    Some(way).filter(|&(length, _)| length <= limit)
}

pub(crate) fn choose_research(ai: &mut AiState, seat: &mut Seat) {
    while seat.view().me().free_techs > 0 {
        if choose_tech(ai, seat, true).is_none_or(|tech| seat.send(&Command::TakeFreeTech(tech)).is_err()) {
            break;
        }
    }
    let view = seat.view();
    let me = seat.view().me();
    if me.research.is_some() || me.cities.is_empty() {
        return;
    }
    let next = |view: View, wanted: Option<TechId>| Some(way_to(view, wanted?, ai.weights.research.max_depth)?.1);
    match next(view, ai.wanted_tech.filter(|&tech| !me.techs.contains(tech))) {
        Some(step) => seat.note(|_| (Decision::Research(step), Reason::new("it leads to the tech chosen before"))),
        None => ai.wanted_tech = choose_tech(ai, seat, false),
    }
    if let Some(tech) = next(seat.view(), ai.wanted_tech) {
        _ = seat.send(&Command::Research(tech));
    }
}

fn choose_tech(ai: &AiState, seat: &mut Seat, is_free: bool) -> Option<TechId> {
    let view = seat.view();
    let owned = OwnedLand::new(seat.view());
    let rules = view.rules();
    let me = view.me();
    let depth = if is_free || ai.strategy.culture_stage >= FOCUSED { 1 } else { ai.weights.research.max_depth };
    let in_reach = |&id: &TechId| {
        view.can_research(id)
            || (rules.techs[id].era.index() <= me.era.index() + ai.weights.research.eras_ahead
                && way_to(view, id, depth).is_some())
    };
    let beakers = view.income(me.sliders)[Yield::Research];
    let options =
        rules.techs.ids().filter(in_reach).map(|tech| (tech, score_tech(ai, view, tech, &owned, beakers, is_free)));
    let chosen = choose_by_level(view, Leeway::Tech, options.collect(), &mut Roll::Research.dice(view, 0))?;
    let chosen = if is_free { chosen.because("it scored highest as a free tech") } else { chosen };
    seat.note(|_| (Decision::Research(chosen.option), chosen.reason()));
    Some(chosen.option)
}

fn score_tech(ai: &AiState, view: View, tech: TechId, owned: &OwnedLand, beakers: i32, is_free: bool) -> Score {
    let w = &ai.weights.research;
    let me = view.me();
    let formulas = view.formulas();
    // The rolls follow the count of techs, not the turn, so that games on two variants of the rules choose alike.
    let dice = Dice::new(ai.seed as u64, Draw::Controller, me.techs.len() as i32).about(Roll::Research as usize);
    let mut dice = dice.about(tech.index());
    let roll = dice.below(TECH_ROLL);
    let is_whim = dice.one_in(w.whim_one_in);
    let for_sale = is_for_sale(&ai.weights, view, tech, &mut dice);
    let situation = tech_worth(ai, view, tech, owned, &mut dice).plus("beakers already in it", me.beakers[tech]);
    let flavor = formulas.tech_flavor(view.personality(), tech);
    let worth = formulas.tech_worth(tech, roll, situation.total(), flavor).max(1);
    let score = situation
        .plus("roll", roll + 1)
        .plus("flavor", flavor)
        .plus("its iAIWeight", view.rules().techs[tech].ai_weight);
    let score = score.step("its worth as a repeating tech", worth.into(), worth.into());
    let rate = formulas.research_rate(beakers, view.research_modifier(tech)).max(1);
    let hundredths =
        narrow(100 * i64::from((view.tech_cost(tech) - me.beakers[tech]).max(0)) / i64::from(rate)).min(100_000_000);
    let total = match is_free {
        true => percent(worth, w.free_tech_turn_percent * (2 + hundredths / 100)),
        false => formulas.tech_score(
            worth,
            hundredths,
            is_whim && percent(hundredths, w.whim_turn_cost) < formulas.speed.scales.research,
        ),
    };
    let for_trade =
        if for_sale { (w.trade_bonus_per_team * (view.living_teams() - 2)).clamp(0, w.max_trade_bonus) } else { 0 };
    score
        .step("hundredths of turns", hundredths.into(), total.max(1).into())
        .percent("percent for selling it on", 100 + for_trade)
}

/// Now and then a leader goes for a tech that no rival has, in order to sell it.
fn is_for_sale(weights: &Weights, view: View, tech: TechId, dice: &mut Dice) -> bool {
    let opens_trade = |(id, tech): (TechId, &Tech)| {
        tech.effects.amount(Scope::Player, Stat::TechTrading) > 0 && view.can_research(id)
    };
    dice.chance(if view.settings().has(GameOption::NoTechBrokering) {
        weights.research.trade_chance_no_brokering
    } else {
        weights.research.trade_chance
    }) && !view.settings().has(GameOption::NoTechTrading)
        && view.rivals().all(|rival| !rival.techs().contains(tech))
        && (view.me().effects().has(Stat::TechTrading) || view.rules().techs.iter().any(opens_trade))
}
