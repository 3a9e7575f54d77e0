//! Pillage.

use crate::prelude::*;

impl Game<'_> {
    pub(crate) fn check_pillage(&self, unit: &Unit) -> Check {
        let surface = &self.map.surface[unit.tile];
        require(self.rules.units[unit.kind].pillages && unit.carrier.is_none(), "the unit cannot pillage")?;
        require(
            surface.owner.is_none_or(|owner| owner == unit.owner || self.at_war(unit.owner, owner)),
            "the tile is a friend's",
        )?;
        let has_loot = surface.improvement.map_or(surface.route.is_some(), |it| !self.rules.improvements[it].permanent);
        require(has_loot && surface.city.is_none(), "there is nothing to pillage")
    }

    pub(crate) fn pillage(&mut self, id: UnitId) {
        let owner = self.units[id].owner;
        let tile = self.units[id].tile;
        self.spend_moves(id, self.rules.defines.move_points);
        let surface = self.map.surface[tile];
        let Some(improvement) = surface.improvement.map(|it| &self.rules.improvements[it]) else {
            return self.alter(tile, |surface| surface.route = None);
        };
        if surface.owner != Some(owner) {
            let mut dice = self.dice(Draw::Pillage, tile.index()).about(improvement.pillage_gold as usize);
            self.players[owner]
                .add_gold(dice.below(improvement.pillage_gold).saturating_add(dice.below(improvement.pillage_gold)));
        }
        self.alter(tile, |surface| surface.improvement = improvement.pillaged_into);
        self.note_pillage(tile);
    }
}
