//! What `regent compare` says of the edited things, and how it sets up the games for them.

use crate::balance::SHORT;
use crate::common::{assert_has, kept_games};
use crate::desk::Desk;
use regent_study::record::GameRecord;
use serde_json::{Value, json};

#[test]
fn the_owner_of_an_edited_thing_takes_every_seat_in_turn_and_its_gain_is_measured() {
    let desk = Desk::new();
    let edits = "--change CIVILIZATION_ROME.FreeUnitClasses=UNITCLASS_SETTLER:4,UNITCLASS_WORKER:4 \
        --change UNIT_LEGIONARY.iCombat=9 --change BUILDING_STELE.iCost=9000";
    let line = format!("compare {edits} {SHORT} --games 24 --out run --fail-if score>10%");
    let run = desk.regent(&format!("{line} --json"));
    let answer = run.document();
    assert_eq!(run.status, Some(1));
    let subject = |name: &str| answer["subjects"].as_array().unwrap().iter().find(|it| it["type"] == name).unwrap();
    let (rome, stele) = (subject("CIVILIZATION_ROME"), subject("BUILDING_STELE"));
    assert!(rome["score_percent"]["low"].as_f64() > Some(10.0) && rome["win_points"]["low"].is_number(), "{rome}");
    assert_eq!(subject("UNIT_LEGIONARY")["score_percent"], rome["score_percent"]);
    assert!(stele["used_percent"]["before"].as_f64() > Some(10.0) && stele["used_percent"]["after"] == 0.0, "{stele}");
    assert_eq!(stele.get("score_percent"), None);
    let games: Vec<GameRecord> = kept_games(&desk.path("run"));
    let seats = games.iter().map(|game| game.players.iter().position(|it| it.leader == "LEADER_JULIUS_CAESAR"));
    assert_eq!(seats.take(4).collect::<Vec<_>>(), [0, 1, 2, 0].map(Some));
    assert_has(&desk.regent(&line).out, &["A player with", "% more", "Used by, of those who could"]);
    assert_eq!(desk.regent("replay run --seed 2 --side 1 --json").json()["same"], true);
}

#[test]
fn named_leaders_keep_their_seats() {
    let desk = Desk::new();
    desk.regent(&format!(
        "compare --change UNIT_LEGIONARY.iCombat=9 {SHORT} --leaders gandhi,peter --games 2 --out run"
    ))
    .text();
    for game in kept_games::<GameRecord>(&desk.path("run")) {
        let leaders: Vec<&str> = game.players.iter().map(|it| &it.leader["LEADER_".len()..]).collect();
        assert_eq!(leaders, ["GANDHI", "PETER", "JULIUS_CAESAR"]);
    }
}

#[test]
fn the_games_are_at_the_edited_level_and_speed_unless_the_request_names_another() {
    let table = |flags: &str| -> Value {
        let answer = Desk::new().regent(&format!("compare --world duel --turns 10 --games 2 --json {flags}")).json();
        json!([answer["table"]["level"], answer["table"]["speed"]])
    };
    let deity = "--change HANDICAP_DEITY.iAITrainPercent=10";
    assert_eq!(table(deity), json!(["HANDICAP_DEITY", "GAMESPEED_NORMAL"]));
    assert_eq!(
        table(&format!("{deity} --change GAMESPEED_EPIC.iTrainPercent=10")),
        json!(["HANDICAP_DEITY", "GAMESPEED_EPIC"])
    );
    assert_eq!(table(&format!("{deity} --level prince"))[0], "HANDICAP_PRINCE");
    assert_eq!(table(&format!("{deity} --change HANDICAP_NOBLE.iAITrainPercent=10"))[0], "HANDICAP_NOBLE");
}
