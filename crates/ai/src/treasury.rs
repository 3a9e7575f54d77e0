//! The sliders: as much research as the treasury can bear.

use crate::prelude::*;

/// The treasury moves to its target over about this many turns.
const SMOOTHING_TURNS: i32 = 8;
/// The percent of what could go to research that it will save instead.
const MOST_SAVED: i32 = 90;
/// The most that goes to culture or luxuries just to keep people content.
const MOST_FOR_CONTENT: i32 = 30;

impl Mind {
    /// The gold kept for emergencies.
    pub(crate) fn gold_reserve(&self, view: View) -> i32 {
        let peacetime =
            3 * view.me().cities.len() as i32 + view.me().population * (1 + view.me().era.index() as i32) / 2;
        peacetime * if self.war.is_arming() { 2 } else { 1 }
    }

    /// With what it saves toward upgrades: all of their price when war is near, and half in peace.
    pub(crate) fn gold_target(&self, view: View) -> i32 {
        self.gold_reserve(view).saturating_add(self.upgrade_bill / if self.war.is_arming() { 1 } else { 2 })
    }

    pub(crate) fn set_sliders(&self, seat: &mut Seat) {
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
        let saving = i64::from((self.gold_target(view) - me.gold) / SMOOTHING_TURNS);
        let wanted = needed + saving.min((most - needed).max(0) * i64::from(MOST_SAVED) / 100);
        let gold = (100 * (wanted - least) / (most - least).max(1)).clamp(0, 100) as i32;
        let spare = (100 - gold + step / 2).min(100) / step * step;
        let cheer = if view.rules().sliders.kinds.contains(&Yield::Luxury) { Yield::Luxury } else { Yield::Culture };
        let comfort = if is_unlocked(cheer) { self.comfort_share(view, cheer).min(spare) / step * step } else { 0 };
        let research = if me.research.is_some() && is_unlocked(Yield::Research) { spare - comfort } else { 0 };
        let mut sliders = Yields::of_commerce([100 - research - comfort, research, 0, 0]);
        sliders[cheer] = comfort;
        if sliders != me.sliders {
            _ = seat.send(&Command::SetSliders(sliders));
        }
    }

    /// It rises a step while anger costs a tenth of the people, and falls a step once few are angry.
    fn comfort_share(&self, view: View, slider: Yield) -> i32 {
        if self.goal.is_all_in() {
            return 100;
        }
        let me = view.me();
        let step = view.rules().defines.slider_step;
        let angry: i32 = view.cities().map(|city| (-city.output.happiness).max(0)).sum();
        let change = if 10 * angry > me.population {
            step
        } else if 40 * angry < me.population {
            -step
        } else {
            0
        };
        (me.sliders[slider] + change).clamp(0, MOST_FOR_CONTENT)
    }
}
