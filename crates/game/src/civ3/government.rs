//! Governments: what they cost in unit support, and the anarchy between two.

use crate::prelude::*;
use regent_rules::formula::{ANARCHY_ROLL, CorruptionFactors};

/// How an empire would fare under a government, as its cities and units now stand.
#[derive(Clone, Copy, Debug, Default)]
pub struct GovernmentForecast {
    /// After corruption.
    pub yields: Yields,
    pub support: i32,
    /// The faces that its cities would be short of.
    pub unrest: i32,
}

impl Game<'_> {
    pub(crate) fn government(&self, id: PlayerId) -> CivicId {
        let player = &self.players[id];
        let chosen = player.civics[CivicCategoryId::default()];
        self.rules.standard.anarchy.filter(|_| player.anarchy_turns > 0).or(chosen).unwrap_or_default()
    }

    pub(crate) fn empire_factors(&self, id: PlayerId, government: CivicId) -> CorruptionFactors {
        let player = &self.players[id];
        CorruptionFactors {
            government,
            cities: player.cities.len() as i32,
            second_palaces: (player.empire.government_centers.len() as i32 - 1).max(0),
            commercial: player.effects().has(Stat::MoreOptimalCities),
        }
    }

    pub(crate) fn unit_support(&self, id: PlayerId, formulas: Formulas, government: CivicId) -> i32 {
        let mut sizes = [0; 3];
        self.cities_of(id).for_each(|city| sizes[self.rules.defines.city_sizes.class(city.population) as usize] += 1);
        let units = self.units_of(id).filter(|unit| self.rules.units[unit.kind].military_support).count();
        formulas.unit_support(government, units as i32, sizes)
    }

    pub(crate) fn prospects(&self, id: PlayerId, government: CivicId) -> Option<GovernmentForecast> {
        let formulas = (self.rules.systems.government == GovernmentSystem::Governments).then(|| self.formulas(id))?;
        let mut prospects = GovernmentForecast {
            support: self.unit_support(id, formulas, government),
            ..GovernmentForecast::default()
        };
        for (yields, mood) in self.cities_of(id).map(|city| self.city_under(city, formulas, government)) {
            prospects.yields += yields;
            prospects.unrest += (-mood.room).max(0);
        }
        Some(prospects)
    }

    /// The turns that a revolution would lose. A player who only asks is told those of the middle roll.
    pub(crate) fn anarchy_lost(&self, id: PlayerId, formulas: Formulas, is_rolled: bool) -> i32 {
        let roll = if is_rolled { self.dice(Draw::Anarchy, id.index()).below(ANARCHY_ROLL) } else { ANARCHY_ROLL / 2 };
        let empire_factors = self.empire_factors(id, self.government(id));
        formulas.anarchy_length(&empire_factors, self.players[id].effects().has(Stat::ShortAnarchy), roll) - 1
    }
}
