//! The parts of the figures that a person is shown.

use super::milestones::{Milestone, milestones};
use crate::systems::city::placement;
use crate::systems::combat::odds::{self, Modifier};
use crate::systems::mood::terms::{self, Terms};
use crate::systems::{empire_cost, influence, victory};
use crate::view::fog::View;
use regent_rules::formula::Need;
use regent_rules::{EmpireCostSystem, Gain, MoodSystem, SpecialistId, VictoryId};
use regent_world::{City, PlayerId, TileId, Unit};

impl View<'_, '_> {
    pub fn mood_terms(self, city: &City) -> Terms {
        terms::mood(self.world, city)
    }

    pub fn health_terms(self, city: &City) -> Terms {
        terms::health(self.world, city)
    }

    /// Each need with what the city makes of it for a citizen, and the world's median, both in hundredths.
    pub fn needs(self, city: &City) -> Vec<(Need, i32, i32)> {
        let all = Need::ALL.into_iter().filter(|_| self.rules().systems.mood == MoodSystem::Needs);
        all.map(|need| (need, city.need_yields[need as usize], self.world.need_medians[need as usize])).collect()
    }

    /// How many of the city's citizens can be that specialist.
    pub fn specialist_room(self, city: &City, specialist: SpecialistId) -> i32 {
        placement::room(self.rules(), city, specialist)
    }

    /// They add up to the expenses.
    pub fn expense_terms(self) -> Terms {
        let accounts = empire_cost::costs(self.world, self.me.id);
        let cities = self.cities().map(|city| city.output.maintenance).fold(0, i32::saturating_add) / 100;
        let civics = self.me.civics.values().flatten().map(|&civic| self.civic_upkeep(civic)).sum();
        let units = ("unit upkeep", accounts.unit_upkeep);
        let (mut known, rest) = match self.rules().systems.empire_cost {
            _ if accounts.expenses == 0 => return Vec::new(),
            EmpireCostSystem::Supply => (vec![units], "buildings and roads"),
            EmpireCostSystem::Corruption => (vec![("buildings", cities), units, ("government", civics)], "inflation"),
            EmpireCostSystem::Maintenance => {
                let supply = ("units abroad", self.unit_upkeep() - accounts.unit_upkeep);
                (vec![("city maintenance", cities), ("civics", civics), units, supply], "inflation")
            }
        };
        known.push((rest, accounts.expenses - known.iter().map(|term| term.1).sum::<i32>()));
        terms::without_zeros(known)
    }

    /// Each percentage on the strength of the unit that would meet the attack, but for its general promotions.
    pub fn modifiers(self, attacker: &Unit, tile: TileId) -> Vec<(Modifier, i32)> {
        let mut modifiers = Vec::new();
        if let Some(defender) = odds::best_defender(self.world, attacker, tile).filter(|_| self.sees(tile)) {
            odds::list_modifiers(self.world, defender, attacker, &mut |modifier, amount| {
                modifiers.extend((amount != 0).then_some((modifier, amount)));
            });
        }
        modifiers
    }

    /// For each victory that is on.
    pub fn victory_progress(self) -> Vec<(VictoryId, Vec<Milestone>)> {
        let progress = |id| {
            let kind = victory::kind_of_victory(self.rules(), self.settings(), id)?;
            Some((id, milestones(self.world, self.me.id, id, kind)))
        };
        self.rules().victories.ids().filter_map(progress).collect()
    }

    /// What the city-state gives a friend each turn. Its ally gets twice as much.
    pub fn city_state_gift(self, city_state: PlayerId) -> (Gain, i64) {
        influence::gift_of(self.world, self.me.id, city_state)
    }
}
