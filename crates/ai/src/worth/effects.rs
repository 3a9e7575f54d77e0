//! What each effect is worth.

use super::Appraiser;
use crate::goal::Goal;
use crate::prelude::*;
use crate::scale::{YIELD_WORTH, yields_worth};

const GREAT_PERSON_POINT: i64 = 70;

impl Appraiser<'_, '_> {
    pub fn effects(&self, effects: &[Effect]) -> i64 {
        effects.iter().map(|effect| self.effect(effect)).sum()
    }

    fn effect(&self, effect: &Effect) -> i64 {
        let view = self.view;
        let city = self.city;
        let faith = view.me().state_religion();
        let worth = || self.change(effect.change, i64::from(effect.amount) * effect.per.map_or(1, |it| self.count(it)));
        let is_met = match effect.requires {
            None => true,
            // Power may come later.
            Some(Requirement::Power) => return worth() / 2,
            Some(Requirement::Capital) => self.is_capital(),
            Some(Requirement::Coast) => view.is_coastal(city.tile),
            Some(Requirement::StateReligion) => faith.is_some_and(|religion| city.religions.contains(religion)),
            Some(Requirement::OwnerFollows(religion)) => faith == Some(religion),
            Some(Requirement::OwnerHas(needed)) => view.rules().leaders[view.me().leader].traits.contains(&needed),
            Some(Requirement::Bonus(bonus)) => city.bonuses.contains(bonus),
            Some(Requirement::Building(class)) => city.has(class),
        };
        if is_met { worth() } else { 0 }
    }

    fn count(&self, count: Count) -> i64 {
        let view = self.view;
        match count {
            Count::Feature(feature) => view
                .grid()
                .city_tiles(self.city.tile)
                .filter(|&tile| view.surface(tile).feature == Some(feature))
                .count() as i64,
            Count::Improvement(improvement) => self.worked(|tile| view.surface(tile).improvement == Some(improvement)),
        }
    }

    fn change(&self, change: Change, amount: i64) -> i64 {
        match change {
            Change::Stat(stat) => {
                crate::vp::stat_worth(self.view, self.city, stat, amount).unwrap_or_else(|| self.stat(stat, amount))
            }
            Change::Yield(stat, kind) if kind.is_of_tiles() => self.yield_stat(stat, kind, amount),
            Change::Yield(stat, kind) => self.commerce_stat(stat, kind, amount),
            Change::Keyed(keyed) => self.keyed(keyed, amount),
        }
    }

    pub fn specialist(&self, id: SpecialistId) -> i64 {
        let specialist = &self.view.rules().specialists[id];
        let yields = yields_worth(specialist.yields);
        let training = self.stat(Stat::Experience, specialist.experience.into());
        yields
            + self.commerce(specialist.yields)
            + i64::from(specialist.great_people_points) * GREAT_PERSON_POINT
            + training
    }

    fn stat(&self, stat: Stat, amount: i64) -> i64 {
        let view = self.view;
        let city = self.city;
        let me = self.view.me();
        let output = &self.city.output;
        let population = i64::from(city.population);
        let cities = me.cities.len().max(1) as i64;
        let faithful = me.state_religion().is_some_and(|religion| city.religions.contains(religion));
        let route = 100 * i64::from(city.trade_profit.max(1)) / i64::from(city.trade_routes.max(1));
        let great_people = i64::from(output.great_people_points) * GREAT_PERSON_POINT * amount / 100;
        let garrison = || {
            view.units_at(city.tile).filter(|unit| view.rules().units[unit.kind].keeps_order).count().clamp(2, 6) as i64
        };
        match stat {
            Stat::Happiness => self.faces(amount),
            Stat::Unhappiness => self.faces(-amount),
            Stat::StateReligionHappiness => self.when(faithful, self.faces(amount)),
            Stat::OtherReligionHappiness => self.faces(amount * (city.religions.len() as i64 - i64::from(faithful))),
            Stat::HappinessPerGarrison => self.faces(amount * garrison()),
            Stat::LargestCityHappiness => {
                self.faces(amount) * i64::from(view.formulas().world.largest_cities).min(cities) / cities
            }
            Stat::NoUnhappiness => self.faces(population / 2),
            Stat::WarWeariness => self.faces(-amount * i64::from(me.war_anger) * population / 100_000) - amount,
            Stat::Health => self.health(amount),
            Stat::Unhealth | Stat::BuildingUnhealth => self.health(-amount),
            Stat::NoPopulationUnhealth => self.health(population),
            Stat::NoBuildingUnhealth => self.health(city.effects()[Stat::BuildingUnhealth].into()),
            Stat::FoodKept => amount * i64::from(output.food_surplus.clamp(2, 6)) * 4,
            Stat::CleanPower | Stat::DirtyPower => {
                let powered = city.effects().has(Stat::CleanPower) || city.effects().has(Stat::DirtyPower);
                let change = Change::Yield(YieldStat::Modifier, Yield::Production);
                let needs_it = |it: &&Effect| it.requires == Some(Requirement::Power) && it.change == change;
                let percent = city.effects().conditional.iter().filter(needs_it).map(|it| i64::from(it.amount)).sum();
                self.when(!powered, self.yield_percent(Yield::Production, percent))
            }
            Stat::Maintenance => -amount * i64::from(output.maintenance) * 3 / 200,
            Stat::DistanceMaintenance | Stat::CityCountMaintenance => -amount * i64::from(output.maintenance) / 200,
            Stat::GovernmentCenter => {
                self.when(!city.effects().has(stat), i64::from(output.maintenance) * cities / 8 - 400)
            }
            Stat::FreeUnits | Stat::FreeMilitaryUnits => 60 * amount / cities,
            Stat::FreeUnitsPerPopulation | Stat::FreeMilitaryUnitsPerPopulation => 60 * amount * population / 100,
            Stat::GoldPerUnit | Stat::GoldPerMilitaryUnit => {
                let per_gold = if view.rules().defines.counts_upkeep_in_hundredths() { 100 } else { 1 };
                -70 * amount * me.units.len() as i64 / cities / per_gold
            }
            Stat::TradeRoutes => amount * route,
            Stat::TradeRouteProfit => amount * i64::from(city.trade_profit) * 2 / 3,
            Stat::ForeignTradeRouteProfit => amount * i64::from(city.trade_profit) / 4,
            Stat::NoForeignTrade => self.when(!me.open_borders.is_empty(), -40 * i64::from(city.trade_routes)),
            Stat::GreatPeopleRate => great_people,
            Stat::FreeSpecialists => amount * 450,
            Stat::AllowsStateReligion => self.when(!city.religions.is_empty(), 60),
            Stat::MilitaryProduction => self.military_percent(amount),
            Stat::SpaceProduction => {
                self.when(self.goal == Goal::Space, self.yield_percent(Yield::Production, amount) / 2)
            }
            Stat::BuildingProduction => self.yield_percent(Yield::Production, amount) / 2,
            Stat::UnitProduction => self.military_percent(amount),
            Stat::Experience => self.military_percent(12 * amount),
            Stat::Drafts => self.when(self.at_war, 20 * amount),
            Stat::BuildingDefense | Stat::ExtraDefense => amount * if self.at_war { 4 } else { 2 },
            Stat::WorkerSpeed | Stat::ImprovementGrowth => amount * population / 12,
            Stat::GoldenAgeLength
            | Stat::GreatGeneralRate
            | Stat::DomesticGreatGeneralRate
            | Stat::EnemyWarWeariness => amount / 3,
            Stat::KeepsBarbariansOut | Stat::TechShare => 50,
            _ => 0,
        }
    }

    fn yield_stat(&self, stat: YieldStat, kind: Yield, amount: i64) -> i64 {
        let each = amount * i64::from(YIELD_WORTH[kind]);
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
        let base = i64::from(output.yields[Yield::Commerce] + 2) * i64::from(self.sliders[kind]) / 100
            + i64::from(output.base[kind]);
        match stat {
            YieldStat::Flat => each,
            YieldStat::Modifier => each * base / 100,
            YieldStat::PerSpecialist => each * self.specialists(),
            YieldStat::PerStateReligionBuilding => self.when(self.view.me().state_religion().is_some(), each),
            YieldStat::SliderHappiness => self.faces(amount * i64::from(self.sliders[kind]) / 100) + 4 * amount,
            _ => 0,
        }
    }

    fn keyed(&self, keyed: Keyed, amount: i64) -> i64 {
        let view = self.view;
        let city = self.city;
        let improved = |improvement| self.worked(|tile| view.surface(tile).improvement == Some(improvement));
        match keyed {
            Keyed::SuppliesBonus(bonus) => {
                60 * i64::from(view.rules().bonuses[bonus].happiness.max(1)) * view.me().cities.len() as i64
            }
            Keyed::FreeBuilding(class) => self.when(!city.has(class), 120),
            Keyed::SpecialistSlots(_) => amount * 4 * i64::from(city.population),
            Keyed::UnlimitedSpecialist(_) => 8 * i64::from(city.population),
            Keyed::FreeSpecialist(specialist) => amount * self.specialist(specialist),
            Keyed::SpecialistYield(specialist, kind) => {
                amount * i64::from(YIELD_WORTH[kind] * city.specialists[specialist])
            }
            Keyed::ImprovementYield(improvement, kind) => amount * i64::from(YIELD_WORTH[kind]) * improved(improvement),
            Keyed::GreatPeoplePoints(_) => amount * GREAT_PERSON_POINT,
            Keyed::FreePromotion(_) => self.military_percent(15),
            Keyed::CombatClassExperience(_) => self.military_percent(3 * amount),
            Keyed::DomainExperience(domain) => {
                self.military_percent(amount * if domain == Domain::Land { 12 } else { 1 })
            }
            Keyed::DomainProduction(domain) => {
                self.military_percent(if domain == Domain::Land { amount } else { amount / 8 })
            }
            Keyed::AllowsHurry(hurry) => {
                if view.rules().hurries[hurry].hammers_per_citizen > 0 {
                    120
                } else {
                    40
                }
            }
            Keyed::OpensCivics(_) => 100,
            Keyed::Shrine(religion) => {
                self.commerce(view.rules().religions[religion].shrine_commerce)
                    * i64::from(view.cities_with_religion(religion) + 6)
            }
            _ => 0,
        }
    }
}
