//! `regent leaders` without games: the sheet, and one leader in words.

use crate::common::{Run, assert_has, regent, shared, unwrapped};
use crate::toy::COURT;
use serde_json::{Value, json};

fn leaders(more: &str) -> Run {
    regent(&["leaders", "--rules", COURT].into_iter().chain(more.split_whitespace()).collect::<Vec<_>>())
}

#[track_caller]
fn assert_says(run: Run, parts: &[&str]) {
    assert_has(&unwrapped(&run.text()), parts);
}

#[test]
fn the_sheet_holds_what_follows_from_each_playable_leaders_fields() {
    let answer = leaders("--json --level harsh").json();
    let [boar, heron] = &answer["leaders"].as_array().unwrap()[..] else { panic!("two leaders in {answer}") };
    let figures = |leader: &Value| ["near", "far", "safe_at", "trades_at"].map(|key| leader[key].clone());
    assert_eq!(json!(figures(boar)), json!([180, 66, "ATTITUDE_FRIENDLY", "ATTITUDE_PLEASED"]));
    assert_eq!(json!(figures(heron)), json!([105, 0, "ATTITUDE_PLEASED", "ATTITUDE_ANNOYED"]));
    // 3/4 x (1 - 39/40 x 69/70 x 29/30), and 6 techs x 130%.
    assert_eq!(json!([boar["war"], boar["limit"], boar["fields"]["iMaxWarRand"]]), json!([5.32, 7, 40]));
    assert_eq!(leaders("boar --json --option aggressive-ai").json()["leaders"][0]["near"], 240);
}

#[test]
fn it_sorts_by_a_column_or_a_field() {
    let first = |flags: &str| leaders(&format!("--json {flags}")).json()["leaders"][0]["name"].take();
    let orders = ["", "--reverse", "--sort war", "--sort peace", "--sort safe-at", "--sort imaxwarrand"];
    assert_eq!(orders.map(first), ["BOAR", "HERON", "BOAR", "HERON", "BOAR", "HERON"].map(|it| format!("LEADER_{it}")));
    assert_says(leaders("--sort iMaxWarRand"), &["flavors iMaxWarRand Heron", "iron 6, song 3 40"]);
}

#[test]
fn the_words_follow_an_edit() {
    let unedited =
        ["A neighbour needs 180%", "From Friendly up", "Pleased 15/5/0", "Forges (+900)", "leads by 36", "165% of"];
    assert_says(leaders("boar"), &unedited);
    let edits = "--set LEADER_BOAR.iLimitedWarPowerRatio=210 --set LEADER_BOAR.NoWarAttitudeProbs.ATTITUDE_FRIENDLY=99";
    assert_says(leaders(&format!("boar {edits}")), &["A neighbour needs 210%", "not even Friendly"]);
    assert_says(
        leaders("heron"),
        &["never goes for a distant player", "does not mind how few", "weight to City Defense (80%)"],
    );
}

#[test]
fn no_extreme_field_panics() {
    let boar = leaders("boar --json").json();
    let numbers = boar["leaders"][0]["fields"].as_object().unwrap().iter().filter(|(_, value)| value.is_number());
    assert!(numbers.clone().count() > 0, "{boar}");
    for (field, _) in numbers {
        for extreme in [i32::MIN, i32::MAX] {
            let run = leaders(&format!("boar --set LEADER_BOAR.{field}={extreme}"));
            assert!(matches!(run.status, Some(0 | 2)), "{field}={extreme}: {}", run.err);
        }
    }
}

#[test]
fn a_slip_is_refused_with_the_nearest_name() {
    leaders("baor").refuses(&["did you mean LEADER_BOAR?"]);
    leaders("--sort wonder").refuses(&["unknown column", "did you mean wonders?"]);
    leaders("--measure --sort survivl").refuses(&["did you mean survival?"]);
    leaders("--measure --leaders boar,heron,boar").refuses(&["LEADER_BOAR is named twice"]);
    leaders("--measure --leaders wolf").refuses(&["cannot play"]);
    leaders("--games 5").refuses(&["--measure"]);
    leaders("--out run").refuses(&["add --measure"]);
}

#[test]
#[ignore = "needs the reference material"]
fn stock_leaders_are_as_the_game_has_them_and_not_as_players_believe() {
    let rules = shared("corpus/civ4-bts");
    let portrait = |name| regent(&["leaders", name, "--rules", &rules]);
    assert_says(portrait("montezuma"), &["A neighbour needs 195%", "a war on 6.2% of turns"]);
    assert_says(portrait("kublai_khan"), &["A neighbour needs 135%"]);
    assert_says(portrait("gandhi"), &["a war on 1.3% of turns"]);
    assert_says(portrait("napoleon"), &["A distant player needs 150%"]);
    let all = regent(&["leaders", "--json", "--rules", &rules]).json()["leaders"].take();
    let safe_when_pleased = all.as_array().unwrap().iter().filter(|it| it["safe_at"] == "ATTITUDE_PLEASED").count();
    assert_eq!((all.as_array().unwrap().len(), safe_when_pleased), (52, 25));
}
