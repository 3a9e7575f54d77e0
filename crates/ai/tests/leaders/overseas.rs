//! Arranges a game in which a colony can be set free.

use crate::prelude::*;

/// A game of two in which the player has a capital at home and two cities on another landmass.
pub fn overseas(setup: Setup, player: PlayerId) -> (Play, AreaId) {
    let setup = setup.players(2).map(MapKind::Continents).units(player, "SETTLER:3").knows(player, "POETRY");
    let mut play = setup.with("YIELD_PRODUCTION.iMinCity=1").unsettled();
    let ports = [human(), ai()].map(|player| play.found_where(player, Play::is_port));
    let port = play.city(ports[player.index()]).tile;
    let grid = play.view(human()).grid();
    let is_roomy = |land: &Land| !land.is_water() && play.view(human()).area_size(land.area) > 50;
    let mut lands = grid.tiles().map(|tile| play.land(tile)).filter(is_roomy);
    let area = lands.find(|land| land.area != play.land(port).area).expect("a second landmass").area;
    play.produce(ports[player.index()], "ferry");
    let ferry = play.wait(2).first(player, "ferry");
    let settlers = play.units(player, "settler");
    settlers.iter().for_each(|&settler| play.board(settler, ferry).unwrap());
    let beach = play.sail_to(ferry, |play, tile| play.land(tile).area == area && play.owner(tile).is_none());
    settlers.iter().for_each(|&settler| play.act(settler, UnitCommand::Move(beach)).unwrap());
    play.wait(1);
    settlers.iter().for_each(|_| _ = play.found_where(player, |_, _| true));
    (play, area)
}
