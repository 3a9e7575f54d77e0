//! What a tech would do for the empire, on the scale of the real AI's roll of 2000.

use crate::catalog::Unlock;
use crate::goal::Goal;
use crate::prelude::*;

/// What the player's land holds, which decides the worth of workers' techs.
pub(crate) struct Holdings {
    bonuses: Table<BonusId, i64>,
    features: Table<FeatureId, i64>,
    ports: i64,
}

impl Holdings {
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

impl Mind {
    pub(crate) fn tech_worth(&self, view: View, id: TechId, holdings: &Holdings, dice: &mut Dice) -> i64 {
        let tech = &view.rules().techs[id];
        let prizes = i32::from(tech.first_unit.is_some()) + tech.first_free_techs.clamp(0, 4);
        let for_first: i32 = (0..prizes).filter(|_| view.is_undiscovered(id)).map(|_| 200 + dice.below(3200)).sum();
        let from_effects: i64 = tech
            .effects
            .all()
            .iter()
            .map(|effect| self.tech_effect_worth(view, effect.change, effect.amount, holdings))
            .sum();
        let from_unlocks: i64 =
            self.catalog.unlocks[id].iter().map(|&unlock| self.unlock_worth(view, id, unlock, holdings, dice)).sum();
        i64::from(for_first) + from_effects + from_unlocks
    }

    fn tech_effect_worth(&self, view: View, effect: Change, amount: i32, holdings: &Holdings) -> i64 {
        let met = view.me().met.len() as i64;
        let cities = view.me().cities.len() as i64;
        let amount = i64::from(amount);
        match effect {
            Change::Stat(stat)
                if view.me().effects().has(stat)
                    && !matches!(stat, Stat::TradeRoutes | Stat::Happiness | Stat::Health) =>
            {
                0
            }
            Change::Stat(Stat::TechTrading) if !view.settings().has(GameOption::NoTechTrading) => 500 + 500 * met,
            Change::Stat(Stat::OpenBorders) if met > 0 => 500 + 400 * holdings.ports.min(1),
            Change::Stat(Stat::GoldTrading) => 200 + 400 * met.min(1),
            Change::Stat(Stat::Vassals | Stat::Alliances) => 200,
            Change::Stat(Stat::Pacts | Stat::SpreadsIrrigation | Stat::FarmsWithoutWater) => 400,
            Change::Stat(Stat::RiverTrade) => 1000,
            Change::Stat(Stat::WorksWater) => 600 * holdings.ports,
            Change::Stat(Stat::TradeRoutes) => {
                amount * 100 * (cities + 3) * if view.me().accounts.in_trouble { 2 } else { 1 }
            }
            Change::Stat(Stat::Happiness | Stat::Health) => 200 * amount,
            Change::Stat(Stat::WorkerSpeed | Stat::ChopProduction) => 3 * amount,
            Change::Keyed(Keyed::ImprovementYield(..)) => amount * (100 + 50 * cities),
            Change::Keyed(Keyed::TerrainTrade(_)) => 100 + 100 * holdings.ports,
            Change::Keyed(Keyed::RouteCost(_) | Keyed::DomainMoves(_))
            | Change::Stat(Stat::Bridges | Stat::FarSightAtSea) => 200,
            _ => 0,
        }
    }

    fn unlock_worth(&self, view: View, tech: TechId, unlock: Unlock, holdings: &Holdings, dice: &mut Dice) -> i64 {
        let rules = view.rules();
        match unlock {
            Unlock::Unit(unit) => self.new_unit_worth(view, unit, holdings),
            Unlock::Building(id) => {
                let building = &rules.buildings[id];
                let class = &rules.building_classes[rules.buildings[id].class];
                let is_prize =
                    class.limits.world.is_some() && view.is_unclaimed(building.class) && view.can_research(tech);
                let unique = if class.default == Some(id) { 0 } else { 600 };
                let pays = building.effects.amount(Scope::City, Stat::Maintenance) < 0
                    || building.effects.amount(Scope::City, Change::Yield(YieldStat::Modifier, Yield::Gold)) > 0;
                let plain = 200
                    + unique
                    + if pays && view.me().accounts.in_trouble { 1000 } else { 0 }
                    + 15 * building.effects.amount(Scope::City, Stat::FoodKept).clamp(0, 100);
                let lacks_faith =
                    building.needs.religion.is_some_and(|religion| view.me().religion_counts[religion] == 0);
                i64::from(if is_prize {
                    400 + dice.below(800)
                } else if lacks_faith || class.limits.world.is_some() {
                    0
                } else {
                    plain
                })
            }
            Unlock::Project => {
                if self.goal == Goal::Space {
                    2000
                } else {
                    1000
                }
            }
            Unlock::Process => {
                if view.me().accounts.in_trouble {
                    600
                } else {
                    200
                }
            }
            Unlock::Build(build) => self.new_job_worth(view, &rules.builds[build], holdings),
            Unlock::Clearing(feature) => 100 + holdings.features[feature] * 40,
            Unlock::Sight(bonus) => {
                if self.catalog.strategic.contains(bonus) {
                    800
                } else {
                    300
                }
            }
            Unlock::Civic(civic) => {
                let now =
                    view.me().civics[rules.civics[civic].category].map_or(0, |civic| self.civic_worth(view, civic));
                let scale = 60 * i64::from(view.me().population.max(1));
                200 + if view.me().civics[rules.civics[civic].category] == view.personality().favorite_civic {
                    600
                } else {
                    0
                } + (2400 * (self.civic_worth(view, civic) - now) / scale).clamp(0, 2400)
            }
            Unlock::Religion if view.is_undiscovered(tech) => self.religion_worth(view, tech, dice),
            Unlock::Religion => 0,
        }
    }

    fn religion_worth(&self, view: View, tech: TechId, dice: &mut Dice) -> i64 {
        let rules = view.rules();
        let roll = 1 + dice.below(2400);
        // The real AI compares the favourite religion's place in its list with the tech's place in its own.
        let roll = match rules.leaders[view.me().leader]
            .favorite_religion
            .filter(|_| !view.settings().has(GameOption::ChooseReligions))
        {
            None => roll,
            Some(favorite) if favorite.index() == tech.index() => roll + 1 + dice.below(1200),
            Some(_) => roll * 2 / 3,
        };
        let held = i64::from(holy_cities(view));
        let worth = i64::from(roll) * if view.can_research(tech) { 3 } else { 2 } / 2 / (1 + held);
        let worth = if view.me().religion_counts.values().all(|&cities| cities == 0) { 2 * worth + 500 } else { worth };
        worth / (1 + i64::from(self.strategy.dagger))
    }

    fn new_unit_worth(&self, view: View, id: UnitTypeId, holdings: &Holdings) -> i64 {
        let rules = view.rules();
        let unit = &view.rules().units[id];
        let for_role = match unit.purpose {
            Purpose::DefendCities => 1600,
            Purpose::AttackCities => 500,
            Purpose::Attack => 400,
            Purpose::Field => 300,
            Purpose::WorkAtSea | Purpose::Transport | Purpose::ExploreAtSea => 300 * holdings.ports.min(2),
            Purpose::Warship => 100 * holdings.ports.min(2),
            _ => 0,
        };
        let arming =
            350 * i64::from(self.war.is_arming()) + 650 * i64::from(self.strategy.dagger && unit.is_offensive());
        let worth = 200 + for_role + if unit.fights() { arming } else { 0 } + if rules.is_unique(id) { 600 } else { 0 };
        let is_first_of_role = for_role > 0 && self.survey.in_role(unit.purpose) == 0 && unit.domain == Domain::Land;
        if unit.needs.religion.is_some() { 0 } else { worth * (1 + i64::from(is_first_of_role)) }
    }

    fn new_job_worth(&self, view: View, build: &Build, holdings: &Holdings) -> i64 {
        let rules = view.rules();
        let has_route = rules.builds.values().any(|known| known.route.is_some() && view.me().techs.allows(known.tech));
        let for_route = build.route.map_or(0, |_| view.me().cities.len() as i64 * if has_route { 200 } else { 700 });
        let for_improvement = build.improvement.map(|id| &rules.improvements[id]).map_or(0, |improvement| {
            let on_bonus = |&(bonus, worked): &(BonusId, BonusUse)| match holdings.bonuses[bonus] {
                0 => 0,
                held => (700 + 300 * i64::from(worked.yields.sum())) * (held + 2) / 3,
            };
            let plain = (improvement.yields + improvement.irrigated_yields).sum()
                + 2 * i32::from(improvement.grows_into.is_some());
            let relief =
                if view.me().accounts.in_trouble && improvement.yields[Yield::Commerce] > 0 { 1500 } else { 0 };
            300 + relief + 200 * i64::from(plain) + improvement.bonuses.iter().map(on_bonus).sum::<i64>()
        });
        for_route + for_improvement
    }
}
