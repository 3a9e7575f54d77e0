//! What effects are worth where citizens' needs set the mood.

use super::yields::needs_commerce_values;
use crate::weights::Weights;
use regent_game::{City, View};
use regent_rules::formula::Need;
use regent_rules::{MoodSystem, Stat, Yield};

/// A happy citizen counts for more the nearer the empire is to being unhappy.
fn happy_citizen(weights: &Weights, view: View) -> i64 {
    let w = &weights.needs;
    match view.me().approval.percent() {
        approval if approval < w.unhappy_approval => w.happiness_when_unhappy,
        approval if approval < w.uneasy_approval => w.happiness_when_uneasy,
        _ => w.happiness,
    }
}

/// An effect's worth where citizens' needs set the mood, or `None` if it is valued the same as elsewhere.
pub(super) fn needs_stat_worth(weights: &Weights, view: View, city: &City, stat: Stat, amount: i64) -> Option<i64> {
    let w = &weights.needs;
    if view.rules().systems.mood != MoodSystem::Needs {
        return None;
    }
    let me = view.me();
    let population = i64::from(city.population);
    let per_citizen = |kind| amount * (population + 1) * i64::from(needs_commerce_values(weights)[kind]) / 100;
    let supply = if me.supply.used + 1 >= me.supply.limit { w.supply_when_full } else { w.supply };
    let need = Need::ALL.into_iter().find(|need| need.stat() == stat);
    Some(match stat {
        Stat::LocalHappiness => amount * happy_citizen(weights, view),
        Stat::GoldUpkeep => -amount * if me.accounts.in_trouble { w.upkeep_in_trouble } else { w.upkeep },
        Stat::Supply => amount * supply,
        Stat::SupplyPerPopulation => amount * population * supply / w.supply_per_citizen_divisor,
        Stat::SciencePerPopulation => per_citizen(Yield::Research),
        Stat::CulturePerPopulation => per_citizen(Yield::Culture),
        Stat::GoldenAgePoints => amount * w.golden_age_point,
        Stat::TradeRange => w.trade_range * amount,
        Stat::TradeRouteProfit => w.trade_profit_percent * amount,
        Stat::Experience => w.experience * amount,
        _ => {
            -amount * i64::from(city.needy[need? as usize].min(w.max_needy)) * happy_citizen(weights, view)
                / w.need_percent_per_citizen
        }
    })
}
