//! What a building is worth to a city.

use super::effects::empire_worth;
use super::valuer::CityValuer;
use super::yields::yield_values;
use crate::chooser::Score;
use crate::state::ai::AiState;
use crate::valuation::corporations::{branch_worth, headquarters_worth};
use crate::weights::Weights;
use regent_game::{City, View};
use regent_rules::{
    Building, BuildingId, Change, Domain, EmpireCostSystem, GrowthSystem, Keyed, Scope, SizeClass, Stat, Yield,
    YieldStat,
};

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

/// What a city may want a building for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Concern {
    Food,
    Production,
    Gold,
    /// Science, trade, espionage, happiness and health. Asked for, it also takes in hammers and gold.
    Economy,
    Culture,
    Experience,
    Defense,
    Other,
}

const CONCERNS: [&str; Concern::Other as usize + 1] = [
    "food",
    "hammers",
    "gold",
    "science, trade, espionage, happiness and health",
    "culture",
    "experience",
    "defence",
    "its other effects",
];

impl Concern {
    fn of(change: Change) -> Self {
        match change {
            Change::Stat(Stat::FoodKept) | Change::Yield(_, Yield::Food) => Self::Food,
            Change::Stat(Stat::CleanPower | Stat::DirtyPower) | Change::Yield(_, Yield::Production) => Self::Production,
            Change::Stat(Stat::Maintenance) | Change::Yield(_, Yield::Gold | Yield::Commerce) => Self::Gold,
            Change::Yield(YieldStat::Flat | YieldStat::Modifier, Yield::Culture) => Self::Culture,
            Change::Yield(..)
            | Change::Stat(Stat::Happiness | Stat::Health | Stat::EspionageDefense)
            | Change::Stat(Stat::TradeRoutes | Stat::TradeRouteProfit | Stat::ForeignTradeRouteProfit) => Self::Economy,
            Change::Stat(Stat::Experience)
            | Change::Keyed(Keyed::DomainExperience(_) | Keyed::CombatClassExperience(_)) => Self::Experience,
            Change::Stat(
                Stat::BuildingDefense | Stat::BombardDefense | Stat::AirDamage | Stat::NukeDamage | Stat::Airlift,
            ) => Self::Defense,
            _ => Self::Other,
        }
    }
}

/// A building's worth to each concern.
#[derive(Clone, Copy, Default)]
pub(crate) struct Appraisal([i64; CONCERNS.len()]);

impl Appraisal {
    pub fn of(&self, concern: Concern) -> i64 {
        let parts: &[Concern] = if concern == Concern::Economy {
            &[Concern::Economy, Concern::Production, Concern::Gold]
        } else {
            &[concern]
        };
        parts.iter().map(|&part| self.0[part as usize]).sum()
    }

    pub fn score(&self, view: View) -> Score {
        CONCERNS.into_iter().zip(self.0).fold(Score::new(view), |score, (name, worth)| score.plus(name, worth))
    }
}

#[inline]
fn add_local_worth(valuer: &CityValuer, building: &Building, sign: i64, parts: &mut [i64; CONCERNS.len()]) {
    for effect in building.effects.within(Scope::City) {
        parts[Concern::of(effect.change) as usize] += sign * valuer.effect(effect);
    }
    let commerce = building.commerce + building.lasting_commerce;
    for kind in Yield::OF_COMMERCE {
        parts[Concern::of(Change::Yield(YieldStat::Flat, kind)) as usize] +=
            sign * i64::from(commerce[kind]) * i64::from(valuer.commerce_worth[kind]);
    }
}

pub(crate) fn appraise(ai: &AiState, valuer: &CityValuer, id: BuildingId) -> Appraisal {
    let w = &ai.weights.buildings;
    let CityValuer { view, city, .. } = *valuer;
    let building = &view.rules().buildings[id];
    let mut parts = Appraisal::default().0;
    add_local_worth(valuer, building, 1, &mut parts);
    let replaced = ai.catalog.replaced[building.class].iter().map(|&old| &view.rules().buildings[old]);
    let is_in_use = |old: &&Building| {
        city.has(old.class) && !view.me().is_obsolete(old) && !old.replaced_by.iter().any(|&class| city.has(class))
    };
    replaced
        .filter(is_in_use)
        .for_each(|old| add_local_worth(&CityValuer { in_force: true, ..*valuer }, old, -1, &mut parts));
    let is_waiting = |&&next: &&BuildingId| {
        let next = &view.rules().buildings[next];
        view.me().techs.contains_all(&next.needs.techs) && !view.me().is_obsolete(next) && !city.has(next.class)
    };
    parts[Concern::Other as usize] +=
        w.opening * ai.catalog.opened[building.class].iter().filter(is_waiting).take(w.max_opened).count() as i64;
    let cities = view.me().cities.len() as i64;
    let is_lacked = view.me().building_counts[building.class] < ai.catalog.prerequisites[building.class];
    let as_headquarters = |it| {
        (branch_worth(valuer, it) + headquarters_worth(&ai.weights, view, it))
            * (1 + cities * w.corporation_percent / 100)
    };
    parts[Concern::Economy as usize] += corruption_building_worth(&ai.weights, view, city, id);
    parts[Concern::Other as usize] += empire_worth(ai, view, building.effects.within(Scope::Player))
        + empire_worth(ai, view, building.effects.within(Scope::Area))
        + i64::from(building.free_techs) * w.free_tech
        + i64::from(building.starts_golden_age) * w.golden_age
        + i64::from(building.population_everywhere) * w.population_everywhere
        + i64::from(building.assembly.is_some()) * w.assembly
        + building.gallery.as_ref().map_or(0, |it| {
            it.slots as i64 * ai.weights.needs.work_slot * valuer.worth_of(Yield::Tourism)
                / i64::from(ai.weights.needs.tourism.max(1))
        })
        + i64::from(is_lacked) * w.prerequisite_per_city * cities
        + building.founds.map_or(0, as_headquarters);
    Appraisal(parts)
}
