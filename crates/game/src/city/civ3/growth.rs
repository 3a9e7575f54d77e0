//! The food box, the limits on a city's size, and the people that its units take.

use crate::prelude::*;

impl Game<'_> {
    /// Whether its size lets the city take another citizen.
    pub(crate) fn can_grow(&self, city: &City) -> bool {
        let sizes = &self.rules.defines.city_sizes;
        match (sizes.class(city.population), sizes.class(city.population + 1)) {
            (now, next) if now == next || self.rules.systems.growth != GrowthSystem::FoodBox => true,
            (_, SizeClass::Metropolis) => city.effects().has(Stat::AllowsMetropolis),
            _ => city.effects().has(Stat::AllowsCity) || self.map.land[city.tile].fresh_water,
        }
    }

    /// Food beyond a full box is lost.
    pub(crate) fn fill_food_box(&mut self, id: CityId) {
        let city = &self.cities[id];
        let full = self.formulas(city.owner).growth_threshold(city.population);
        let can_grow = self.can_grow(city);
        let (food, change) = match city.stores.food.saturating_add(city.output.food_surplus) {
            ..0 => (0, -1),
            food if food >= full && can_grow => (percent(full, city.effects()[Stat::FoodKept].min(50)), 1),
            food => (food.min(full), 0),
        };
        self.cities[id].stores.food = food;
        self.add_people(id, change);
    }

    fn add_people(&mut self, id: CityId, change: i32) {
        if change != 0 {
            self.set_population(id, self.cities[id].population + change);
            self.update_city(id);
        }
    }

    /// A unit that would take a city's last citizen waits for it to grow.
    pub(crate) fn lacks_people(&self, city: &City, order: Order) -> bool {
        matches!(order, Order::Unit(kind) if self.rules.units[kind].population_cost >= city.population)
    }

    /// A new unit takes its people from the city. Where fights go by hit points, a barracks makes it a veteran.
    pub(crate) fn levy(&mut self, id: CityId, unit: UnitId) {
        let kind = self.units[unit].kind;
        let is_drilled = self.cities[id].effects().amount(Keyed::DomainExperience(self.rules.units[kind].domain)) > 0;
        self.units[unit].level += i32::from(is_drilled && self.rules.systems.combat == CombatSystem::HitPoints);
        self.add_people(id, -self.rules.units[kind].population_cost);
    }
}
