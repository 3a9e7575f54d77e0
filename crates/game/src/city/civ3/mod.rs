//! A city under Civ3's rules: its mood, its corruption and its food box.

mod growth;
mod mood;
mod waste;

use crate::ids::bits;
use crate::prelude::*;
use regent_rules::formula::{Civ3Formulas, Mood};

impl Game<'_> {
    /// The governor makes as few entertainers as keep order, unless the city's focus gives luxury no weight.
    pub(super) fn update_civ3_city(&mut self, id: CityId, formulas: Civ3Formulas) {
        let city = &self.cities[id];
        let entertainer = formulas.civ3.general.entertainer;
        let most = if entertainer.is_some() && city.focus.commerce[LUXURY] > 0 { city.population } else { 0 };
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
    fn entertain(&mut self, id: CityId, formulas: Civ3Formulas, count: i32) -> Mood {
        let city = &self.cities[id];
        let wants_food = (city.output.happiness > 0 || city.population == 1) && city.can_grow(self, formulas.civ3);
        self.assign_citizens(id, if count > 0 { -count } else { wants_food.into() });
        if let Some(entertainer) = formulas.civ3.general.entertainer {
            self.cities[id].specialists[entertainer] = count;
        }
        self.cities[id].output = self.civ3_output(&self.cities[id], formulas);
        let city = &self.cities[id];
        formulas.mood(self.government(city.owner, formulas.civ3), &self.faces(city))
    }

    fn civ3_output(&self, city: &City, formulas: Civ3Formulas) -> Output {
        let standing = &city.standing;
        let mut output = Output::default();
        if city.resistance > 0 {
            return output;
        }
        let gross = bits(city.worked.into()).fold(Yields::default(), |sum, index| sum + standing.tile_yields[index]);
        output.lost = self.waste(city, formulas, self.government(city.owner, formulas.civ3), gross);
        output.base = gross - output.lost;
        output.yields = Yields::from_fn(|kind| raised(output.base[kind], standing.effects[YieldStat::Modifier][kind]));
        output.flat_commerce = standing.effects[CommerceStat::Flat];
        output.commerce_percents =
            Commerces(standing.effects[CommerceStat::Modifier].0.map(|more| (100 + more).max(0)));
        // No building multiplies what specialists bring.
        city.all_specialists()
            .for_each(|(id, count)| output.converted += self.rules.specialists[id].commerce * (100 * count));
        if let Some(Order::Process(process)) = city.order() {
            output.converted += self.rules.processes[process].percents * output.yields[Yield::Production];
        }
        output.food_surplus = output.yields[Yield::Food] - city.population * self.rules.defines.food_per_population;
        output.maintenance = standing.maintenance;
        output
    }

    /// In hundredths. What a wonder gives costs nothing.
    pub(super) fn building_upkeep(&self, city: &City, civ3: &Civ3) -> i32 {
        let upkeep = city.buildings.iter().map(|built| civ3.buildings[built.building].upkeep).sum::<i32>();
        let pays = civ3.governments[self.government(city.owner, civ3)].pays_upkeep;
        upkeep.saturating_mul(100 * i32::from(pays))
    }

    /// Walls help a town alone.
    pub(super) fn civ3_defense(city: &City, civ3: &Civ3) -> i32 {
        let class = civ3.size_class(city.population);
        let effects = city.effects();
        let walls = if class == SizeClass::Town { effects[Stat::BuildingDefense] } else { 0 };
        civ3.general.size_defense[class as usize] + walls + effects[Stat::ExtraDefense]
    }

    pub(super) fn suits_civ3_building(&self, city: &City, id: BuildingId, civ3: &Civ3) -> bool {
        let is_second_plant =
            city.effects().has(Stat::SolePlant) && self.rules.buildings[id].city_effects.amount(Stat::SolePlant) > 0;
        !is_second_plant && civ3.buildings[id].government.is_none_or(|it| it == self.government(city.owner, civ3))
    }

    /// What the city would make under another government with the tiles that it works now, and the mood of its people.
    pub(crate) fn city_under(&self, city: &City, formulas: Civ3Formulas, government: CivicId) -> (Yields, Mood) {
        let worked = city.tiles(&self.map.grid).filter_map(|(tile, worked, _)| worked.then_some(tile));
        let yields =
            |tile| self.civ3_tile_yields(city.owner, tile, &self.map.surface[tile], city.effects(), government);
        let gross = worked.map(yields).fold(Yields::default(), |sum, yields| sum + yields);
        (gross - self.waste(city, formulas, government, gross), formulas.mood(government, &self.faces(city)))
    }
}
