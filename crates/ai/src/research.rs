//! Choosing techs as the real AI does: a roll, what the tech brings and the leader's flavors, over the turns that it
//! takes.

use crate::chooser::{Leeway, Score, choose_by_level};
use crate::congress::opens_a_stage;
use crate::facts::{ambition, era_percent};
use crate::rolls::Roll;
use crate::state::ai::AiState;
use crate::state::strategy::culture_stage::FOCUSED;
use crate::valuation::techs::{OwnedLand, tech_worth};
use crate::weights::Weights;
use regent_game::{Command, Decision, Dice, Draw, GameOption, Reason, Seat, View};
use regent_rules::formula::{TECH_ROLL, narrow, percent};
use regent_rules::{Ambition, Change, Id, IdSet, Scope, Stat, Tech, TechId, Yield, YieldStat};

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
    let by_flavors = rules.standard.flavors.weigh_techs;
    let to_win = if by_flavors { techs_to_win(ai, view) } else { IdSet::new(rules.techs.len()) };
    let for_winning = |tech| if to_win.contains(tech) { ai.weights.research.victory_percent } else { 100 };
    let open = rules.techs.ids().filter(|tech| if by_flavors { view.can_research(*tech) } else { in_reach(tech) });
    let options = open.map(|tech| match by_flavors {
        true => (
            tech,
            weigh_tech(ai, view, tech, &owned, if is_free { i32::MAX } else { beakers })
                .percent("percent for leading to its victory", for_winning(tech)),
        ),
        false => (tech, score_tech(ai, view, tech, &owned, beakers, is_free)),
    });
    let chosen = choose_by_level(view, Leeway::Tech, options.collect(), &mut Roll::Research.dice(view, 0))?;
    let chosen = if is_free { chosen.because("it scored highest as a free tech") } else { chosen };
    seat.note(|_| (Decision::Research(chosen.option), chosen.reason()));
    Some(chosen.option)
}

/// Late in the game: the techs that open the leader's victory, and all that they need.
fn techs_to_win(ai: &AiState, view: View) -> IdSet<TechId> {
    let rules = view.rules();
    let spreads_culture = |effects: &regent_rules::Effects| {
        effects.all().iter().any(|it| it.change == Change::Yield(YieldStat::Modifier, Yield::Tourism))
    };
    let mut open: Vec<TechId> = match ambition(view) {
        _ if era_percent(view) < ai.weights.research.victory_era_percent => Vec::new(),
        Ambition::Science => rules.projects.values().filter(|it| it.part.is_some()).filter_map(|it| it.tech).collect(),
        Ambition::Culture => {
            let buildings = rules
                .buildings
                .values()
                .filter(|it| spreads_culture(&it.effects))
                .flat_map(|it| it.needs.techs.clone());
            buildings.chain(rules.techs.ids().filter(|&id| spreads_culture(&rules.techs[id].effects))).collect()
        }
        Ambition::Diplomacy => {
            rules.resolutions.values().filter(|it| opens_a_stage(rules, it)).filter_map(|it| it.tech).collect()
        }
        Ambition::Conquest => Vec::new(),
    };
    let mut techs = IdSet::new(rules.techs.len());
    while let Some(tech) = open.pop() {
        if !techs.contains(tech) {
            techs.insert(tech);
            open.extend(&rules.techs[tech].needs_all);
        }
    }
    techs
}

/// A tech's own weight, with a share of that of each tech that needs it.
fn passed_weight(view: View, id: TechId, levels: i32) -> i64 {
    const PASSED_PERCENT: i64 = 50;
    let techs = &view.rules().techs;
    let later = techs.iter().filter(|(_, tech)| levels > 0 && tech.needs_all.contains(&id));
    let passed = later
        .map(|(next, tech)| passed_weight(view, next, levels - 1) * PASSED_PERCENT / 100 / tech.needs_all.len() as i64);
    i64::from(techs[id].flavors.dot(&view.personality().flavors)) + passed.sum::<i64>()
}

/// As Vox Populi's AI does: by flavors, and less the longer it takes.
fn weigh_tech(ai: &AiState, view: View, tech: TechId, owned: &OwnedLand, beakers: i32) -> Score {
    const LEVELS: i32 = 3;
    let mut dice = Dice::new(ai.seed as u64, Draw::Controller, view.me().techs.len() as i32).about(tech.index());
    let needs = tech_worth(ai, view, tech, owned, &mut dice).total();
    let score = Score::new(view)
        .plus("its flavors, and those of the techs after it", 1 + passed_weight(view, tech, LEVELS).max(0))
        .plus("what it brings", needs.max(0) / ai.weights.research.flavored_divisor)
        .percent("in hundredths", 10_000);
    let turns = (view.tech_cost(tech) - view.me().beakers[tech]).max(1) / beakers.max(1) + 1;
    let turns = 100 * turns.min(1000) / view.formulas().speed.scales.research.max(1);
    let weight = view.formulas().tech_weight(score.total(), turns).max(1);
    score.step(
        "its turns",
        turns.into(),
        weight + i64::from(beakers < i32::MAX && weight == 1) * i64::from(1000 / turns.max(1)),
    )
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
