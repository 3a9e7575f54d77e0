//! Wearing down a city's defences.

use crate::prelude::*;

impl Game<'_> {
    /// The enemy city beside the unit whose defences it could wear down.
    pub(crate) fn bombard_target(&self, unit: &Unit) -> Option<CityId> {
        if !unit.abilities.has(Ability::Bombard) || unit.attacked || unit.carrier.is_some() {
            return None;
        }
        let beside = self.map.grid.neighbours(unit.tile).filter_map(|tile| self.city_at(tile));
        beside
            .filter(|city| self.at_war(unit.owner, city.owner))
            .find(|city| self.city_defense(city, false) > 0)
            .map(|city| city.id)
    }

    pub(crate) fn bombard(&mut self, id: UnitId) {
        let unit = &self.units[id];
        let most = self.rules.defines.max_defense_damage;
        let Some(city) = self.bombard_target(unit).map(|city| &self.cities[city]) else { return };
        let resisted =
            if self.rules.units[unit.kind].combat.ignores_walls { 0 } else { city.effects()[Stat::BombardDefense] };
        let points = i64::from(raised(unit.abilities.get(Ability::Bombard), -resisted).max(0));
        let damage =
            (points * i64::from(most) / i64::from(self.whole_defense(city, false).max(1))).min(most.into()) as i32;
        let target = city.id;
        let city = &mut self.cities[target];
        city.defense_damage = (city.defense_damage + damage).min(most);
        city.bombarded = true;
        self.units[id].attacked = true;
        self.spend_moves(id, self.rules.defines.move_points);
    }
}
