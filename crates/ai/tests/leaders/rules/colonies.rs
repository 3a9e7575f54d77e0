//! Setting a landmass free.

use crate::prelude::*;

/// A game of two in which the player has a capital at home and two cities on another landmass.
pub fn overseas(setup: Setup, player: PlayerId) -> (Play, AreaId) {
    let setup = setup.players(2).map(MapKind::Continents).units(player, "SETTLER:3").knows(player, "POETRY");
    let mut play = setup.with("YIELD_PRODUCTION.iMinCity=1").unsettled();
    let ports = [human(), ai()].map(|player| play.found_where(player, Play::is_port));
    let (port, grid) = (play.city(ports[player.index()]).tile, play.view(human()).grid());
    let is_roomy = |land: &Land| !land.is_water() && play.view(human()).area_size(land.area) > 50;
    let mut lands = grid.tiles().map(|tile| play.land(tile)).filter(is_roomy);
    let area = lands.find(|land| land.area != play.land(port).area).expect("a second landmass").area;
    play.produce(ports[player.index()], "ferry");
    let (ferry, settlers) = (play.wait(2).first(player, "ferry"), play.units(player, "settler"));
    for &settler in &settlers {
        play.go(settler, |_, tile| tile == port);
        play.act(settler, UnitCommand::Board(ferry)).unwrap();
    }
    let beach = |play: &Play, sea| {
        let is_free = |&tile: &TileId| play.land(tile).area == area && play.owner(tile).is_none();
        play.view(human()).grid().neighbours(sea).find(is_free)
    };
    let sea = play.go(ferry, |play, sea| beach(play, sea).is_some());
    settlers.iter().for_each(|&settler| play.act(settler, UnitCommand::Move(beach(&play, sea).unwrap())).unwrap());
    play.wait(1);
    settlers.iter().for_each(|_| _ = play.found_where(player, |_, _| true));
    (play, area)
}

#[test]
fn a_colony_is_a_new_vassal_with_the_landmass_and_its_parents_techs() {
    let (mut play, area) = overseas(setup(), human());
    let home = play.land(play.capital(human()).tile).area;
    assert_eq!(play.send(human(), Command::FreeColony(home)), Err(Refusal("the capital's landmass cannot be freed")));
    play.send(human(), Command::FreeColony(area)).unwrap();
    let colony = play.wait(1).game.seats().last().unwrap().id;
    assert_eq!([human(), colony].map(|player| play.player(player).cities.len()), [1, 2]);
    assert_eq!(play.master_of(colony), Some(human()));
    assert!(play.knows(colony, "poetry") && play.view(colony).units().count() > 0);
}

#[test]
fn no_vassal_states_bars_colonies() {
    let (mut play, area) = overseas(setup().option(GameOption::NoVassalStates), human());
    assert_eq!(play.send(human(), Command::FreeColony(area)), Err(Refusal("the game has no colonies")));
}

#[test]
fn an_ai_frees_a_landmass_that_costs_more_than_it_makes() {
    let players = |percent: i32| {
        let costs = format!(
            "level.iColonyMaintenancePercent={percent} level.iDistanceMaintenancePercent=100 \
             define.INITIAL_CITY_POPULATION=10"
        );
        overseas(setup().with(&costs), ai()).0.let_ai_play(3).game.seats().count()
    };
    assert_eq!([players(0), players(1000)], [2, 3]);
}
