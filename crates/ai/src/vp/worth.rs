//! What the effects that only Vox Populi has are worth to a city, in hundredths of a gold a turn.

use crate::prelude::*;
use regent_rules::formula::Need;

pub(crate) const COMMERCE_WORTH: Yields = Yields::of_commerce([100, 150, 150, 0]);

/// A happy citizen counts for more the nearer the empire is to being unhappy.
fn happy_citizen(view: View) -> i64 {
    match view.me().approval.percent() {
        ..50 => 600,
        50..65 => 350,
        _ => 150,
    }
}

/// `None` for an effect that counts as under any rules.
pub(crate) fn stat_worth(view: View, city: &City, stat: Stat, amount: i64) -> Option<i64> {
    if view.rules().systems.mood != MoodSystem::Needs {
        return None;
    }
    let me = view.me();
    let population = i64::from(city.population);
    let per_citizen = |kind| amount * (population + 1) * i64::from(COMMERCE_WORTH[kind]) / 100;
    let supply = if me.supply.used + 1 >= me.supply.limit { 200 } else { 60 };
    let need = Need::ALL.into_iter().find(|need| need.stat() == stat);
    Some(match stat {
        Stat::LocalHappiness => amount * happy_citizen(view),
        Stat::GoldUpkeep => -amount * if me.accounts.in_trouble { 250 } else { 80 },
        Stat::Supply => amount * supply,
        Stat::SupplyPerPopulation => amount * population * supply / 400,
        Stat::SciencePerPopulation => per_citizen(Yield::Research),
        Stat::CulturePerPopulation => per_citizen(Yield::Culture),
        Stat::GoldenAgePoints => amount * 40,
        Stat::TradeRange => amount,
        Stat::TradeRouteProfit => 4 * amount,
        Stat::Experience => 8 * amount,
        _ => -amount * i64::from(city.needy[need? as usize].min(3)) * happy_citizen(view) / 30,
    })
}
