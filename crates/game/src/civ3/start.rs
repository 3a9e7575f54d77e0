//! The units that a level gives an AI with its first city.

use crate::prelude::*;

impl Game<'_> {
    pub(crate) fn give_first_city_units(&mut self, player: PlayerId, tile: TileId) {
        let [first, second] = self.rules.standard.start_units;
        let kinds =
            [self.best_recruit(player, |it| it.defense), self.best_recruit(player, |it| it.attack), first, second];
        for (kind, count) in kinds.into_iter().zip(self.rules.levels[self.settings.scale.level].ai.first_city_units) {
            self.create_units(player, kind, count, tile);
        }
    }

    /// Of the land units that it can train with no resource, the strongest by one measure and then the cheapest.
    fn best_recruit(&self, player: PlayerId, strength: fn(&CombatTraits) -> i32) -> Option<UnitTypeId> {
        let is_at_hand = |&id: &UnitTypeId| {
            self.rules.units[id].domain == Domain::Land
                && self.rules.units[id].needs.all_bonuses.is_empty()
                && strength(&self.rules.units[id].combat) > 0
        };
        let units = self.players[player].empire.units.iter().copied().filter(is_at_hand);
        units.max_by_key(|&id| (strength(&self.rules.units[id].combat), -self.rules.units[id].cost))
    }
}
