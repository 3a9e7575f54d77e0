//! What each effect is worth.

use super::needs::needs_stat_worth;
use super::valuer::{CityValuer, city_valuer};
use super::yields::{yield_values, yields_worth};
use crate::spaceship::shortfall;
use crate::state::ai::AiState;
use crate::state::strategy::Goal;
use crate::valuation::corporations::{branch_worth, headquarters_worth};
use regent_game::{Land, View};
use regent_rules::{Change, Count, Domain, Effect, Keyed, Requirement, Scope, SpecialistId, Stat, Yield, YieldStat};

impl CityValuer<'_, '_> {
    pub fn effects(&self, effects: &[Effect]) -> i64 {
        effects.iter().map(|effect| self.effect(effect)).sum()
    }

    pub fn effect(&self, effect: &Effect) -> i64 {
        let view = self.view;
        let city = self.city;
        let worth = || match effect.change {
            Change::Gift(gift) => self.gift(gift, effect.amount.into(), effect.scope == Scope::City),
            change => self.change(change, self.amount(effect)),
        };
        let is_met = match effect.requires {
            None => true,
            // A city without power may get it later, so part of the effect counts.
            Some(Requirement::Power) => return worth() * self.weights.effects.needs_power_percent / 100,
            Some(requirement @ (Requirement::Building(_) | Requirement::GoldenAge | Requirement::Festival))
                if view.rules().systems.tallies && !view.meets(city, requirement) =>
            {
                return worth() * self.weights.needs.future_building_percent / 100;
            }
            Some(requirement) => view.meets(city, requirement),
        };
        if is_met { worth() } else { 0 }
    }

    fn amount(&self, effect: &Effect) -> i64 {
        let view = self.view;
        let amount = i64::from(effect.amount);
        match effect.per {
            None => amount,
            Some(Count::Feature(feature)) => {
                let tiles = view.grid().city_tiles(self.city.tile);
                amount * tiles.filter(|&tile| view.surface(tile).feature == Some(feature)).count() as i64
            }
            Some(Count::Improvement(it)) => amount * self.worked(|tile| view.surface(tile).improvement == Some(it)),
            Some(Count::Tally { of, per, most }) => {
                Count::tallied(effect.amount, self.city.tally(of).max(1), per, most).into()
            }
            Some(Count::Citizens(group)) => amount * i64::from(self.city.population) / i64::from(group.max(1)),
        }
    }

    fn change(&self, change: Change, amount: i64) -> i64 {
        match change {
            Change::Stat(stat) => needs_stat_worth(self.weights, self.view, self.city, stat, amount)
                .unwrap_or_else(|| self.stat(stat, amount)),
            Change::Yield(stat, kind) if kind.is_of_tiles() => self.yield_stat(stat, kind, amount),
            Change::Yield(stat, kind) => self.commerce_stat(stat, kind, amount),
            Change::Keyed(keyed) => self.keyed(keyed, amount),
            Change::For(basis, kind) => self.basis(basis, kind, amount * self.worth_of(kind)),
            Change::Gift(gift) => self.gift(gift, amount, true),
        }
    }

    pub fn specialist(&self, id: SpecialistId) -> i64 {
        let specialist = &self.view.rules().specialists[id];
        let yields = yields_worth(self.weights, specialist.yields);
        let training = self.stat(Stat::Experience, specialist.experience.into());
        yields
            + self.commerce(specialist.yields)
            + i64::from(specialist.great_people_points) * self.weights.effects.great_person_point
            + training
    }

    fn stat(&self, stat: Stat, amount: i64) -> i64 {
        let w = &self.weights.effects;
        let view = self.view;
        let city = self.city;
        let me = self.view.me();
        let output = &self.city.output;
        let population = i64::from(city.population);
        let cities = me.cities.len().max(1) as i64;
        let faithful = me.state_religion().is_some_and(|religion| city.religions.contains(religion));
        let route = 100 * i64::from(city.trade_profit.max(1)) / i64::from(city.trade_routes.max(1));
        let great_people = i64::from(output.great_people_points) * w.great_person_point * amount / 100;
        let garrison = || {
            view.units_at(city.tile)
                .filter(|unit| view.rules().units[unit.kind].keeps_order)
                .count()
                .clamp(w.min_garrison, w.max_garrison) as i64
        };
        match stat {
            Stat::Happiness => self.happiness(amount),
            Stat::Unhappiness => self.happiness(-amount),
            Stat::StateReligionHappiness => self.when(faithful, self.happiness(amount)),
            Stat::OtherReligionHappiness => {
                self.happiness(amount * (city.religions.len() as i64 - i64::from(faithful)))
            }
            Stat::HappinessPerGarrison => self.happiness(amount * garrison()),
            Stat::LargestCityHappiness => {
                self.happiness(amount) * i64::from(view.formulas().world.largest_cities).min(cities) / cities
            }
            Stat::NoUnhappiness => self.happiness(population * w.no_unhappiness_percent / 100),
            Stat::WarWeariness => {
                self.happiness(-amount * i64::from(me.war_anger) * population / 100_000) - w.war_weariness * amount
            }
            Stat::Health => self.health(amount),
            Stat::Unhealth | Stat::BuildingUnhealth => self.health(-amount),
            Stat::NoPopulationUnhealth => self.health(population),
            Stat::NoBuildingUnhealth => self.health(city.effects()[Stat::BuildingUnhealth].into()),
            Stat::FoodKept => {
                amount * i64::from(output.food_surplus.clamp(w.min_food_surplus, w.max_food_surplus)) * w.food_kept
            }
            Stat::CleanPower | Stat::DirtyPower => {
                let powered = city.effects().has(Stat::CleanPower) || city.effects().has(Stat::DirtyPower);
                let change = Change::Yield(YieldStat::Modifier, Yield::Production);
                let needs_it = |it: &&Effect| it.requires == Some(Requirement::Power) && it.change == change;
                let percent = city.effects().conditional.iter().filter(needs_it).map(|it| i64::from(it.amount)).sum();
                self.when(!powered, self.yield_percent(Yield::Production, percent))
            }
            Stat::Maintenance => {
                -amount * i64::from(output.maintenance) * w.maintenance / 10_000
                    * i64::from(self.commerce_worth[Yield::Gold])
                    / 100
            }
            Stat::CorporationMaintenance => {
                let upkeep: i64 = city.corporations.iter().map(|it| i64::from(view.branch_upkeep(city, it))).sum();
                -amount * upkeep * w.corporation_gold / 10_000
            }
            Stat::NoCorporations | Stat::NoForeignCorporations => {
                let ids = city.corporations.iter().map(|it| it.corporation);
                let banned = ids.filter(|&it| stat == Stat::NoCorporations || !view.holds_headquarters(it));
                -banned
                    .map(|it| {
                        branch_worth(self, it)
                            + self.when(view.holds_headquarters(it), headquarters_worth(self.weights, view, it))
                    })
                    .sum::<i64>()
            }
            Stat::AirCapacity | Stat::Airlift => amount * population * w.air_capacity,
            Stat::BombardDefense | Stat::EspionageDefense => amount * w.shelter,
            Stat::AirDamage | Stat::NukeDamage => -amount * w.shelter,
            Stat::DistanceMaintenance | Stat::CityCountMaintenance => {
                -amount * i64::from(output.maintenance) * w.partial_maintenance / 10_000
            }
            Stat::GovernmentCenter => self.when(
                !city.effects().has(stat),
                i64::from(output.maintenance) * cities / w.government_center_divisor - w.government_center_cost,
            ),
            Stat::FreeUnits | Stat::FreeMilitaryUnits => w.free_unit * amount / cities,
            Stat::FreeUnitsPerPopulation | Stat::FreeMilitaryUnitsPerPopulation => {
                w.free_unit * amount * population / 100
            }
            Stat::GoldPerUnit | Stat::GoldPerMilitaryUnit => {
                let per_gold = if view.rules().defines.counts_upkeep_in_hundredths() { 100 } else { 1 };
                -w.unit_upkeep * amount * me.units.len() as i64 / cities / per_gold
            }
            Stat::TradeRoutes => amount * route,
            Stat::TradeRouteProfit => amount * i64::from(city.trade_profit) * w.trade_profit_thirds / 3,
            Stat::ForeignTradeRouteProfit => amount * i64::from(city.trade_profit) * w.foreign_trade_percent / 100,
            Stat::NoForeignTrade => {
                self.when(!me.open_borders.is_empty(), -w.no_foreign_trade * i64::from(city.trade_routes))
            }
            Stat::GreatPeopleRate => great_people,
            Stat::FreeSpecialists => amount * w.free_specialist,
            Stat::AllowsStateReligion => self.when(!city.religions.is_empty(), w.state_religion),
            Stat::MilitaryProduction => self.military_percent(amount),
            Stat::SpaceProduction => self
                .when(self.goal == Goal::Space, self.yield_percent(Yield::Production, amount) * w.space_percent / 100),
            Stat::BuildingProduction => self.yield_percent(Yield::Production, amount) * w.building_percent / 100,
            Stat::UnitProduction => self.military_percent(amount),
            Stat::Experience => w.experience * amount * self.militarism / 100,
            Stat::Drafts => self.when(self.at_war, w.draft * amount),
            Stat::BuildingDefense | Stat::ExtraDefense => {
                amount * if self.at_war { w.defense_at_war } else { w.defense }
            }
            Stat::WorkerSpeed | Stat::ImprovementGrowth => amount * population / w.worker_speed_divisor,
            Stat::GoldenAgeLength
            | Stat::GreatGeneralRate
            | Stat::DomesticGreatGeneralRate
            | Stat::EnemyWarWeariness => amount / w.minor_percent_divisor,
            Stat::KeepsBarbariansOut | Stat::TechShare => w.minor_effect,
            _ => 0,
        }
    }

    fn yield_stat(&self, stat: YieldStat, kind: Yield, amount: i64) -> i64 {
        let each = amount * i64::from(yield_values(self.weights)[kind]);
        let land_is = |tile, test: fn(&Land) -> bool| self.view.land(tile).is_some_and(test);
        match stat {
            YieldStat::Flat => each,
            YieldStat::Modifier => self.yield_percent(kind, amount),
            YieldStat::SeaTiles => each * (1 + self.worked(|tile| land_is(tile, Land::is_water))),
            YieldStat::RiverTiles => each * self.worked(|tile| land_is(tile, Land::riverside)),
            YieldStat::FromTrade => each * i64::from(self.city.trade_profit) / 100,
            _ => 0,
        }
    }

    fn commerce_stat(&self, stat: YieldStat, kind: Yield, amount: i64) -> i64 {
        let output = &self.city.output;
        let each = amount * i64::from(self.commerce_worth[kind]);
        let base = i64::from(output.yields[Yield::Commerce] + self.weights.valuation.growth_allowance)
            * i64::from(self.sliders[kind])
            / 100
            + i64::from(output.base[kind]);
        match stat {
            YieldStat::Flat => each,
            YieldStat::Modifier => each * base / 100,
            YieldStat::PerSpecialist => each * self.specialists(),
            YieldStat::PerStateReligionBuilding => self.when(self.view.me().state_religion().is_some(), each),
            YieldStat::SliderHappiness => {
                self.happiness(amount * i64::from(self.sliders[kind]) / 100)
                    + self.weights.effects.slider_happiness * amount
            }
            _ => 0,
        }
    }

    fn keyed(&self, keyed: Keyed, amount: i64) -> i64 {
        let w = &self.weights.effects;
        let view = self.view;
        let city = self.city;
        let improved = |improvement| self.worked(|tile| view.surface(tile).improvement == Some(improvement));
        match keyed {
            Keyed::SuppliesBonus(bonus) if shortfall(self.goal, view, bonus) > 0 => self.weights.needs.part_resource,
            Keyed::SuppliesBonus(bonus) => {
                w.supplied_resource
                    * i64::from(view.rules().bonuses[bonus].happiness.max(1))
                    * view.me().cities.len() as i64
            }
            Keyed::FreeBuilding(class) => self.when(!city.has(class), w.free_building),
            Keyed::SpecialistSlots(_) if view.rules().systems.tallies => amount * self.weights.needs.specialist_slot,
            Keyed::GreatPersonRate(_) => self.stat(Stat::GreatPeopleRate, amount) / 4,
            Keyed::CombatClassProduction(_) | Keyed::UnitClassProduction(_) | Keyed::BuildingClassProduction(_) => {
                self.military_percent(amount) / 4
            }
            Keyed::EmpirePromotion(_) | Keyed::BuysWithFaith(_) => self.weights.needs.switch,
            Keyed::SpecialistSlots(_) => amount * w.specialist_slot * i64::from(city.population),
            Keyed::UnlimitedSpecialist(_) => w.unlimited_specialists * i64::from(city.population),
            Keyed::FreeSpecialist(specialist) => amount * self.specialist(specialist),
            Keyed::SpecialistYield(specialist, kind) => {
                let worth = if view.rules().systems.tallies {
                    self.worth_of(kind)
                } else {
                    yield_values(self.weights)[kind].into()
                };
                amount * worth * i64::from(city.specialists[specialist])
            }
            Keyed::ImprovementYield(improvement, kind) => {
                amount * i64::from(yield_values(self.weights)[kind]) * (improved(improvement) + w.future_improvements)
            }
            Keyed::GreatPeoplePoints(_) => amount * w.building_great_person_point,
            Keyed::FreePromotion(_) => self.military_percent(w.free_promotion),
            Keyed::CombatClassExperience(_) => w.class_experience * amount,
            Keyed::DomainExperience(domain) => {
                amount * if domain == Domain::Land { w.land_experience } else { w.other_experience }
            }
            Keyed::DomainProduction(domain) => {
                self.military_percent(if domain == Domain::Land { amount } else { amount / w.other_production_divisor })
            }
            Keyed::AllowsHurry(hurry) => {
                if view.rules().hurries[hurry].hammers_per_citizen > 0 {
                    w.whipping * if self.at_war { w.war_whipping_percent } else { 100 } / 100
                } else {
                    w.buying
                }
            }
            Keyed::OpensCivics(_) => w.opens_civics,
            Keyed::PropertyIncome(id) => {
                amount * i64::from(view.rules().properties[id].ai_weight) * w.property_percent / 100
            }
            // A threshold that is a tenth higher wastes about a tenth of the surplus.
            Keyed::GrowthThreshold => {
                let surplus = city.output.food_surplus.clamp(w.min_food_surplus, w.max_food_surplus);
                -i64::from(surplus * self.weights.yields.food) * amount / (100 + amount).max(1)
            }
            Keyed::Shrine(religion) => {
                self.commerce(view.rules().religions[religion].shrine_commerce)
                    * i64::from(view.cities_with_religion(religion) + w.shrine_future_cities)
            }
            _ => 0,
        }
    }
}

pub(crate) fn empire_worth(ai: &AiState, view: View, effects: &[Effect]) -> i64 {
    view.cities().take_while(|_| !effects.is_empty()).map(|city| city_valuer(ai, view, city).effects(effects)).sum()
}
