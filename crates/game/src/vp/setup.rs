//! Who starts where, and with what.

use crate::prelude::*;

const START_ORDER_ROLL: i32 = 10;

impl Game<'_> {
    pub(crate) fn picking_order_by_role(&self) -> Vec<PlayerId> {
        let mut order: Vec<PlayerId> = self.living.iter().collect();
        order.sort_by_cached_key(|&player| self.start_rank(player));
        order
    }

    pub(crate) fn roll_release_turn(&mut self) {
        let wild = self.formulas(self.barbarians());
        let roll = self.dice(Draw::Camp, 0).below(2 * wild.rules.defines.camps.release_roll + 1)
            - wild.rules.defines.camps.release_roll.max(0);
        self.release_turn = wild.handicap(HandicapField::ReleaseTurn) + roll;
    }

    /// The lowest picks first. The second roll settles ties.
    fn start_rank(&self, player: PlayerId) -> (i32, i32) {
        let formulas = self.formulas(player);
        let mut dice = self.dice(Draw::StartOrder, player.index());
        let roll = if formulas.has_later_model() { 0 } else { dice.below(START_ORDER_ROLL) };
        (formulas.handicap(HandicapField::StartOrder) + roll, dice.below(i32::MAX))
    }

    /// Those that the level gives, on top of the starting era's.
    pub(crate) fn give_role_units(&mut self, player: PlayerId, start: TileId) {
        let formulas = self.formulas(player);
        let civ = &self.rules.civs[self.players[player].civ];
        let settlers = civ
            .free_units
            .iter()
            .map(|&(class, count)| (civ.units[class], count * formulas.handicap(HandicapField::Settlers)));
        let jobs = [
            (Purpose::DefendCities, HandicapField::Defenders),
            (Purpose::Work, HandicapField::Workers),
            (Purpose::Explore, HandicapField::Explorers),
        ];
        let others = jobs.map(|(job, handicap)| (self.best_starting_unit(player, job), formulas.handicap(handicap)));
        settlers.chain(others).for_each(|(kind, count)| self.create_units(player, kind, count, start));
    }
}
