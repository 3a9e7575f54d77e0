//! An empty treasury.

use crate::play::*;

/// Each unit costs a gold a turn.
fn paying_for(units: &str, more: &str) -> Play {
    Play::with_capital(&format!("level.iUnitCostPercent=100 define.INITIAL_BASE_FREE_UNITS=0 {} {more}", army(units))).0
}

#[test]
fn the_gold_slider_rises_in_tens_only_when_the_treasury_would_run_out() {
    let mut play = paying_for("SETTLER:1,GUARD:7", "YIELD_COMMERCE.iMinCity=20 level.iGold=8");
    let books = |play: &Play| (play.player(human()).gold, play.player(human()).sliders[Yield::Research]);
    assert_eq!(play.track(books), [(1, 100), (0, 70), (1, 60)]);
    assert_eq!(play.player(human()).strikes, 0);
}

#[test]
fn a_strike_disbands_half_its_count_but_no_settler_and_no_last_garrison() {
    let mut play = paying_for("SETTLER:2,GUARD:6", "");
    assert_eq!(play.track(|play| play.units(human(), "guard").len()), [6, 5, 4, 2, 1, 1]);
    assert_eq!((play.units(human(), "settler").len(), play.player(human()).gold), (1, 0));
}

#[test]
fn a_strike_takes_soldiers_before_workers_stops_when_the_books_balance_and_is_never_forgotten() {
    let mut play = paying_for("SETTLER:1,GUARD:6,WORKER:2", "YIELD_COMMERCE.iMinCity=5");
    let state = |play: &Play| (play.units(human(), "guard").len(), play.player(human()).strikes);
    assert_eq!(play.track(state), [(6, 1), (5, 2), (4, 3), (3, 4), (3, 4)]);
    assert_eq!(play.units(human(), "worker").len(), 2);
}

#[test]
fn an_ai_that_has_met_a_human_has_a_free_unit_for_each_city() {
    let mut play = paying_for("SETTLER:1,GUARD:5", "level.iGold=100");
    let theirs = play.found(ai());
    let upkeep = |play: &Play| [human(), ai()].map(|player| play.view(player).unit_upkeep());
    assert_eq!(upkeep(&play), [5, 5]);
    play.visit(play.first(human(), "guard"), play.city(theirs).tile);
    assert_eq!(upkeep(&play), [5, 4]);
}
