//! The sliders: as much research as the treasury can bear.

use crate::state::ai::AiState;
use crate::state::war::WarState;
use crate::weights::Weights;
use regent_game::{Command, Seat, View};
use regent_rules::{Id, Yield, YieldStat, Yields};

/// The gold kept for emergencies.
pub(crate) fn gold_reserve(weights: &Weights, war: &WarState, view: View) -> i32 {
    let w = &weights.treasury;
    let peacetime = w.reserve_per_city * view.me().cities.len() as i32
        + view.me().population * (1 + view.me().era.index() as i32) / w.reserve_citizen_divisor;
    peacetime * if war.is_arming() { w.reserve_war_factor } else { 1 }
}

/// The reserve, and what it saves toward upgrades: all of their price when war is near, and a part in peace.
pub(crate) fn gold_target(ai: &AiState, view: View) -> i32 {
    gold_reserve(&ai.weights, &ai.war, view).saturating_add(
        ai.upgrade_bill / if ai.war.is_arming() { 1 } else { ai.weights.treasury.peace_upgrade_divisor },
    )
}

pub(crate) fn set_sliders(ai: &AiState, seat: &mut Seat) {
    let view = seat.view();
    let me = seat.view().me();
    if me.anarchy_turns > 0 || me.cities.is_empty() {
        return;
    }
    let step = view.rules().defines.slider_step;
    let is_unlocked = |kind| me.effects()[YieldStat::SliderUnlocked][kind] > 0;
    let [least, most] =
        [0, 100].map(|gold| i64::from(view.income(Yields::of_commerce([gold, 100 - gold, 0, 0]))[Yield::Gold]));
    let needed = i64::from(me.accounts.expenses) - i64::from(me.deal_gold);
    let saving = i64::from((gold_target(ai, view) - me.gold) / ai.weights.treasury.smoothing_turns);
    let wanted = needed + saving.min((most - needed).max(0) * i64::from(ai.weights.treasury.max_saved_percent) / 100);
    let gold = (100 * (wanted - least) / (most - least).max(1)).clamp(0, 100) as i32;
    let spare = (100 - gold + step / 2).min(100) / step * step;
    let slider = if view.rules().sliders.kinds.contains(&Yield::Luxury) { Yield::Luxury } else { Yield::Culture };
    let for_happiness =
        if is_unlocked(slider) { happiness_slider(ai, view, slider).min(spare) / step * step } else { 0 };
    let research = if me.research.is_some() && is_unlocked(Yield::Research) { spare - for_happiness } else { 0 };
    let mut sliders = Yields::of_commerce([100 - research - for_happiness, research, 0, 0]);
    sliders[slider] = for_happiness;
    if sliders != me.sliders {
        _ = seat.send(&Command::SetSliders(sliders));
    }
}

/// The slider for happiness rises a step while many citizens are angry, and falls a step once few are.
fn happiness_slider(ai: &AiState, view: View, slider: Yield) -> i32 {
    let w = &ai.weights.treasury;
    if ai.goal.is_all_in() {
        return 100;
    }
    let me = view.me();
    let step = view.rules().defines.slider_step;
    let angry: i32 = view.cities().map(|city| (-city.output.happiness).max(0)).sum();
    let change = if w.raise_angry_one_in * angry > me.population {
        step
    } else if w.lower_angry_one_in * angry < me.population {
        -step
    } else {
        0
    };
    (me.sliders[slider] + change).clamp(0, w.max_happiness_slider)
}
