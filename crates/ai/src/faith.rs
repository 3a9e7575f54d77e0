//! Which religion to follow, and how much it is worth to spread one.

use crate::prelude::*;

/// A missionary worth more than this comes before most buildings. It is doubled in a land war.
const MISSIONARY_BAR: i32 = 1000;
const MOST_MISSIONARIES: i32 = 3;

/// A missionary that a city could train, with its worth in percent of the bar.
#[derive(Clone, Copy)]
pub(crate) struct Calling {
    pub order: Order,
    pub urgency: i32,
}

pub(crate) fn best_religion(view: View) -> Option<ReligionId> {
    let rules = view.rules();
    let me = view.me();
    let worth = |religion: ReligionId| {
        let flock: i32 =
            view.cities().filter(|city| city.religions.contains(religion)).map(|city| city.population).sum();
        let shrine_gold = rules.religions[religion].shrine_commerce[Yield::Gold].clamp(0, 100);
        let factors = [
            (view.holds_holy_city(religion), 3 + shrine_gold, 2),
            (me.state_religion() == Some(religion), 4, 3),
            (rules.leaders[me.leader].favorite_religion == Some(religion), 5, 4),
        ];
        factors
            .iter()
            .filter(|it| it.0)
            .fold(view.cities_with_religion(religion) + flock, |worth, it| worth * it.1 / it.2)
    };
    me.religion_counts
        .iter()
        .filter(|(_, cities)| **cities > 0)
        .map(|(religion, _)| religion)
        .max_by_key(|&it| worth(it))
}

impl Mind {
    pub(crate) fn calling(&self, view: View, city: &City, unit_percent: i32, dice: &mut Dice) -> Option<Calling> {
        let considered = city.religions.iter().filter(|&religion| dice.chance(self.zeal(view, religion, unit_percent)));
        let (worth, religion) =
            considered.map(|religion| (self.mission_worth(view, city, religion), religion)).max()?;
        let urgency = 100 * worth / (MISSIONARY_BAR * (1 + i32::from(self.war.is_land_war())));
        let is_needed =
            urgency > 0 && self.planned(view, Duty::Missionary) < MOST_MISSIONARIES + self.strategy.culture_stage;
        let mut units = is_needed.then(|| self.trainable(view, city, Duty::Missionary))?;
        let (unit, _) = units.find(|(_, unit)| lookup(&unit.spreads, religion).is_some())?;
        self.mission_field(view, city.tile, religion).map(|_| Calling { order: Order::Unit(unit), urgency })
    }

    /// The chance that a city so much as considers a missionary.
    fn zeal(&self, view: View, religion: ReligionId, unit_percent: i32) -> i32 {
        let me = view.me();
        let is_state = view.me().state_religion() == Some(religion);
        let mut zeal = (100 - unit_percent.clamp(0, 100)) / 3 + if self.war.is_land_war() { 0 } else { 10 };
        if let cities @ 1..=4 = me.religion_counts[religion] {
            zeal += (100 - zeal) / cities;
        }
        if self.strategy.missionary {
            zeal = percent(zeal, if is_state { 170 } else { 65 });
        }
        match self.strategy.culture_stage >= 2 {
            true => zeal + 25,
            false if is_state || view.holds_holy_city(religion) => zeal,
            false => zeal / if me.effects().has(Stat::NoOtherReligionSpread) { 4 } else { 2 },
        }
    }

    fn mission_worth(&self, view: View, from: &City, religion: ReligionId) -> i32 {
        let me = view.me();
        let is_holy = view.holds_holy_city(religion);
        let by_standing = |state: i32, other: i32| if me.state_religion() == Some(religion) { state } else { other };
        let shrine = view.cities().find(|city| is_holy && city.effects().amount(Keyed::Shrine(religion)) > 0);
        let shrine_gold = shrine.map(|city| city.effects()[YieldStat::Modifier][Yield::Gold].clamp(0, 1000));
        let here = view.cities().filter(|city| area_of(view, city.tile) == area_of(view, from.tile));
        let cities = here.clone().count() as i32;
        let lacking = here.filter(|city| !city.religions.contains(religion)).count() as i32;
        let at_home = 100
            + if self.strategy.culture_stage > 0 { 5000 } else { 0 }
            + by_standing(1000, 500 * me.religion_counts[religion] / me.cities.len() as i32)
            + if is_holy { by_standing(1000, 200) } else { 0 }
            + shrine_gold.map_or(0, |bonus| by_standing(1000, 500) + 10 * bonus);
        let abroad = by_standing(1000, 0) + shrine.map_or(0, |_| by_standing(600, 100));
        let share = |rival: Rival| {
            let eagerness =
                if self.strategy.missionary { 60 } else { 25 } * if rival.state_religion().is_none() { 4 } else { 1 };
            percent(eagerness, rival.unconverted_percent(religion))
        };
        let best_share = view.rivals().filter(|rival| is_holy && me.open_borders.contains(rival.id)).map(share).max();
        (i32::from(lacking > 0) * at_home * (50 + 50 * lacking) / (100 * cities))
            .max(percent(abroad, best_share.unwrap_or(0)))
    }
}
