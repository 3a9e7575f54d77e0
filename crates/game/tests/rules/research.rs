//! Beakers, their bonuses and their overflow.

use crate::play::*;

fn researching_drill(more: &str) -> Play {
    let (mut play, _) = Play::with_capital(&format!("YIELD_COMMERCE.iMinCity=29 {more}"));
    play.research(human(), "drill");
    play
}

fn progress(play: &Play) -> i32 {
    play.player(human()).beakers[play.tech("drill")]
}

#[test]
fn a_turn_adds_one_beaker_more_than_the_cities_make_and_the_excess_is_kept() {
    let mut play = researching_drill("");
    assert_eq!(play.track(progress), [30, 60, 90, 0]);
    assert!(play.player(human()).techs.contains(play.tech("drill")));
    assert_eq!(play.player(human()).research_overflow, 20);
}

#[test]
fn a_known_or_prerequisite_adds_a_fifth_and_an_and_prerequisite_nothing() {
    assert_eq!(researching_drill("TECH_DRILL.AndPreReqs=TECH_ATLAS").track(progress), [30]);
    let mut play = researching_drill("TECH_DRILL.OrPreReqs=TECH_ATLAS");
    assert_eq!(play.track(progress), [36, 72, 0]);
    assert_eq!(play.player(human()).research_overflow, 100 * 8 / 120);
}

#[test]
fn a_rival_who_knows_the_tech_helps_only_once_met() {
    let mut play = researching_drill(&format!("level.AIFreeTechs=TECH_DRILL {}", army("SETTLER:1,GUARD:1")));
    assert_eq!(play.track(progress), [30]);
    let theirs = play.unit(play.first(ai(), "guard")).tile;
    play.visit(play.first(human(), "guard"), theirs);
    assert_eq!(play.track(progress), [30 + 30 * 115 / 100]);
}

#[test]
fn only_the_first_to_a_tech_gets_its_reward() {
    let mut play = researching_drill("TECH_DRILL.FirstFreeUnitClass=UNITCLASS_WORKER TECH_DRILL.iFirstFreeTechs=1");
    play.found(ai());
    play.research(ai(), "drill");
    play.pass(4);
    let rewards = |id| (play.player(id).techs.len(), play.units(id, "worker").len(), play.player(id).free_techs);
    assert_eq!([human(), ai()].map(rewards), [(2, 1, 1), (2, 0, 0)]);
}
