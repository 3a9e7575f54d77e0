//! The food box, the limits on a city's size, and the people that its units take.

use crate::prelude::*;

impl City {
    pub(crate) fn can_grow(&self, game: &Game, civ3: &Civ3) -> bool {
        match (civ3.size_class(self.population), civ3.size_class(self.population + 1)) {
            (now, next) if now == next => true,
            (_, SizeClass::Metropolis) => self.effects().has(Stat::AllowsMetropolis),
            _ => self.effects().has(Stat::AllowsCity) || game.map.land[self.tile].fresh_water,
        }
    }
}

impl Game<'_> {
    /// Food beyond a full box is lost.
    pub(in crate::city) fn fill_food_box(&mut self, id: CityId, civ3: &Civ3) {
        let city = &self.cities[id];
        let full = self.formulas(city.owner).growth_threshold(city.population);
        let can_grow = city.can_grow(self, civ3);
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
        matches!((self.rules.civ3.as_deref(), order), (Some(civ3), Order::Unit(kind)) if civ3.units[kind].population_cost >= city.population)
    }

    /// A barracks makes a veteran.
    pub(in crate::city) fn muster(&mut self, id: CityId, unit: UnitId, civ3: &Civ3) {
        let kind = self.units[unit].kind;
        let is_drilled = self.cities[id].effects().amount(Keyed::DomainExperience(self.rules.units[kind].domain)) > 0;
        self.units[unit].level += i32::from(is_drilled);
        self.add_people(id, -civ3.units[kind].population_cost);
    }
}
