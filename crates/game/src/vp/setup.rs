//! Who starts where, and with what.

use super::Stance;
use crate::prelude::*;
use regent_rules::vp::{Gains, HandicapField};

const START_ORDER_ROLL: i32 = 10;

impl Game<'_> {
    /// `starts` has the best first.
    pub(crate) fn seat_vp_players(&mut self, starts: &[TileId]) {
        let seats = self.players.len();
        let eras = self.rules.eras.len();
        for player in self.players.values_mut() {
            player.vp.toward = Table::filled(seats, Stance::default());
            player.vp.earned = Table::filled(eras, Gains::default());
        }
        let mut order: Vec<PlayerId> = self.living.iter().collect();
        order.sort_by_cached_key(|&player| self.start_rank(player));
        for (player, &start) in order.into_iter().zip(starts) {
            let formulas = self.vp_formulas(player);
            self.players[player].gold = formulas.starting_gold();
            self.players[player].vp.culture = formulas.starting_culture();
            self.give_starting_units(player, start);
            self.give_vp_level_units(player, start);
        }
        self.seat_city_states(starts);
        self.bury_antiquities();
        let wild = self.vp_formulas(self.barbarians());
        let roll = self.dice(Draw::Camp, 0).below(2 * wild.defines.release_roll + 1) - wild.defines.release_roll.max(0);
        self.vp.release_turn = wild.handicap(HandicapField::ReleaseTurn) + roll;
    }

    /// The lowest picks first. The second roll settles ties.
    fn start_rank(&self, player: PlayerId) -> (i32, i32) {
        let formulas = self.vp_formulas(player);
        let mut dice = self.dice(Draw::StartOrder, player.index());
        let roll = if formulas.is_later() { 0 } else { dice.below(START_ORDER_ROLL) };
        (formulas.handicap(HandicapField::StartOrder) + roll, dice.below(i32::MAX))
    }

    /// Those that the level gives, on top of the starting era's.
    pub(super) fn give_vp_level_units(&mut self, player: PlayerId, start: TileId) {
        let formulas = self.vp_formulas(player);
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

    pub(crate) fn note_founding(&mut self, id: CityId, is_first: bool) {
        let city = &mut self.cities[id];
        let owner = city.owner;
        city.vp.founder = Some(owner);
        city.vp.was_first_capital = is_first;
        self.note_event(owner, if is_first { Trigger::FoundCapital } else { Trigger::FoundCity });
    }
}
