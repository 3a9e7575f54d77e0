//! Takes units over the sea.

use super::*;

impl Play {
    /// Whether the tile lies on the open sea.
    pub fn is_port(&self, tile: TileId) -> bool {
        self.land(tile).shore.is_some_and(|sea| self.view(human()).area_size(sea) > 200)
    }

    /// Founds a port on the open sea, and builds a ferry there.
    pub fn launch_ferry(&mut self, player: PlayerId) -> UnitId {
        let port = self.found_where(player, Self::is_port);
        self.produce(port, "ferry");
        self.pass(1);
        self.first(player, "ferry")
    }

    /// Brings a unit to a ship in port, and aboard.
    pub fn board(&mut self, unit: UnitId, ship: UnitId) -> Result<(), Refusal> {
        self.go(unit, |play, tile| tile == play.unit(ship).tile);
        self.act(unit, UnitCommand::Board(ship))
    }

    /// Sails to the open sea beside a tile that suits, and returns that tile.
    pub fn sail_to(&mut self, ship: UnitId, suits: impl Fn(&Self, TileId) -> bool) -> TileId {
        let beach = |play: &Self, sea: TileId| {
            let mut beside = play.view(human()).grid().neighbours(sea);
            beside.find(|&tile| play.land(sea).is_water() && !play.land(tile).is_water() && suits(play, tile))
        };
        let sea = self.go(ship, |play, sea| beach(play, sea).is_some());
        beach(self, sea).unwrap()
    }
}
