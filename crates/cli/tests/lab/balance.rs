//! `regent balance`, on short games of the built-in rules.

use crate::common::{assert_has, kept_games, shared};
use crate::desk::Desk;
use regent_study::findings::Findings;
use regent_study::record::GameRecord;
use serde_json::{Value, json};

pub const SHORT: &str = "--world duel --players 3 --turns 90";
/// Three times the food and hammers in every city.
pub const ABSURD: &str = "YieldModifiers=200,200,0";

fn item<'a>(answer: &'a Value, name: &str) -> &'a Value {
    answer["items"].as_array().unwrap().iter().find(|item| item["type"] == name).unwrap_or_else(|| panic!("no {name}"))
}

#[test]
fn an_absurd_building_is_strong_and_the_unused_have_their_reasons() {
    let desk = Desk::new();
    let edits = format!(
        "--set BUILDING_STELE.{ABSURD} --set BUILDING_STELE.PrereqTech=NONE --set BUILDING_GRANARY.iCost=3000 \
         --set BUILDING_GRANARY.PrereqTech=NONE --set BUILDING_PALISADE.PrereqTech=TECH_KILNS \
         --set BUILDING_PALISADE.ObsoleteTech=TECH_KILNS"
    );
    let line =
        format!("balance --kind buildings --only stele,granary,palisade,factory {SHORT} --games 120 {edits} --out run");
    let answer = desk.regent(&format!("{line} --json")).json();
    let stele = &answer["items"][0];
    assert_eq!((&stele["type"], &stele["verdict"]), (&json!("BUILDING_STELE"), &json!("strong")));
    assert!(stele["used_percent"].as_f64() > Some(90.0) && stele["worth"]["low"].as_f64() > Some(5.0), "{stele}");
    for (name, reason) in [("GRANARY", "outscored"), ("PALISADE", "obsolete_first"), ("FACTORY", "never_available")] {
        let unused = item(&answer, &format!("BUILDING_{name}"));
        assert_eq!((&unused["verdict"], &unused["reason"]), (&json!("unused"), &json!(reason)), "{unused}");
    }
    assert_eq!(item(&answer, "BUILDING_GRANARY")["outscored_by"], "BUILDING_BARRACKS");
    assert_has(
        &desk.regent(&line).text(),
        &["1 strong and 3 unused", "Granary: always outscored, chiefly by Barracks"],
    );
    assert_has(&desk.text("run/report.html"), &["▲ strong", "Worth against cost", "Use over time"]);
    assert!(desk.text("run/summary.csv").contains("1,BUILDING_FACTORY,,ERA_INDUSTRIAL,"));
}

#[test]
fn few_games_cannot_tell_and_say_how_many_would() {
    let answer = Desk::new().regent(&format!("balance --kind traits {SHORT} --games 20 --json")).json();
    for item in answer["items"].as_array().unwrap() {
        assert_eq!((&item["verdict"], &item["settled"]), (&json!("ordinary"), &json!(false)), "{item}");
        assert!(item["games_needed"].as_u64() > Some(20), "{item}");
    }
}

#[test]
fn a_thing_whose_effect_is_not_played_gets_no_verdict() {
    let desk = Desk::new();
    desk.write(
        "own.toml",
        "format = 1\nextends = \"civ4\"\n[building.BUILDING_PALISADE]\nAreaYieldModifiers = [50, 50, 50]\n",
    );
    let answer = desk.regent(&format!("balance --kind buildings --rules own.toml {SHORT} --games 4 --json")).json();
    let walls = item(&answer, "BUILDING_PALISADE");
    assert_eq!((&walls["verdict"], &walls["unplayed"]), (&Value::Null, &json!(["AreaYieldModifiers"])));
}

#[test]
fn a_ranking_resumes_merges_and_replays() {
    let desk = Desk::new();
    let line = format!("balance --kind units {SHORT}");
    desk.regent(&format!("{line} --games 4 --threads 1 --out resumed")).text();
    desk.regent(&format!("{line} --games 10 --out resumed")).text();
    desk.regent(&format!("{line} --games 10 --shard 1/2 --out shards")).text();
    desk.regent(&format!("{line} --games 10 --merge shards --out run")).text();
    assert!(desk.files("resumed") == desk.files("run"));
    let games: Vec<GameRecord> = kept_games(&desk.path("run"));
    let leaders = |game: &GameRecord| game.players.iter().map(|it| it.leader.clone()).collect::<Vec<_>>();
    assert!(
        games[0].seed == games[5].seed && leaders(&games[0]) == leaders(&games[5]) && games[0].hash != games[5].hash
    );
    assert_eq!(desk.regent("replay run --seed 2 --side 1 --json").json()["same"], true);
    let kept = Findings::read(&desk.path("run/result.json")).unwrap();
    assert_eq!(regent_report::render(&kept), desk.text("run/report.html"));
    desk.regent(&format!("{line} --only swordsman --out run")).refuses(&["another --kind or --only"]);
    desk.regent("apply run").refuses(&["no edits"]);
}

const KINDS: &str = "traits leaders civilizations units buildings civics techs promotions improvements";

fn assert_ranks_every_kind(rules: &str, lacks: &[&str]) {
    let desk = Desk::new();
    for kind in KINDS.split(' ') {
        let line =
            format!("balance --kind {kind} --rules {rules} --world tiny --players 3 --turns 50 --games 4 --json");
        if lacks.contains(&kind) {
            desk.regent(&line).refuses(&["these rules have no"]);
            continue;
        }
        let answer = desk.regent(&line).json();
        let items = answer["items"].as_array().unwrap();
        assert!(answer["games"] == 4 && items.iter().any(|it| it["worth"]["estimate"].is_number()), "{line}");
    }
}

#[test]
fn every_kind_of_every_built_in_is_ranked() {
    assert_ranks_every_kind("civ4", &[]);
    assert_ranks_every_kind("civ3", &["promotions"]);
    assert_ranks_every_kind("vp", &[]);
}

#[test]
#[ignore = "needs the reference material"]
fn every_kind_of_the_stock_games_is_ranked() {
    assert_ranks_every_kind(&shared("corpus/civ4-bts"), &[]);
    assert_ranks_every_kind(&shared("corpus/civ3/stock-conquests.biq"), &["promotions"]);
}

#[test]
#[ignore = "needs the reference material"]
fn a_praetorian_of_strength_40_is_strong() {
    let rules = shared("corpus/civ4-bts");
    let flags = format!("--rules {rules} --world tiny --map pangaea --turns 250 --json");
    let edit = "UNIT_ROME_PRAETORIAN.iCombat=40";
    let ranked = Desk::new()
        .regent(&format!("balance --kind units --only rome_praetorian --set {edit} --games 200 {flags}"))
        .json();
    assert_eq!(
        (&ranked["items"][0]["verdict"], &ranked["items"][0]["replaces"]),
        (&json!("strong"), &json!("UNIT_SWORDSMAN"))
    );
    let compared = Desk::new().regent(&format!("compare --change {edit} --games 100 {flags}")).json();
    assert!(compared["subjects"][0]["score_percent"]["low"].as_f64() > Some(0.0), "{}", compared["subjects"]);
}

#[test]
fn a_request_that_cannot_be_measured_is_refused_before_any_game() {
    let desk = Desk::new();
    desk.regent("balance --kind wonders").refuses(&["unknown --kind", "buildings"]);
    desk.regent("balance --kind units --only swordsmen").refuses(&["unknown unit", "SWORDSMAN"]);
    desk.regent("balance --kind units --only great_artist").refuses(&["UNIT_GREAT_ARTIST", "no worth to measure"]);
    assert!(!desk.path("regent-run").exists());
}
