//! Choices come with their reasons, and answer the hints and prices in the rules.

use crate::games::play_out;
use crate::setups::{BRISK_RULES, brisk};
use regent_game::{Decision, Game, Settings};
use regent_rules::Ruleset;
use std::collections::BTreeSet;

fn short_game(rules: &Ruleset) -> Settings {
    let mut settings = Settings { players: 4, human_seats: 0, last_turn: Some(110), ..Settings::standard(rules) };
    settings.scale.world = rules.worlds.find("tiny").unwrap();
    settings
}

/// The sum of a count over the ends of three games.
fn total(edits: &[(&str, &str)], count: impl Fn(&Game) -> i32) -> i32 {
    let rules = brisk("civ4", edits);
    (0..3).map(|seed| count(play_out(&rules, &short_game(&rules), seed, |_| {}).game())).sum()
}

#[test]
fn each_kind_of_choice_names_its_considerations_and_its_score() {
    let autoplay = play_out(&BRISK_RULES, &short_game(&BRISK_RULES), 1, |game| game.keep_journal());
    let mut scored = BTreeSet::new();
    for entry in autoplay.game().journal() {
        let term = |name| entry.reason.terms.iter().find(|term| term.0 == name).map(|term| term.1);
        if let (Decision::Choice { topic, .. }, Some(score)) = (&entry.decision, term("score")) {
            assert!(entry.reason.terms.len() > 2 && Some(score) >= term("the next best score"), "{entry:?}");
            scored.insert(*topic);
        }
    }
    for topic in ["production", "job", "city site", "civic", "religion", "promotion", "great person"] {
        assert!(scored.contains(topic), "{topic} is not among {scored:?}");
    }
}

#[test]
fn keeping_reasons_does_not_change_the_game() {
    let hash = |each_turn: fn(&mut Game)| play_out(&BRISK_RULES, &short_game(&BRISK_RULES), 2, each_turn).game().hash();
    assert_eq!(hash(|game| game.keep_journal()), hash(|_| {}));
}

#[test]
fn a_civics_ai_weight_decides_whether_it_is_run() {
    let running = |weight| {
        total(&[("CIVIC_TENANCY.iAIWeight", weight)], |game| {
            let civic = game.rules().civics.find("CIVIC_TENANCY").ok();
            game.seats().filter(|seat| seat.civics.values().any(|&it| it == civic)).count() as i32
        })
    };
    assert_eq!(running("-60"), 0);
    assert!(running("60") >= 6);
}

#[test]
fn a_buildings_ai_weight_decides_whether_it_is_built() {
    let built = |weight| {
        total(&[("BUILDING_LAW_COURT.iAIWeight", weight)], |game| {
            let class = game.rules().buildings[game.rules().buildings.find("BUILDING_LAW_COURT").unwrap()].class;
            game.seats().map(|seat| seat.building_counts[class]).sum()
        })
    };
    assert_eq!(built("-1000"), 0);
    assert!(built("1000") > built("0"));
}

#[test]
fn a_level_that_makes_units_cheaper_keeps_more_of_them() {
    let units = |percent| {
        let level = &BRISK_RULES.levels[Settings::standard(&BRISK_RULES).scale.level].name;
        total(&[(&format!("{level}.iAITrainPercent"), percent)], |game| {
            game.seats().map(|it| it.units.len() as i32).sum()
        })
    };
    assert!(10 * units("50") > 12 * units("100"));
}
