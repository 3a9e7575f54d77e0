//! What a city's culture and walls give its defenders.

use crate::prelude::*;

impl Game<'_> {
    /// The city's percent on its defenders, after bombardment.
    pub(crate) fn city_defense(&self, city: &City, ignores_walls: bool) -> i32 {
        if city.resistance > 0 {
            return 0;
        }
        let most = self.rules.defines.max_defense_damage;
        (i64::from(self.whole_defense(city, ignores_walls)) * i64::from(most - city.defense_damage) / i64::from(most))
            as i32
    }

    pub(crate) fn whole_defense(&self, city: &City, ignores_walls: bool) -> i32 {
        if self.rules.systems.combat == CombatSystem::HitPoints {
            return self.defense_by_size(city);
        }
        let effects = &city.derived.effects;
        let culture =
            self.rules.culture_levels.get(CultureLevelId::new(city.reach as usize)).map_or(0, |level| level.defense);
        culture.max(if ignores_walls { 0 } else { effects[Stat::BuildingDefense] }) + effects[Stat::ExtraDefense]
    }
}
