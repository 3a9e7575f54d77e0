//! What a tech would do for the empire, on the scale of the research roll.

use super::civics::civic_worth;
use crate::catalog::Unlock;
use crate::facts::{holy_cities, port_count};
use crate::state::ai::AiState;
use crate::state::strategy::{Goal, Strategy};
use crate::weights::Weights;
use regent_game::{Dice, GameOption, View};
use regent_rules::{
    BonusId, BonusUse, Build, Change, Domain, FeatureId, Id, Keyed, Purpose, Scope, Stat, Table, TechId, UnitTypeId,
    Yield, YieldStat,
};

/// What the player's land holds, which decides the worth of workers' techs.
pub(crate) struct OwnedLand {
    bonuses: Table<BonusId, i64>,
    features: Table<FeatureId, i64>,
    ports: i64,
}

impl OwnedLand {
    pub fn new(view: View) -> Self {
        let rules = view.rules();
        let mut bonuses = rules.bonuses.map(|_| 0);
        let mut features = rules.features.map(|_| 0);
        for tile in view.cities().flat_map(|city| view.grid().city_tiles(city.tile)) {
            view.bonus(tile).into_iter().for_each(|bonus| bonuses[bonus] += 1);
            view.surface(tile).feature.into_iter().for_each(|feature| features[feature] += 1);
        }
        Self { bonuses, features, ports: port_count(view).into() }
    }
}

pub(crate) fn tech_worth(ai: &AiState, view: View, id: TechId, owned: &OwnedLand, dice: &mut Dice) -> i64 {
    let w = &ai.weights.techs;
    let tech = &view.rules().techs[id];
    let prizes = i32::from(tech.first_unit.is_some()) + tech.first_free_techs.clamp(0, w.max_free_techs);
    let for_first: i32 =
        (0..prizes).filter(|_| view.is_undiscovered(id)).map(|_| w.first_prize + dice.below(w.first_prize_roll)).sum();
    let from_effects: i64 = tech
        .effects
        .all()
        .iter()
        .map(|effect| tech_effect_worth(&ai.weights, view, effect.change, effect.amount, owned))
        .sum();
    let from_unlocks: i64 =
        ai.catalog.unlocks[id].iter().map(|&unlock| unlock_worth(ai, view, id, unlock, owned, dice)).sum();
    i64::from(for_first) + from_effects + from_unlocks
}

fn tech_effect_worth(weights: &Weights, view: View, effect: Change, amount: i32, owned: &OwnedLand) -> i64 {
    let w = &weights.techs;
    let met = view.me().met.len() as i64;
    let cities = view.me().cities.len() as i64;
    let amount = i64::from(amount);
    match effect {
        Change::Stat(stat)
            if view.me().effects().has(stat) && !matches!(stat, Stat::TradeRoutes | Stat::Happiness | Stat::Health) =>
        {
            0
        }
        Change::Stat(Stat::TechTrading) if !view.settings().has(GameOption::NoTechTrading) => {
            w.tech_trading + w.tech_trading_per_rival * met
        }
        Change::Stat(Stat::OpenBorders) if met > 0 => w.open_borders + w.open_borders_with_port * owned.ports.min(1),
        Change::Stat(Stat::GoldTrading) => w.gold_trading + w.gold_trading_with_rival * met.min(1),
        Change::Stat(Stat::Vassals | Stat::Alliances) => w.vassals_or_alliances,
        Change::Stat(Stat::Pacts | Stat::SpreadsIrrigation | Stat::FarmsWithoutWater) => w.pacts_or_irrigation,
        Change::Stat(Stat::RiverTrade) => w.river_trade,
        Change::Stat(Stat::WorksWater) => w.water_work_per_port * owned.ports,
        Change::Stat(Stat::TradeRoutes) => {
            amount
                * w.trade_route_per_city
                * (cities + w.trade_route_extra_cities)
                * if view.me().accounts.in_trouble { w.trade_route_trouble_factor } else { 1 }
        }
        Change::Stat(Stat::Happiness | Stat::Health) => w.happiness_or_health * amount,
        Change::Stat(Stat::WorkerSpeed | Stat::ChopProduction) => w.worker_percent * amount,
        Change::Keyed(Keyed::ImprovementYield(..)) => {
            amount * (w.improvement_yield + w.improvement_yield_per_city * cities)
        }
        Change::Keyed(Keyed::TerrainTrade(_)) => w.terrain_trade + w.terrain_trade_per_port * owned.ports,
        Change::Keyed(Keyed::RouteCost(_) | Keyed::DomainMoves(_))
        | Change::Stat(Stat::Bridges | Stat::FarSightAtSea) => w.movement,
        _ => 0,
    }
}

fn unlock_worth(ai: &AiState, view: View, tech: TechId, unlock: Unlock, owned: &OwnedLand, dice: &mut Dice) -> i64 {
    let w = &ai.weights.techs;
    let rules = view.rules();
    match unlock {
        Unlock::Unit(unit) => new_unit_worth(ai, view, unit, owned),
        Unlock::Building(id) => {
            let building = &rules.buildings[id];
            let class = &rules.building_classes[rules.buildings[id].class];
            let is_prize = class.limits.world.is_some() && view.is_unclaimed(building.class) && view.can_research(tech);
            let unique = if class.default == Some(id) { 0 } else { w.unique_building };
            let pays = building.effects.amount(Scope::City, Stat::Maintenance) < 0
                || building.effects.amount(Scope::City, Change::Yield(YieldStat::Modifier, Yield::Gold)) > 0;
            let plain = w.building
                + unique
                + if pays && view.me().accounts.in_trouble { w.gold_building_in_trouble } else { 0 }
                + w.food_kept_percent * building.effects.amount(Scope::City, Stat::FoodKept).clamp(0, 100);
            let lacks_faith = building.needs.religion.is_some_and(|religion| view.me().religion_counts[religion] == 0);
            i64::from(if is_prize {
                w.wonder + dice.below(w.wonder_roll)
            } else if lacks_faith || class.limits.world.is_some() {
                0
            } else {
                plain
            })
        }
        Unlock::Project => {
            if ai.goal == Goal::Space {
                w.project_in_space_race
            } else {
                w.project
            }
        }
        Unlock::Process => {
            if view.me().accounts.in_trouble {
                w.process_in_trouble
            } else {
                w.process
            }
        }
        Unlock::Build(build) => new_job_worth(&ai.weights, view, &rules.builds[build], owned),
        Unlock::Clearing(feature) => w.clearing + owned.features[feature] * w.clearing_per_tile,
        Unlock::Sight(bonus) => {
            if ai.catalog.strategic.contains(bonus) {
                w.strategic_resource
            } else {
                w.other_resource
            }
        }
        Unlock::Civic(civic) => {
            let now = view.me().civics[rules.civics[civic].category].map_or(0, |civic| civic_worth(ai, view, civic));
            let scale = w.civic_gain_per_citizen * i64::from(view.me().population.max(1));
            w.civic
                + if view.me().civics[rules.civics[civic].category] == view.personality().favorite_civic {
                    w.favorite_civic_category
                } else {
                    0
                }
                + (w.better_civic * (civic_worth(ai, view, civic) - now) / scale).clamp(0, w.better_civic)
        }
        Unlock::Religion if view.is_undiscovered(tech) => religion_worth(&ai.weights, &ai.strategy, view, tech, dice),
        Unlock::Religion => 0,
    }
}

fn religion_worth(weights: &Weights, strategy: &Strategy, view: View, tech: TechId, dice: &mut Dice) -> i64 {
    let w = &weights.techs;
    let rules = view.rules();
    let roll = 1 + dice.below(w.religion_roll);
    // This follows the real AI, which compares the favourite religion's index with the tech's index.
    let roll = match rules.leaders[view.me().leader]
        .favorite_religion
        .filter(|_| !view.settings().has(GameOption::ChooseReligions))
    {
        None => roll,
        Some(favorite) if favorite.index() == tech.index() => roll + 1 + dice.below(w.favorite_religion_roll),
        Some(_) => roll * w.other_religion_thirds / 3,
    };
    let held = i64::from(holy_cities(view));
    let worth = i64::from(roll) * if view.can_research(tech) { w.religion_in_reach_halves } else { 2 } / 2 / (1 + held);
    let worth = if view.me().religion_counts.values().all(|&cities| cities == 0) {
        w.first_religion_factor * worth + w.first_religion
    } else {
        worth
    };
    if strategy.dagger { worth / w.rush_religion_divisor } else { worth }
}

fn new_unit_worth(ai: &AiState, view: View, id: UnitTypeId, owned: &OwnedLand) -> i64 {
    let w = &ai.weights.techs;
    let rules = view.rules();
    let unit = &view.rules().units[id];
    let for_role = match unit.purpose {
        Purpose::DefendCities => w.city_defender,
        Purpose::AttackCities => w.city_attacker,
        Purpose::Attack => w.attacker,
        Purpose::Field => w.field_unit,
        Purpose::WorkAtSea | Purpose::Transport | Purpose::ExploreAtSea => {
            w.civilian_ship_per_port * owned.ports.min(w.max_ports)
        }
        Purpose::Warship => w.warship_per_port * owned.ports.min(w.max_ports),
        _ => 0,
    };
    let arming = w.unit_for_war * i64::from(ai.war.is_arming())
        + w.unit_for_rush * i64::from(ai.strategy.dagger && unit.is_offensive());
    let worth = w.unit
        + for_role
        + if unit.fights() { arming } else { 0 }
        + if rules.is_unique(id) { w.unique_unit } else { 0 };
    let is_first_of_role = for_role > 0 && ai.survey.in_role(unit.purpose) == 0 && unit.domain == Domain::Land;
    if unit.needs.religion.is_some() { 0 } else { worth * if is_first_of_role { w.first_of_role_factor } else { 1 } }
}

fn new_job_worth(weights: &Weights, view: View, build: &Build, owned: &OwnedLand) -> i64 {
    let w = &weights.techs;
    let rules = view.rules();
    let has_route = rules.builds.values().any(|known| known.route.is_some() && view.me().techs.allows(known.tech));
    let for_route = build.route.map_or(0, |_| {
        view.me().cities.len() as i64 * if has_route { w.better_route_per_city } else { w.first_route_per_city }
    });
    let for_improvement = build.improvement.map(|id| &rules.improvements[id]).map_or(0, |improvement| {
        let on_bonus = |&(bonus, worked): &(BonusId, BonusUse)| match owned.bonuses[bonus] {
            0 => 0,
            held => {
                (w.resource_improvement + w.resource_yield * i64::from(worked.yields.sum()))
                    * (held + w.resource_copies_offset)
                    / 3
            }
        };
        let plain = (improvement.yields + improvement.irrigated_yields).sum()
            + w.growing_improvement_yield * i32::from(improvement.grows_into.is_some());
        let in_trouble = if view.me().accounts.in_trouble && improvement.yields[Yield::Commerce] > 0 {
            w.commerce_improvement_in_trouble
        } else {
            0
        };
        w.improvement
            + in_trouble
            + w.improvement_per_yield * i64::from(plain)
            + improvement.bonuses.iter().map(on_bonus).sum::<i64>()
    });
    for_route + for_improvement
}
