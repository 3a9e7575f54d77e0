//! Setting a landmass free.

use crate::prelude::*;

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
