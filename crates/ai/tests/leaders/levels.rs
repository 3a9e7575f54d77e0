//! The fields of a level that act through the AI's decisions. The game's level is Prince, and an AI's own is Noble.

use crate::games::animal_kills;
use crate::prelude::*;

/// The AI serves the buyer whose own row has the second value, and not the one whose row has the first.
#[track_caller]
fn follows_the_buyers_row(field: &str, [harsh, mild]: [i32; 2], serves: impl Fn(Setup, PlayerId) -> bool) {
    let served = |game, own| {
        let rows = format!("HANDICAP_PRINCE.{field}={game} HANDICAP_NOBLE.{field}={own}");
        [human(), third()].map(|buyer| serves(setup().with(&rows), buyer))
    };
    assert_eq!([served(mild, harsh), served(harsh, mild)], [[true, false], [false, true]], "{field}");
}

fn sells_drill(play: &mut Play, buyer: PlayerId) -> bool {
    play.ask(buyer, purchase(play.tech_item("drill"))).is_ok()
}

#[test]
fn attitude_is_toward_the_player_whose_row_it_is() {
    follows_the_buyers_row("iAttitudeChange", [0, 14], |setup, buyer| setup.aloof().start().sells_map_to(buyer));
}

#[test]
fn a_rare_tech_is_sold_by_the_buyers_row() {
    follows_the_buyers_row("iTechTradeKnownModifier", [0, -100], |setup, buyer| {
        sells_drill(&mut setup.leader(ai(), "iTechTradeKnownPercent=30").knows(ai(), "DRILL").start(), buyer)
    });
}

#[test]
fn the_limit_on_techs_received_is_the_buyers_rows() {
    follows_the_buyers_row("iNoTechTradeModifier", [-100, 0], |setup, buyer| {
        let giver = if buyer == human() { third() } else { human() };
        let setup = setup.leader(ai(), "iNoTechTradeThreshold=1").knows(ai(), "DRILL");
        let mut play = setup.knows(giver, "POETRY").cities(buyer, 3).start();
        let present = gift(play.tech_item("poetry"));
        sells_drill(play.agree(giver, buyer, present), buyer)
    });
}

#[test]
fn the_chance_of_a_roll_for_war_is_the_games_levels() {
    let plans = |game, own| {
        let field = "iAIDeclareWarProb";
        let setup = setup().players(2).with(&format!("HANDICAP_PRINCE.{field}={game} HANDICAP_NOBLE.{field}={own}"));
        setup.leader(ai(), "iMaxWarRand=1 iMaxWarDistantPowerRatio=100").start().war_plan(6).is_some()
    };
    assert_eq!([plans(100, 0), plans(0, 100)], [true, false]);
}

#[test]
fn animals_attack_by_the_games_level_and_not_by_their_own() {
    let kills = |game, others| {
        let field = "iAnimalAttackProb";
        let rows = format!("level.{field}={others} HANDICAP_PRINCE.{field}={game} level.iUnownedTilesPerGameAnimal=10");
        let rules = compile(&overridden(regent_formats::load("civ4", &[]).unwrap(), &rows)).unwrap().rules;
        let mut settings = Settings { players: 4, ..Settings::standard(&rules) };
        settings.scale.level = rules.levels.find("prince").unwrap();
        settings.scale.world = rules.worlds.find("tiny").unwrap();
        animal_kills(&rules, &settings, 16)
    };
    assert!(kills(100, 0) > kills(0, 100));
}
