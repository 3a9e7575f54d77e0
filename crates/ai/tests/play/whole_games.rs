//! Games of Civ4 and Civ3 with the AI in every seat.

use crate::games::{animal_kills, audit, finish, play_out};
use crate::setups::{BRISK_CIV3, BRISK_RULES, random_settings};
use regent_ai::Autoplay;
use regent_game::GameOption::{AggressiveAi, AlwaysWar, CompleteKills, NoEspionage, OneCityChallenge};
use regent_game::{Decision, Settings};

const LAST_TURN: i32 = 200;

fn start(seed: u64) -> Autoplay<'static> {
    let settings = Settings { last_turn: Some(LAST_TURN), ..random_settings(&BRISK_RULES, seed) };
    Autoplay::new(&BRISK_RULES, &settings, seed).unwrap()
}

#[test]
fn the_ai_breaks_no_invariant_and_stales_no_cache() {
    let mut wars = 0;
    for seed in 0..6 {
        wars += finish(start(seed), audit(seed)).game().chronicle().wars.len();
    }
    assert!(wars > 0, "games with no war leave most of the engine unaudited");
}

#[test]
fn games_of_civ3_pass_the_audit_on_every_turn_and_are_won() {
    for seed in 0..3 {
        let autoplay = play_out(&BRISK_CIV3, &random_settings(&BRISK_CIV3, seed), seed, audit(seed));
        assert!(autoplay.game().turn() < 540, "seed {seed} ran to the end of the calendar");
    }
}

#[test]
fn a_seed_gives_one_game_and_another_seed_another() {
    let [first, again, other] = [7, 7, 8].map(|seed| finish(start(seed), |_| {}).game().hash());
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn keeping_a_journal_changes_no_move_and_gives_each_decision_a_reason() {
    let mut told = start(9);
    told.game_mut().keep_journal();
    let [silent, told] = [start(9), told].map(|autoplay| finish(autoplay, |_| {}));
    assert_eq!(silent.game().hash(), told.game().hash());
    assert!(silent.game().journal().is_empty());
    let journal = told.game().journal();
    assert!(
        journal.iter().any(|entry| matches!(entry.decision, Decision::Research(_)) && !entry.reason.terms.is_empty())
    );
    assert!(
        journal
            .iter()
            .any(|entry| matches!(entry.decision, Decision::Refusal { .. }) && !entry.reason.terms.is_empty())
    );
    assert!(journal.iter().all(|entry| !entry.reason.text.is_empty()));
}

#[test]
fn animals_kill_more_the_likelier_the_level_makes_them_attack() {
    let kills = |percent| {
        let mut rules = BRISK_RULES.clone();
        rules.levels.values_mut().for_each(|level| level.barbarians.animal_attack_percent = percent);
        animal_kills(&rules, &Settings::standard(&rules), 12)
    };
    assert!(kills(100) > kills(0));
}

#[test]
fn players_without_a_city_or_with_only_one_break_no_invariant() {
    let mut lost_capitals = 0;
    for seed in 0..3 {
        let options = vec![AggressiveAi, AlwaysWar, NoEspionage, CompleteKills, OneCityChallenge];
        let settings =
            Settings { options, human_seats: 2, last_turn: Some(LAST_TURN), ..random_settings(&BRISK_RULES, seed) };
        let autoplay = play_out(&BRISK_RULES, &settings, seed, audit(seed));
        lost_capitals += autoplay.game().players().values().filter(|player| player.has_lost_capital).count();
    }
    assert!(lost_capitals > 0, "no player was left without a city");
}
