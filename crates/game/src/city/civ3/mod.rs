//! A city under Civ3's rules: its mood, its corruption and its food box.

mod growth;
mod mood;
mod waste;

use crate::ids::bits;
use crate::prelude::*;
use regent_rules::formula::Mood;

impl Game<'_> {
    /// The governor makes as few entertainers as keep order, unless the city's focus gives luxury no weight.
    pub(crate) fn update_under_disorder(&mut self, id: CityId, formulas: Formulas) {
        let city = &self.cities[id];
        let entertainer = self.rules.standard.entertainer;
        let most = if entertainer.is_some() && city.focus.yields[Yield::Luxury] > 0 { city.population } else { 0 };
        let mut count = entertainer.map_or(0, |it| city.specialists[it]).min(most);
        let mut mood = self.entertain(id, formulas, count);
        while count > 0 && self.can_spare_entertainer(&self.cities[id], formulas) {
            count -= 1;
            mood = self.entertain(id, formulas, count);
        }
        while mood.is_disorder() && count < most {
            count += 1;
            mood = self.entertain(id, formulas, count);
        }
        let output = &mut self.cities[id].output;
        output.happiness = if count > 0 { -count } else { mood.room };
        if mood.is_disorder() {
            let happiness = output.happiness.min(-1);
            let maintenance = output.maintenance;
            let food_surplus = output.food_surplus.min(0);
            *output = Output { happiness, maintenance, food_surplus, disorder: true, ..Output::default() };
        }
    }

    /// Assigns the citizens, with this many as entertainers, and works out what the city makes.
    fn entertain(&mut self, id: CityId, formulas: Formulas, count: i32) -> Mood {
        let city = &self.cities[id];
        let wants_food = (city.output.happiness > 0 || city.population == 1) && self.can_grow(city);
        self.assign_citizens(id, if count > 0 { -count } else { wants_food.into() });
        if let Some(entertainer) = self.rules.standard.entertainer {
            self.cities[id].specialists[entertainer] = count;
        }
        self.cities[id].output = self.orderly_output(&self.cities[id]);
        let city = &self.cities[id];
        formulas.mood(self.government(city.owner), &self.faces(city))
    }

    fn orderly_output(&self, city: &City) -> Output {
        let derived = &city.derived;
        let mut output = Output::default();
        if city.resistance > 0 {
            return output;
        }
        let gross = bits(city.worked.into()).fold(Yields::default(), |sum, index| sum + derived.tile_yields[index]);
        output.lost = self.lost_yields(city, gross);
        output.base = gross - output.lost;
        output.yields = Yields::from_fn(Yield::OF_TILES, |kind| {
            raised(output.base[kind], derived.effects[YieldStat::Modifier][kind])
        });
        output.base += derived.effects[YieldStat::Flat];
        output.percents = derived.effects[YieldStat::Modifier].map(|more| (100 + more).max(0));
        // No building multiplies what specialists bring.
        city.all_specialists()
            .for_each(|(id, count)| output.converted += self.rules.specialists[id].yields * (100 * count));
        if let Some(Order::Process(process)) = city.order() {
            output.converted += self.rules.processes[process].percents * output.yields[Yield::Production];
        }
        output.food_surplus = output.yields[Yield::Food] - city.population * self.rules.defines.food_per_population;
        output.maintenance = derived.maintenance;
        output
    }

    /// In hundredths. What a wonder gives costs nothing.
    pub(crate) fn building_upkeep(&self, city: &City) -> i32 {
        let upkeep = city.buildings.iter().map(|built| self.rules.buildings[built.building].upkeep).sum::<i32>();
        let pays = self.rules.civics[self.government(city.owner)].government.pays_upkeep;
        upkeep.saturating_mul(100 * i32::from(pays))
    }

    /// Walls help a town alone.
    pub(crate) fn defense_by_size(&self, city: &City) -> i32 {
        let class = self.rules.defines.city_sizes.class(city.population);
        let effects = city.effects();
        let walls = if class == SizeClass::Town { effects[Stat::BuildingDefense] } else { 0 };
        self.rules.defines.city_sizes.defense[class as usize] + walls + effects[Stat::ExtraDefense]
    }

    pub(crate) fn suits_government(&self, city: &City, id: BuildingId) -> bool {
        let is_second_plant = city.effects().has(Stat::SolePlant)
            && self.rules.buildings[id].effects.amount(Scope::City, Stat::SolePlant) > 0;
        !is_second_plant && self.rules.buildings[id].needs.government.is_none_or(|it| it == self.government(city.owner))
    }

    /// What the city would make under another government with the tiles that it works now, and the mood of its people.
    pub(crate) fn city_under(&self, city: &City, formulas: Formulas, government: CivicId) -> (Yields, Mood) {
        let worked = city.tiles(&self.map.grid).filter_map(|(tile, worked, _)| worked.then_some(tile));
        let yields =
            |tile| self.tile_yields_under(city.owner, tile, &self.map.surface[tile], city.effects(), government);
        let gross = worked.map(yields).fold(Yields::default(), |sum, yields| sum + yields);
        (gross - self.waste(city, formulas, government, gross), formulas.mood(government, &self.faces(city)))
    }

    /// What corruption takes of a city's yields.
    #[inline]
    pub(crate) fn lost_yields(&self, city: &City, gross: Yields) -> Yields {
        match self.rules.systems.empire_cost {
            EmpireCostSystem::Corruption => {
                self.waste(city, self.formulas(city.owner), self.government(city.owner), gross)
            }
            EmpireCostSystem::Maintenance | EmpireCostSystem::Supply => Yields::default(),
        }
    }
}
