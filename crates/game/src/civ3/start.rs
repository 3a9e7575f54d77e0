//! The units that a level gives an AI with its first city.

use crate::prelude::*;

impl Game<'_> {
    pub(crate) fn give_level_units(&mut self, player: PlayerId, tile: TileId, civ3: &Civ3) {
        let level = &civ3.levels[self.settings.scale.level];
        let [first, second] = civ3.general.start_units;
        let gifts = [
            (self.best_recruit(player, civ3, |unit| unit.defense), level.ai_defenders),
            (self.best_recruit(player, civ3, |unit| unit.attack), level.ai_attackers),
            (first, level.ai_start_units[0]),
            (second, level.ai_start_units[1]),
        ];
        gifts.into_iter().for_each(|(kind, count)| self.create_units(player, kind, count, tile));
    }

    /// Of the land units that it can train with no resource, the strongest by one measure and then the cheapest.
    fn best_recruit(&self, player: PlayerId, civ3: &Civ3, strength: fn(&Prototype) -> i32) -> Option<UnitTypeId> {
        let is_at_hand = |&id: &UnitTypeId| {
            self.rules.units[id].domain == Domain::Land
                && civ3.units[id].resources.is_empty()
                && strength(&civ3.units[id]) > 0
        };
        let units = self.players[player].empire.units.iter().copied().filter(is_at_hand);
        units.max_by_key(|&id| (strength(&civ3.units[id]), -self.rules.units[id].cost))
    }
}
