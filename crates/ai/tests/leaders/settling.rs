//! Places each player's cities, and has everyone meet.

use crate::prelude::*;

impl Play {
    /// The tile with the most land around it.
    pub fn heartland(&self) -> TileId {
        let grid = self.view(human()).grid();
        let land: Vec<TileId> = grid.tiles().filter(|&tile| !self.land(tile).is_water()).collect();
        let around = |tile| land.iter().filter(|&&near| grid.distance(tile, near) <= 7).count();
        land.iter().copied().max_by_key(|&tile| around(tile)).unwrap()
    }

    pub fn settle(&mut self, player: PlayerId, heartland: Option<TileId>) {
        let is_apart = |play: &Self, tile, distance| {
            let is_ringed = |other| other == ai() && heartland.is_some();
            let others = play.game.players().ids().filter(|&other| other != player && !is_ringed(other));
            others.flat_map(|other| play.view(other).cities()).all(|city| play.distance(city.tile, tile) >= distance)
        };
        self.found_where(player, |play, tile| match heartland {
            Some(heart) if player == ai() => play.distance(tile, heart) <= 1,
            Some(heart) => play.distance(tile, heart) == 5 && is_apart(play, tile, 7),
            None => play.is_port(tile) && is_apart(play, tile, 6),
        });
        while !self.units(player, "settler").is_empty() {
            self.found_where(player, |play, tile| match heartland {
                Some(heart) => play.distance(tile, heart) >= 4,
                None => is_apart(play, tile, 5),
            });
        }
    }

    pub fn visit_rivals(&mut self, player: PlayerId) {
        let rivals = self.game.seats().filter(|other| other.id != player);
        let cities: Vec<TileId> = rivals.flat_map(|other| self.view(other.id).cities()).map(|city| city.tile).collect();
        let envoy = self.first(player, "envoy");
        cities.into_iter().for_each(|city| _ = self.visit(envoy, city));
        self.act(envoy, UnitCommand::Disband).unwrap();
    }
}
