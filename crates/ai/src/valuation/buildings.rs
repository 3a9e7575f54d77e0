//! What a building is worth to a city.

use super::effects::empire_worth;
use super::valuer::CityValuer;
use super::yields::yield_values;
use crate::state::ai::AiState;
use crate::weights::Weights;
use regent_game::{City, View};
use regent_rules::{BuildingId, Change, Domain, EmpireCostSystem, GrowthSystem, Keyed, Scope, SizeClass, Stat, Yield};

/// What a building is worth where cities suffer corruption or have size limits.
fn corruption_building_worth(weights: &Weights, view: View, city: &City, id: BuildingId) -> i64 {
    let w = &weights.buildings;
    let systems = &view.rules().systems;
    if systems.empire_cost != EmpireCostSystem::Corruption && systems.growth != GrowthSystem::FoodBox {
        return 0;
    }
    let effects = &view.rules().buildings[id].effects;
    let output = &city.output;
    let has = |change: Change| i64::from(effects.amount(Scope::City, change) > 0);
    let waste = |city: &City| i64::from(city.output.lost.dot(yield_values(weights)));
    let frees_growth = match view.rules().defines.city_sizes.class(city.population + 1) {
        _ if view.can_grow(city) || output.food_surplus <= 0 => 0,
        SizeClass::Metropolis => has(Stat::AllowsMetropolis.into()),
        _ => has(Stat::AllowsCity.into()),
    };
    // Gold is worth more the less commerce is left for research.
    let gold = w.upkeep_cost - w.upkeep_relief_percent * i64::from(view.me().accounts.funded.clamp(0, 100)) / 100;
    let luxuries: i32 = city.bonuses.iter().map(|bonus| view.rules().bonuses[bonus].happiness).sum();
    has(Stat::CorruptionResistance.into()) * waste(city) / w.corruption_divisor
        + has(Stat::GovernmentCenter.into()) * view.cities().map(waste).sum::<i64>() / w.second_palace_divisor
        + frees_growth * w.growth_citizens * weights.yields.citizen
        + has(Stat::LuxuryMarket.into())
            * i64::from((luxuries - w.market_min_luxuries).max(0))
            * weights.yields.citizen
            * w.market_percent
            / 100
        + has(Keyed::DomainExperience(Domain::Land).into())
            * w.barracks_per_hammer
            * i64::from(output.yields[Yield::Production])
        - gold * i64::from(view.rules().buildings[id].upkeep)
}

pub(crate) fn building_worth(ai: &AiState, valuer: &CityValuer, id: BuildingId) -> i64 {
    let w = &ai.weights.buildings;
    let view = valuer.view;
    let building = &valuer.view.rules().buildings[id];
    let once = i64::from(building.free_techs) * w.free_tech
        + i64::from(building.starts_golden_age) * w.golden_age
        + i64::from(building.population_everywhere) * w.population_everywhere;
    valuer.effects(building.effects.within(Scope::City))
        + valuer.commerce(building.commerce + building.lasting_commerce)
        + empire_worth(ai, view, building.effects.within(Scope::Player))
        + empire_worth(ai, view, building.effects.within(Scope::Area))
        + i64::from(building.assembly.is_some()) * w.assembly
        + once
        + corruption_building_worth(&ai.weights, view, valuer.city, id)
        + i64::from(building.ai_weight)
}
