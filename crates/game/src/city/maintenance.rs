//! What a city costs to keep.

use crate::prelude::*;
use regent_rules::formula::MaintenanceFactors;

impl Game<'_> {
    pub(crate) fn maintenance(&self, city: &City, effects: &Totals) -> i32 {
        match self.rules.systems.empire_cost {
            EmpireCostSystem::Maintenance => {
                self.formulas(city.owner).city_maintenance(&self.maintenance_factors(city, effects))
            }
            EmpireCostSystem::Corruption => self.building_upkeep(city),
            EmpireCostSystem::Supply => 0,
        }
    }

    pub(crate) fn colonial_maintenance(&self, city: &City) -> i32 {
        let at_home = MaintenanceFactors { fellow_colonies: 0, ..self.maintenance_factors(city, city.effects()) };
        self.maintenance(city, city.effects()) - self.formulas(city.owner).city_maintenance(&at_home)
    }

    fn maintenance_factors(&self, city: &City, effects: &Totals) -> MaintenanceFactors {
        let owner = &self.players[city.owner];
        let grid = &self.map.grid;
        let to_government =
            owner.empire.government_centers.iter().map(|&center| grid.distance(city.tile, center)).min();
        let to_farthest = || self.cities_of(city.owner).map(|other| grid.distance(city.tile, other.tile)).max();
        let is_colony = !self.settings.has(GameOption::NoVassalStates)
            && owner.capital.is_some_and(|it| self.area_of(&self.cities[it]) != self.area_of(city));
        MaintenanceFactors {
            population: city.population,
            distance: to_government.or_else(to_farthest).unwrap_or(0),
            max_distance: grid.max_distance(),
            cities: owner.vassals.with(owner.id).iter().map(|it| self.players[it].cities.len() as i32).sum(),
            fellow_colonies: if is_colony {
                self.cities_of(city.owner).filter(|other| self.area_of(other) == self.area_of(city)).count() as i32 - 1
            } else {
                0
            },
            distance_modifier: effects[Stat::DistanceMaintenance],
            city_count_modifier: effects[Stat::CityCountMaintenance],
            city_modifier: effects[Stat::Maintenance],
        }
    }
}
