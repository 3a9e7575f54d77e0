//! Food, growth and the tiles that grow as they are worked.

use crate::ids::bits;
use crate::prelude::*;

impl City {
    pub(crate) fn add_food(&mut self, food: i32) {
        self.stores.food = self.stores.food.saturating_add(food);
    }
}

impl Game<'_> {
    pub(crate) fn fill_granary(&mut self, id: CityId) {
        let city = &self.cities[id];
        let formulas = self.formulas(city.owner);
        let population = city.population;
        let surplus = city.output.food_surplus.min(if self.builds_with_food(city) { 0 } else { i32::MAX });
        let cap = formulas.granary_cap(population, city.derived.effects[Stat::FoodKept]);
        let threshold = formulas.growth_threshold(population);
        let stores = &mut self.cities[id].stores;
        stores.food = stores.food.saturating_add(surplus);
        stores.food_kept = stores.food_kept.saturating_add(surplus).clamp(0, cap);
        let change = if stores.food >= threshold {
            stores.food -= threshold - stores.food_kept;
            1
        } else if stores.food < 0 {
            stores.food = 0;
            -1
        } else {
            return;
        };
        self.set_population(id, population + change);
        self.update_city(id);
    }

    /// A city never loses its last citizen.
    pub(crate) fn set_population(&mut self, id: CityId, population: i32) {
        let city = &mut self.cities[id];
        let population = population.max(1);
        let owner = &mut self.players[city.owner];
        let old_power = city.people_power();
        owner.population += population - city.population;
        city.population = population;
        owner.city_power += city.people_power() - old_power;
        city.highest_population = city.highest_population.max(population);
        city.stale = true;
    }

    pub(crate) fn tend_worked_tiles(&mut self, id: CityId) {
        let city = &self.cities[id];
        let owner = city.owner;
        let near = self.map.grid.near(city.tile);
        let worked = if self.in_disorder(city) { 0 } else { city.worked };
        let rate = raised(100, city.derived.effects[Stat::ImprovementGrowth]);
        for tile in bits(worked.into()).filter_map(|index| near[index]) {
            let Some(improvement) = self.map.surface[tile].improvement.map(|id| &self.rules.improvements[id]) else {
                continue;
            };
            if let Some(next) = improvement.grows_into {
                self.map.tiles[tile].growth = self.map.tiles[tile].growth.saturating_add(rate);
                if self.map.tiles[tile].growth / 100
                    >= self.formulas(owner).improvement_growth_turns(improvement.growth_turns)
                {
                    self.alter(tile, |surface| surface.improvement = Some(next));
                }
            } else if self.map.tiles[tile].bonus.is_none() {
                self.prospect(id, tile, improvement);
            }
        }
    }

    /// A worked mine now and then strikes a resource.
    fn prospect(&mut self, city: CityId, tile: TileId, improvement: &Improvement) {
        let mut findable = improvement.bonuses.iter().filter(|(_, worked)| worked.discover_rand > 0).peekable();
        if findable.peek().is_none() {
            return;
        }
        let mut dice = self.dice(Draw::Discovery, tile.index());
        let techs = &self.players[self.cities[city].owner].techs;
        let found = findable.find(|(bonus, worked)| {
            dice.one_in(worked.discover_rand) && techs.allows(self.rules.bonuses[*bonus].reveal_tech)
        });
        if let Some(&(bonus, _)) = found {
            self.map.add_bonus(tile, bonus);
            self.mark_stale(self.map.tiles[tile].assigned);
        }
    }
}
