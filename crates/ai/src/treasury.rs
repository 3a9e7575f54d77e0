//! The sliders: as much research as the treasury can bear, less what culture, war and espionage take.

use crate::catalog::UnitCategory;
use crate::facts::has_open_prize;
use crate::state::ai::AiState;
use crate::state::strategy::culture_stage::FOCUSED;
use crate::state::war::WarState;
use crate::weights::Weights;
use regent_game::{City, Command, Seat, View};
use regent_rules::formula::percent;
use regent_rules::{Bond, Keyed, Yield, YieldStat, Yields};

/// The gold kept for emergencies.
pub(crate) fn gold_reserve(weights: &Weights, war: &WarState, view: View) -> i32 {
    let w = &weights.treasury;
    let me = view.me();
    let scales = &view.formulas().speed.scales;
    let speed = scales.research.saturating_add(scales.train).saturating_add(scales.construct) / 3;
    let usual = w.reserve_per_city * me.cities.len() as i32
        + me.population / w.reserve_citizen_divisor
        + view.elapsed() / w.reserve_turn_divisor;
    let peacetime = if view.elapsed() < w.reserve_first_turn { 0 } else { percent(usual, speed).clamp(0, 1_000_000) };
    percent(peacetime, if war.is_arming() { w.reserve_war_percent } else { 100 })
}

/// The reserve, and what it saves for executives and upgrades: all of their price when war is near, and a part in peace.
pub(crate) fn gold_target(ai: &AiState, view: View) -> i32 {
    let w = &ai.weights.treasury;
    let reserve = percent(
        gold_reserve(&ai.weights, &ai.war, view),
        if ai.goal.is_all_in() { w.reserve_no_research_percent } else { 100 },
    );
    let for_executives = ai.survey.count(UnitCategory::Executive) * ai.weights.corporations.saving;
    reserve
        .saturating_add(for_executives)
        .saturating_add(ai.upgrade_bill / if ai.war.is_arming() { 1 } else { w.peace_upgrade_divisor })
}

pub(crate) fn set_sliders(ai: &AiState, seat: &mut Seat) {
    let w = &ai.weights.treasury;
    let view = seat.view();
    let me = view.me();
    if me.anarchy_turns > 0 || me.cities.is_empty() {
        return;
    }
    let step = view.rules().defines.slider_step;
    let is_unlocked = |kind| me.effects()[YieldStat::SliderUnlocked][kind] > 0;
    let (spare, target) = affordable_share(ai, view);
    let slider = if view.rules().sliders.kinds.contains(&Yield::Luxury) { Yield::Luxury } else { Yield::Culture };
    let for_happiness =
        if is_unlocked(slider) { happiness_slider(ai, view, slider).min(spare) / step * step } else { 0 };
    let mut research = if me.research.is_some() && is_unlocked(Yield::Research) { spare - for_happiness } else { 0 };
    research = (research - step * i32::from(pays_for_war(&ai.weights, view))).max(0);
    let espionage = if is_unlocked(Yield::Espionage) {
        espionage_slider(ai, view, research, 100 - research - for_happiness)
    } else {
        0
    };
    research -= espionage;
    let buys =
        |hurry| view.rules().hurries[hurry].gold_per_hammer > 0 && me.effects().amount(Keyed::AllowsHurry(hurry)) > 0;
    if me.gold < target && research > w.buying_research_percent && view.rules().hurries.ids().any(buys) {
        research = (research - step).max(0);
    }
    let mut sliders = Yields::of_commerce([100 - research - for_happiness - espionage, research, 0, espionage]);
    sliders[slider] = for_happiness;
    if sliders != me.sliders {
        _ = seat.send(&Command::SetSliders(sliders));
    }
}

/// The most that need not go to gold for the treasury to reach its target in a few turns, and that target.
fn affordable_share(ai: &AiState, view: View) -> (i32, i32) {
    let w = &ai.weights.treasury;
    let me = view.me();
    let step = view.rules().defines.slider_step;
    let [least, most] =
        [0, 100].map(|gold| i64::from(view.income(Yields::of_commerce([gold, 100 - gold, 0, 0]))[Yield::Gold]));
    let needed = i64::from(me.accounts.expenses) - i64::from(me.deal_gold);
    let target = gold_target(ai, view) / if least < needed { w.losing_gold_divisor } else { 1 };
    let turns = percent(w.smoothing_turns, view.formulas().speed.scales.research).max(w.min_smoothing_turns);
    let saving = (i64::from(target) - i64::from(me.gold)) / i64::from(turns);
    let wanted = needed + saving.min((most - needed).max(0) * i64::from(w.max_saved_percent) / 100);
    let range = (most - least).max(1);
    let gold = ((100 * (wanted - least) + range - 1) / range).clamp(0, 100) as i32;
    ((100 - gold) / step * step, target)
}

/// Whether it wages a war that it chose, or was attacked lately.
fn pays_for_war(weights: &Weights, view: View) -> bool {
    let mut wars = view.foes().iter().map(|foe| &view.me().relations[foe]);
    wars.any(|war| war.chosen_war.is_some() || war.counters[Bond::AtWar] < weights.treasury.recent_attack_turns)
}

/// The steps that move from research until the wanted points are made.
fn espionage_slider(ai: &AiState, view: View, research: i32, gold: i32) -> i32 {
    let me = view.me();
    let step = view.rules().defines.slider_step;
    let is_racing = me.research.is_some_and(|tech| has_open_prize(view, tech));
    let wanted = ai.espionage_wanted.saturating_mul((110 - 2 * gold).max(0)) / 110;
    let is_off = view.settings().turns_espionage_to_culture(view.rules())
        || me.accounts.in_trouble
        || ai.strategy.culture_stage >= FOCUSED;
    if wanted <= 0 || is_off || is_racing {
        return 0;
    }
    let made = |slider| view.income(Yields::of_commerce([100 - slider, 0, 0, slider]))[Yield::Espionage];
    let is_enough = |slider: i32| {
        slider + step > ai.weights.treasury.max_espionage_slider.min(research)
            || 2 * (research - slider) <= 3 * (slider + 10)
            || made(slider) >= wanted
    };
    (0..=100).step_by(step as usize).find(|&slider| is_enough(slider)).unwrap_or(0)
}

fn happiness_slider(ai: &AiState, view: View, slider: Yield) -> i32 {
    let w = &ai.weights.treasury;
    let me = view.me();
    if ai.goal.is_all_in() {
        return 100;
    }
    if slider == Yield::Luxury {
        return luxury_slider(&ai.weights, view);
    }
    let wanted = |city: &City| {
        let faces = city.effects()[YieldStat::SliderHappiness][slider];
        let angry = percent(faces, me.sliders[slider]) - city.output.happiness;
        if faces > 0 { 100 * angry.clamp(0, 1000) / faces } else { 0 }
    };
    (view.cities().map(wanted).sum::<i32>() / me.cities.len() as i32).min(w.max_culture_slider)
}

/// It rises a step while many citizens are angry, and falls a step once few are.
fn luxury_slider(weights: &Weights, view: View) -> i32 {
    let w = &weights.treasury;
    let me = view.me();
    let step = view.rules().defines.slider_step;
    let change = match view.cities().map(|city| (-city.output.happiness).max(0)).sum::<i32>() {
        angry if w.raise_angry_one_in * angry > me.population => step,
        angry if w.lower_angry_one_in * angry < me.population => -step,
        _ => 0,
    };
    (me.sliders[Yield::Luxury] + change).clamp(0, w.max_happiness_slider)
}
