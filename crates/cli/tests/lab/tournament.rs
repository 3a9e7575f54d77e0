//! `regent leaders --measure` on Regent's own engine.

use crate::common::kept_games;
use crate::desk::Desk;
use regent_study::findings::Findings;
use regent_study::record::GameRecord;

const TABLE: &str = "leaders --measure --world duel --players 3 --turns 100";
const FOUR: &str = "--leaders gandhi,montezuma,isabella,napoleon";

#[test]
fn more_leaders_than_seats_take_turns_and_a_longer_run_resumes() {
    let desk = Desk::new();
    desk.regent(&format!("{TABLE} {FOUR} --games 3 --threads 1 --out resumed")).text();
    desk.regent(&format!("{TABLE} {FOUR} --games 8 --out resumed")).text();
    let answer = desk.regent(&format!("{TABLE} {FOUR} --games 8 --json --out run")).json();
    assert!(desk.files("resumed") == desk.files("run"));

    let games: Vec<GameRecord> = kept_games(&desk.path("run"));
    for leader in answer["leaders"].as_array().unwrap() {
        let seated =
            |seat: usize| games.iter().map(move |game| &game.players[seat]).filter(|it| leader["name"] == it.leader);
        assert_eq!([0, 1, 2].map(|seat| seated(seat).count()), [2; 3]);
        let units: i32 = (0..3).flat_map(seated).map(|player| player.deeds.unwrap().units).sum();
        assert!(units > 0 && (leader["units"]["estimate"].as_f64().unwrap() - f64::from(units) / 6.0).abs() < 1e-3);
    }
    assert_eq!((&answer["table"]["human_seats"], &answer["comparisons"]), (&0.into(), &42.into()));
    assert_eq!(desk.regent("replay run --seed 6 --json").json()["same"], true);
    assert!(desk.text("run/summary.csv").contains("1,rules,wars_declared,LEADER_GANDHI,6,"));
    let kept = Findings::read(&desk.path("run/result.json")).unwrap();
    assert!(regent_report::render(&kept).contains("How the leaders differ"));
    desk.regent(&format!("{TABLE} --leaders gandhi,isabella --out run")).refuses(&["other leaders"]);
}

#[test]
fn an_edit_to_a_leader_shows_as_a_difference_beyond_noise() {
    let edits = "--set LEADER_MONTEZUMA.Traits= --set LEADER_GANDHI.Traits= \
        --set LEADER_MONTEZUMA.iBuildUnitProb=100 --set LEADER_GANDHI.iBuildUnitProb=0";
    let line = format!("leaders --measure --world duel --turns 160 --leaders gandhi,montezuma --games 30 {edits}");
    let text = Desk::new().regent(&line).text();
    assert!(text.contains("drafted in a game. Montezuma is above Gandhi."), "{text}");
}
