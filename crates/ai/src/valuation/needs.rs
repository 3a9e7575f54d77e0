//! What effects are worth where citizens' needs set the mood.

use super::yields::ambitious_values;
use crate::facts::ambition;
use crate::weights::Weights;
use regent_game::{City, View};
use regent_rules::formula::Need;
use regent_rules::{Ambition, MoodSystem, Requirement, Stat, Yield};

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
    let per_citizen = |kind| amount * (population + 1) * i64::from(ambitious_values(weights, view)[kind]) / 100;
    let supply = if me.supply.used + 1 >= me.supply.limit { w.supply_when_full } else { w.supply };
    let need = Need::ALL.into_iter().find(|need| need.stat() == stat);
    Some(match stat {
        Stat::DistressRelief | Stat::PovertyRelief | Stat::IlliteracyRelief | Stat::BoredomRelief => {
            let needy =
                Need::ALL.into_iter().find(|need| need.relief() == stat).map_or(0, |need| city.needy[need as usize]);
            (2 * amount.min(needy.into()) + amount) * happy_citizen(weights, view) / 3
        }
        Stat::EndsOccupation if view.meets(city, Requirement::Occupied) => population * w.occupied_citizen,
        Stat::ContentSpecialists | Stat::UnrestRelief => amount * happy_citizen(weights, view) / 2,
        Stat::EmpireSizeNeed | Stat::AllNeeds => -amount * happy_citizen(weights, view) / w.need_percent_per_citizen,
        Stat::Votes => {
            amount * w.vote * if ambition(view) == Ambition::Diplomacy { w.ambition_percent.into() } else { 100 } / 100
        }
        Stat::CityStrength => amount * w.city_strength / 100,
        Stat::CityHitPoints => amount * w.city_strength / 20,
        Stat::GrowthRate => amount * i64::from(city.output.food_surplus.max(0) * weights.yields.food) / 100,
        Stat::WorkTourism | Stat::ThemeYields => amount * city.works.len() as i64 * i64::from(w.tourism) / 50,
        Stat::EventTourism | Stat::LandRouteTourism | Stat::SeaRouteTourism => amount * i64::from(w.tourism) / 4,
        Stat::FoodRoutes
        | Stat::ProductionRoutes
        | Stat::StrikeRange
        | Stat::WonderPolicies
        | Stat::BuysAnyGreatPerson => w.switch,
        Stat::PolicyCost
        | Stat::GoldenAgeCost
        | Stat::BorderCost
        | Stat::UnitPrice
        | Stat::BuildingPrice
        | Stat::FaithPrice
        | Stat::UpgradePrice
        | Stat::UnitUpkeep
        | Stat::BuildingUpkeep
        | Stat::RouteUpkeep
        | Stat::Investment => -amount * w.percent_point,
        Stat::MissionInfluence
        | Stat::CityStateYields
        | Stat::Pressure
        | Stat::DiscoveryYield
        | Stat::UnitStrength
        | Stat::BorderRate
        | Stat::TourismByRoute
        | Stat::TourismByBorders
        | Stat::TourismByReligion
        | Stat::TourismByIdeology => amount * w.percent_point,
        Stat::LocalHappiness | Stat::SharedHappiness => amount * happy_citizen(weights, view),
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
