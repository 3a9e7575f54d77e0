//! Unit supply, and what going over it costs.

use crate::prelude::*;
use regent_rules::formula::SupplyFactors;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Supply {
    pub limit: i32,
    /// Its military units.
    pub used: i32,
    /// In percent.
    pub production_penalty: i32,
    pub growth_penalty: i32,
}

impl Game<'_> {
    /// In whole points, over all its wars past and present.
    pub(crate) fn war_weariness(&self, id: PlayerId) -> i32 {
        let player = &self.players[id];
        let hundredths = self.living.iter().map(|other| player.relations[other].weariness).fold(0, i32::saturating_add);
        raised(hundredths, player.effects()[Stat::WarWeariness]) / 100
    }

    pub(crate) fn count_supply(&mut self, id: PlayerId) {
        if self.rules.systems.empire_cost != EmpireCostSystem::Supply || id == self.barbarians() {
            return;
        }
        let formulas = self.formulas(id);
        let tech_percent = self.tech_percent(id);
        let mut factors =
            SupplyFactors { tech_percent, war_weariness: self.war_weariness(id), ..SupplyFactors::default() };
        for city in self.cities_of(id) {
            let people = city.population / if city.is_puppet { 2 } else { 1 };
            factors.cities += 1;
            factors.population += people;
            factors.from_buildings = factors.from_buildings.saturating_add(city.effects()[Stat::Supply]);
            let percents = people.saturating_mul(city.effects()[Stat::SupplyPerPopulation]);
            factors.building_percents = factors.building_percents.saturating_add(percents);
        }
        let limit = formulas.supply_limit(&factors);
        let used = self.units_of(id).filter(|unit| self.rules.units[unit.kind].military_support).count() as i32;
        let penalty =
            |each: i32| ((used - limit).max(0) * each).min(formulas.rules.defines.supply.most_supply_penalty).max(0);
        let production_penalty = penalty(formulas.rules.defines.supply.production_per_excess_unit);
        let supply = Supply {
            limit,
            used,
            production_penalty,
            growth_penalty: penalty(formulas.rules.defines.supply.growth_per_excess_unit),
        };
        if std::mem::replace(&mut self.players[id].supply, supply).production_penalty != production_penalty {
            self.mark_all_stale(id);
        }
    }
}
