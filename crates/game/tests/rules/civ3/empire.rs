//! Research, eras, camps and huts.

use super::*;

fn turns_to_learn(play: &mut Play, tech: &str) -> usize {
    let tech = play.tech(tech);
    play.send(human(), Command::Research(tech)).unwrap();
    (1..).find(|_| play.track(|play| play.player(human()).techs.contains(tech)) == [true]).unwrap()
}

#[test]
fn a_tech_takes_between_the_least_and_the_most_turns() {
    let mut play = game("terrain.commerce=500 TECH_Herding.cost=100000 define.max_research_turns=9");
    play.found(human());
    assert_eq!(["bowcraft", "herding"].map(|tech| turns_to_learn(&mut play, tech)), [4, 9]);
}

#[test]
fn an_era_ends_with_its_last_required_tech_and_gives_a_scientific_civ_one_more() {
    let required = "tech.optional=1 TECH_Herding.optional=0 TECH_Manors.optional=0 civilization.traits=scientific";
    let mut play = game(&format!("terrain.commerce=500 {required}"));
    play.found(human());
    let state = |play: &Play| (play.player(human()).era.index(), play.view(human()).can_research(play.tech("manors")));
    turns_to_learn(&mut play, "bowcraft");
    assert_eq!(state(&play), (0, false));
    turns_to_learn(&mut play, "herding");
    assert_eq!((state(&play), play.player(human()).free_techs), ((1, true), 1));
}

#[test]
fn a_camp_pays_when_it_is_taken() {
    let mut play = game_with("level.barbarian_bonus_pct=100000", 1, |rules| {
        ["settler", "clubman"].into_iter().for_each(|kind| with_units(kind, 1)(rules));
    });
    let camp = play.await_camp();
    let unit = play.first(human(), "clubman");
    play.visit(unit, camp);
    let gold = play.player(human()).gold;
    play.act(unit, UnitCommand::Move(camp)).unwrap();
    assert_eq!((play.player(human()).gold - gold, play.view(human()).surface(camp).improvement), (25, None));
}

#[test]
fn a_barbarian_robs_a_city_and_does_not_keep_it() {
    let mut play = game_with("define.starting_gold=1000", 1, with_units("settler", 1));
    play.await_camp();
    let raider = play.player(play.barbarians()).units[0];
    let town = play.player(human()).cities[1];
    let target = play.city(town).tile;
    play.visit(raider, target);
    let gold = play.player(human()).gold;
    play.act(raider, UnitCommand::Move(target)).unwrap();
    assert_eq!((play.city(town).owner, play.player(human()).gold), (human(), gold - gold / 2));
    assert!(play.living(raider).is_none());
}

#[test]
fn a_horde_rises_when_a_second_civ_enters_an_era() {
    let rules = "tech.optional=1 TECH_Herding.optional=0 TECH_Manors.optional=0 define.max_research_turns=4";
    let mut play = game_with(rules, 1, with_units("settler", 1));
    play.await_camp();
    let riders = [human(), ai()].map(|player| {
        play.research(player, "herding");
        play.pass(5);
        play.units(play.barbarians(), "outrider").len()
    });
    assert!(riders[0] == 0 && riders[1] >= 8, "{riders:?}");
}

#[test]
fn the_harder_the_level_the_more_huts_hold_barbarians() {
    let rules = compile(&EVEN_RULES).unwrap().rules;
    let hostile = |level: &Level| level.own.goodies.iter().filter(|&&goody| rules.goodies[goody].bad).count() * 5;
    assert!(rules.levels.values().all(|level| level.own.goodies.len() == 20));
    assert_eq!(rules.levels.values().map(hostile).collect::<Vec<_>>(), [10, 25, 35, 40, 65, 75, 85, 90]);
}
