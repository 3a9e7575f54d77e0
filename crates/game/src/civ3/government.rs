//! Governments: what they cost in unit support, and the anarchy between two.

use crate::prelude::*;
use regent_rules::formula::{ANARCHY_ROLL, Civ3Formulas, Realm};

/// How an empire would fare under a government, as its cities and units now stand.
#[derive(Clone, Copy, Debug, Default)]
pub struct Prospects {
    /// After corruption.
    pub yields: Yields,
    pub support: i32,
    /// The faces that its cities would be short of.
    pub unrest: i32,
}

impl Game<'_> {
    pub(crate) fn government(&self, id: PlayerId, civ3: &Civ3) -> CivicId {
        let player = &self.players[id];
        let chosen = player.civics[CivicCategoryId::default()];
        civ3.general.anarchy.filter(|_| player.anarchy_turns > 0).or(chosen).unwrap_or_default()
    }

    pub(crate) fn realm(&self, id: PlayerId, civ3: &Civ3, government: CivicId) -> Realm {
        let player = &self.players[id];
        Realm {
            government,
            cities: player.cities.len() as i32,
            second_palaces: (player.empire.government_centers.len() as i32 - 1).max(0),
            commercial: civ3.races[player.civ].is(RaceTrait::Commercial),
        }
    }

    pub(crate) fn unit_support(&self, id: PlayerId, formulas: Civ3Formulas, government: CivicId) -> i32 {
        let mut sizes = [0; 3];
        self.cities_of(id).for_each(|city| sizes[formulas.civ3.size_class(city.population) as usize] += 1);
        let units = self.units_of(id).filter(|unit| self.rules.units[unit.kind].military_support).count();
        formulas.unit_support(government, units as i32, sizes)
    }

    pub(crate) fn prospects(&self, id: PlayerId, government: CivicId) -> Option<Prospects> {
        let formulas = self.formulas(id).civ3()?;
        let mut prospects = Prospects { support: self.unit_support(id, formulas, government), ..Prospects::default() };
        for (yields, mood) in self.cities_of(id).map(|city| self.city_under(city, formulas, government)) {
            prospects.yields += yields;
            prospects.unrest += (-mood.room).max(0);
        }
        Some(prospects)
    }

    /// The turns that a revolution would lose. A player who only asks is told those of the middle roll.
    pub(crate) fn anarchy_lost(&self, id: PlayerId, formulas: Civ3Formulas, is_rolled: bool) -> i32 {
        let roll = if is_rolled { self.dice(Draw::Anarchy, id.index()).below(ANARCHY_ROLL) } else { ANARCHY_ROLL / 2 };
        let realm = self.realm(id, formulas.civ3, self.government(id, formulas.civ3));
        formulas.anarchy_length(&realm, self.has_trait(id, RaceTrait::Religious), roll) - 1
    }
}
