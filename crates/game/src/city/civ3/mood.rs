//! The faces that bear on a city's mood.

use crate::prelude::*;
use regent_rules::formula::Faces;

impl Game<'_> {
    pub(crate) fn faces(&self, city: &City) -> Faces {
        let owner = &self.players[city.owner];
        let effects = city.effects();
        let defines = &self.rules.defines;
        // The city's effects count luxuries among its happiness.
        let luxuries = city.bonuses.iter().map(|bonus| self.rules.bonuses[bonus].happiness).sum();
        let weary = i64::from(raised(owner.war_anger, effects[Stat::WarWeariness])) * i64::from(city.population)
            / i64::from(defines.anger_divisor);
        let whipped = (city.stores.whip_timer + defines.whip_anger_turns - 1) / defines.whip_anger_turns;
        Faces {
            workers: city.population - city.specialists.values().sum::<i32>(),
            content: effects[Stat::Happiness] - luxuries,
            unhappy: effects[Stat::Unhappiness] + whipped + weary.min(city.population.into()) as i32,
            garrison: self.garrison(city.tile, city.owner),
            bought: city.output.commerce(owner.sliders)[Yield::Luxury] / 100,
            luxuries,
            has_market: effects.has(Stat::LuxuryMarket),
        }
    }

    pub(crate) fn can_spare_entertainer(&self, city: &City, formulas: Formulas) -> bool {
        let cheer = self.rules.standard.entertainer.map_or(0, |it| self.rules.specialists[it].yields[Yield::Luxury]);
        let now = self.faces(city);
        let faces = Faces { workers: now.workers + 1, bought: now.bought - cheer, ..now };
        !formulas.mood(self.government(city.owner), &faces).is_disorder()
    }
}
