//! What a tech would do for the empire, on the scale of the research roll.

use crate::catalog::Unlock;
use crate::chooser::Score;
use crate::facts::{holy_cities, port_count};
use crate::state::ai::AiState;
use crate::state::strategy::culture_stage::BUILDING;
use crate::state::strategy::{Goal, Strategy};
use crate::valuation::civics::civic_score;
use crate::valuation::resources::resource_worth;
use crate::valuation::valuer::city_valuer;
use crate::weights::Weights;
use regent_game::{Dice, GameOption, View};
use regent_rules::Building;
use regent_rules::{
    Ability, BonusId, BonusUse, Build, BuildingId, Change, Domain, FeatureId, Id, IdSet, ImprovementId, Keyed, Purpose,
    Scope, Stat, Table, TechId, UnitType, UnitTypeId, Yield, YieldStat,
};
use regent_rules::{Effect, Requirement};

/// What the player's land holds, which decides the worth of workers' techs.
pub(crate) struct OwnedLand {
    bonuses: Table<BonusId, i64>,
    features: Table<FeatureId, i64>,
    improvements: Table<ImprovementId, i64>,
    ports: i64,
}

impl OwnedLand {
    pub fn new(view: View) -> Self {
        let rules = view.rules();
        let mut bonuses = rules.bonuses.map(|_| 0);
        let mut features = rules.features.map(|_| 0);
        let mut improvements = rules.improvements.map(|_| 0);
        let mut counted = IdSet::new(view.grid().tiles().len());
        for tile in
            view.cities().flat_map(|city| view.grid().city_tiles(city.tile)).filter(|&tile| counted.insert(tile))
        {
            view.surface(tile).improvement.into_iter().for_each(|improvement| improvements[improvement] += 1);
            view.bonus(tile).into_iter().for_each(|bonus| bonuses[bonus] += 1);
            view.surface(tile).feature.into_iter().for_each(|feature| features[feature] += 1);
        }
        Self { bonuses, features, improvements, ports: port_count(view).into() }
    }
}

pub(crate) fn tech_worth(ai: &AiState, view: View, id: TechId, owned: &OwnedLand, dice: &mut Dice) -> Score {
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
    let unlocks = &ai.catalog.unlocks[id];
    let buildings =
        unlocks.iter().filter_map(|&unlock| if let Unlock::Building(it) = unlock { Some(it) } else { None });
    let best_building = buildings.clone().map(|it| new_building_worth(ai, view, it)).max().unwrap_or(0);
    let is_prize =
        |it: BuildingId| view.rules().is_world_wonder(it) && view.is_unclaimed(view.rules().buildings[it].class);
    let has_wonder =
        buildings.clone().any(is_prize) && view.can_research(id) && view.me().population >= w.wonder_population;
    let score = Score::new(view)
        .plus("prizes for being first", for_first)
        .plus("its own effects", from_effects)
        .plus("the research that it opens", w.research_point * research_opened(ai, view, id).unwrap_or(0))
        .plus("its best building, again", best_building * w.best_building_percent / 100)
        .plus("a wonder in reach", if has_wonder { w.wonder + dice.below(w.wonder_roll) } else { 0 });
    unlocks
        .iter()
        .fold(score, |score, &unlock| score.plus(unlock.noun(), unlock_worth(ai, view, id, unlock, owned, dice)))
}

/// In percent of the empire's. It counts only where the rules cut the capital's, since there a few beakers decide the pace.
fn research_opened(ai: &AiState, view: View, id: TechId) -> Option<i64> {
    let rules = view.rules();
    let city = view.capital().filter(|it| it.output.percents[Yield::Research] < 100 && it.resistance == 0)?;
    let best_process = |is_known: &dyn Fn(Option<TechId>) -> bool| {
        rules
            .processes
            .values()
            .filter(|it| is_known(it.tech))
            .map(|it| it.percents[Yield::Research])
            .max()
            .unwrap_or(0)
    };
    let further = best_process(&|tech| tech == Some(id)) - best_process(&|tech| view.me().techs.allows(tech));
    let of_building = |unlock: &Unlock| match *unlock {
        Unlock::Building(it) if rules.buildings[it].cost > 0 => {
            (rules.buildings[it].commerce + rules.buildings[it].lasting_commerce)[Yield::Research].max(0)
        }
        _ => 0,
    };
    let built: i32 = ai.catalog.unlocks[id].iter().map(of_building).sum();
    let hundredths = i64::from(further.max(0)) * i64::from(city.output.yields[Yield::Production])
        + i64::from(built) * i64::from(city.output.percents[Yield::Research].max(0));
    Some(hundredths / i64::from(view.income(view.me().sliders)[Yield::Research].max(1)))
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
        Change::Keyed(Keyed::ImprovementYield(improvement, _)) => {
            amount * w.improvement_yield_per_tile * owned.improvements[improvement]
        }
        Change::Stat(Stat::MapTrading | Stat::RevealsMap) | Change::Yield(YieldStat::SliderUnlocked, _) => {
            w.map_trading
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
        Unlock::Unit(unit) => new_unit_worth(ai, view, tech, unit, owned),
        Unlock::Building(building) => new_building_worth(ai, view, building),
        Unlock::Gain(building) => gain_worth(ai, view, tech, building),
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
        Unlock::Build(build) => new_job_worth(ai, view, &rules.builds[build], owned),
        Unlock::Clearing(feature) => {
            let is_harmful =
                rules.features[feature].health_percent < 0 || rules.features[feature].ground.yields.sum() < 0;
            w.clearing + i64::from(is_harmful) * owned.features[feature] * w.clearing_per_tile
        }
        Unlock::Sight(bonus) => {
            w.revealed_resource + w.revealed_resource_worth * i64::from(resource_worth(ai, view, bonus))
        }
        Unlock::Civic(civic) => {
            let now =
                view.me().civics[rules.civics[civic].category].map_or(0, |civic| civic_score(ai, view, civic).total());
            let scale = w.civic_gain_per_city * view.me().cities.len().max(1) as i64;
            w.civic
                + if view.me().civics[rules.civics[civic].category] == view.personality().favorite_civic {
                    w.favorite_civic_category
                } else {
                    0
                }
                + (w.better_civic * (civic_score(ai, view, civic).total() - now) / scale).clamp(0, w.better_civic)
        }
        Unlock::Religion if view.is_undiscovered(tech) => religion_worth(&ai.weights, &ai.strategy, view, tech, dice),
        Unlock::Religion => 0,
    }
}

/// What the tech adds to the copies of a building that stand already.
fn gain_worth(ai: &AiState, view: View, tech: TechId, id: BuildingId) -> i64 {
    let building = &view.rules().buildings[id];
    let gains = || building.effects.all().iter().filter(|effect| effect.requires == Some(Requirement::Tech(tech)));
    let in_city = |city| {
        let valuer = city_valuer(ai, view, city);
        gains().map(|&effect| valuer.effect(&Effect { requires: None, ..effect })).sum::<i64>()
    };
    view.cities().filter(|city| city.has(building.class)).map(in_city).sum::<i64>() * ai.weights.techs.gain_percent
        / 100
}

fn new_building_worth(ai: &AiState, view: View, id: BuildingId) -> i64 {
    let w = &ai.weights.techs;
    let building = &view.rules().buildings[id];
    let own = |change: Change| building.effects.amount(Scope::City, change);
    let pays = own(Change::Yield(YieldStat::Modifier, Yield::Gold)) > 0 && view.me().accounts.in_trouble;
    let has_culture =
        building.commerce[Yield::Culture] > 0 || own(Change::Yield(YieldStat::Modifier, Yield::Culture)) > 0;
    let worth = w.building
        + i32::from(view.rules().building_classes[building.class].default != Some(id)) * w.unique_building
        + i32::from(pays) * w.gold_building_in_trouble
        + w.food_kept_percent * own(Stat::FoodKept.into()).clamp(0, 100);
    let is_plain_culture = |it: &Building| {
        (it.commerce + it.lasting_commerce)[Yield::Culture] > 0
            && it.religion.is_none()
            && !view.rules().building_classes[it.class].limits.is_limited()
    };
    let mut known = view.me().unlocked_buildings().iter().map(|&it| &view.rules().buildings[it]);
    let is_first_culture = is_plain_culture(building) && !known.any(is_plain_culture);
    let worth = i64::from(worth)
        + i64::from(is_first_culture) * w.first_culture
        + i64::from(has_culture && ai.strategy.culture_stage >= BUILDING) * w.culture_building;
    if building.religion.is_some() { worth / w.religious_building_divisor } else { worth }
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

fn new_unit_worth(ai: &AiState, view: View, tech: TechId, id: UnitTypeId, owned: &OwnedLand) -> i64 {
    let w = &ai.weights.techs;
    let rules = view.rules();
    let unit = &view.rules().units[id];
    let for_role = match unit.purpose {
        Purpose::DefendCities => w.city_defender,
        Purpose::AttackCities => w.city_attacker,
        Purpose::Attack => w.attacker,
        Purpose::Field => w.field_unit,
        Purpose::Missionary => w.missionary,
        Purpose::AirAttack | Purpose::AirDefense if !unit.air.dies_in_use => w.aircraft,
        Purpose::ExploreAtSea if unit.barred_terrains.is_empty() => w.sea_explorer * owned.ports.min(1),
        Purpose::Transport => w.civilian_ship_per_port * owned.ports.min(w.max_ports),
        Purpose::Warship => w.warship_per_port * owned.ports.min(w.max_ports),
        _ => 0,
    };
    let arming = w.unit_for_war * i64::from(ai.war.is_arming())
        + w.unit_for_rush * i64::from(ai.strategy.dagger && unit.is_offensive());
    let bombards = |unit: &UnitType| unit.domain == Domain::Land && unit.abilities.general.has(Ability::Bombard);
    let is_first_bombard =
        bombards(unit) && !view.me().unlocked_units().iter().any(|&known| bombards(&rules.units[known]));
    let is_first_of_role = ai.survey.in_role(unit.purpose) == 0 && unit.purpose != Purpose::DefendCities;
    let for_use = for_role
        + i64::from(unit.fights() || unit.air.strength > 0) * arming
        + i64::from(rules.is_unique(id)) * w.unique_unit
        + i64::from(is_first_bombard) * w.first_bombard;
    // A unit that needs several techs counts for its role only once.
    let is_main_tech = unit.main_tech.is_none_or(|main| main == tech);
    w.unit + i64::from(is_main_tech) * for_use * if is_first_of_role { w.first_of_role_factor } else { 1 }
}

fn new_job_worth(ai: &AiState, view: View, build: &Build, owned: &OwnedLand) -> i64 {
    let w = &ai.weights.techs;
    let rules = view.rules();
    let has_route = rules.builds.values().any(|known| known.route.is_some() && view.me().techs.allows(known.tech));
    let for_route = build.route.map_or(0, |_| {
        view.me().cities.len() as i64 * if has_route { w.better_route_per_city } else { w.first_route_per_city }
    });
    let for_improvement =
        build.improvement.map(|id| &rules.improvements[rules.last_stage(id).unwrap_or(id)]).map_or(0, |improvement| {
            let on_bonus = |&(bonus, worked): &(BonusId, BonusUse)| match owned.bonuses[bonus] {
                0 => 0,
                held => {
                    let food = i64::from(worked.yields[Yield::Food] + improvement.irrigated_yields[Yield::Food]);
                    let yields = w.resource_food * food
                        + w.resource_yield * i64::from(worked.yields.sum() - worked.yields[Yield::Food]);
                    (w.resource_improvement + w.resource_worth * i64::from(resource_worth(ai, view, bonus)) + yields)
                        * (held + w.resource_copies_offset)
                        / 3
                }
            };
            let plain = (improvement.yields + improvement.irrigated_yields).sum();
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
