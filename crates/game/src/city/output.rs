//! What a city makes in a turn.

use crate::ids::bits;
use crate::prelude::*;

/// Yields and their modifiers are each bounded at load, and their product is multiplied again.
const MOST_YIELD: i32 = 100_000;

pub(crate) fn bounded(amount: i32) -> i32 {
    amount.clamp(-MOST_YIELD, MOST_YIELD)
}

/// A city's figures as of its last update: during its owner's turn, or after a command that bears on them.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Output {
    /// Before modifiers. Its gold, research and the like do not pass through the sliders.
    pub base: Yields,
    /// Food, production and commerce, after modifiers.
    pub yields: Yields,
    /// Happy faces less unhappy ones, and likewise for health.
    pub happiness: i32,
    pub health: i32,
    pub food_surplus: i32,
    /// The surplus that goes into an order built with food.
    pub food_hammers: i32,
    /// What each point of a yield counts for.
    pub(crate) percents: Yields,
    /// From a process, in hundredths.
    pub(crate) converted: Yields,
    pub great_people_points: i32,
    /// In hundredths.
    pub maintenance: i32,
    /// What corruption has taken from `base`, and whether the city riots.
    pub lost: Yields,
    pub disorder: bool,
}

impl Output {
    /// In hundredths.
    pub fn commerce(&self, sliders: Yields) -> Yields {
        Yields::from_fn(Yield::OF_COMMERCE, |kind| {
            let hundredths = self.yields[Yield::Commerce] * sliders[kind] + 100 * self.base[kind];
            let commerce = percent(hundredths, self.percents[kind]).saturating_add(self.converted[kind]);
            commerce.clamp(-100 * MOST_YIELD, 100 * MOST_YIELD)
        })
    }
}

impl City {
    /// Every specialist in the city, with how many there are of each.
    pub(crate) fn all_specialists(&self) -> impl Iterator<Item = (SpecialistId, i32)> {
        self.specialists
            .iter()
            .map(|(id, count)| (id, count + self.derived.resident[id]))
            .filter(|&(_, count)| count > 0)
    }
}

impl Game<'_> {
    pub(crate) fn update_city(&mut self, id: CityId) {
        self.refresh_derived(id);
        if self.rules.systems.mood == MoodSystem::Disorder {
            return self.update_under_disorder(id, self.formulas(self.cities[id].owner));
        }
        let happiness = self.happiness(&self.cities[id]);
        self.assign_citizens(id, happiness);
        self.cities[id].output = self.output(&self.cities[id], happiness);
    }

    pub(crate) fn update_city_if_stale(&mut self, id: CityId) {
        if self.cities[id].stale {
            self.update_city(id);
        }
    }

    fn output(&self, city: &City, happiness: i32) -> Output {
        let rules = self.rules;
        let derived = &city.derived;
        let effects = &city.derived.effects;
        let mut output = Output { happiness, health: city.health(city.population), ..Output::default() };
        if self.in_disorder(city) {
            return output;
        }
        output.base = effects[YieldStat::Flat]
            + Yields::from_fn(Yield::OF_TILES, |kind| percent(city.trade_profit, effects[YieldStat::FromTrade][kind]));
        bits(city.worked.into()).for_each(|index| output.base += derived.tile_yields[index]);
        output.great_people_points = derived.great_people.iter().map(|(_, points)| points).sum();
        for (id, count) in city.all_specialists() {
            output.base += derived.specialist_yields[id] * count;
            output.great_people_points += rules.specialists[id].great_people_points * count;
        }
        for &religion in &derived.shrines {
            output.base += rules.religions[religion].shrine_commerce * self.cities_with_religion(religion);
        }
        output.base = output.base.map(bounded);
        output.lost = self.lost_yields(city, output.base);
        output.base = output.base - output.lost;
        output.yields = Yields::from_fn(Yield::OF_TILES, |kind| {
            bounded(raised(output.base[kind], effects[YieldStat::Modifier][kind]))
        });
        output.percents = effects[YieldStat::Modifier].map(|modifier| (100 + modifier).max(0));
        if let Some(Order::Process(process)) = city.order() {
            output.converted = rules.processes[process].percents * output.yields[Yield::Production];
        }
        if output.base[Yield::Espionage] != 0 && self.settings.turns_espionage_to_culture(rules) {
            let hundredths = 100 * std::mem::take(&mut output.base[Yield::Espionage]);
            let culture = percent(hundredths, output.percents[Yield::Espionage]);
            output.converted[Yield::Culture] = output.converted[Yield::Culture].saturating_add(culture);
        }
        let surplus = |eaters: i32| {
            output.yields[Yield::Food] - eaters * rules.defines.food_per_population + city.health(eaters).min(0)
        };
        output.food_surplus = surplus(city.population);
        output.food_hammers = surplus((city.population + happiness.min(0)).max(0)).max(0);
        output.maintenance = if city.stores.celebrating { 0 } else { derived.maintenance };
        output
    }
}
