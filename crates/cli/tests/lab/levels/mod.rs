//! `regent levels`.

mod tuning;

use crate::common::{column, kept_games, number};
use crate::desk::Desk;
use serde_json::{Value, json};

/// Games so short that they test only the way from the command to the files.
const BRIEF: &str = "--turns 12 --players 2 --out run";

#[track_caller]
fn assert_refused_before_any_game(cases: &[(&str, &str)]) {
    let desk = Desk::new();
    for (line, cause) in cases {
        desk.regent(line).refuses(&[cause]);
    }
    assert!(!desk.path("regent-run").exists());
}

fn level<'a>(answer: &'a Value, name: &str) -> &'a Value {
    answer["levels"].as_array().unwrap().iter().find(|level| level["name"] == name).expect(name)
}

fn names(answer: &Value) -> Vec<&str> {
    answer["levels"].as_array().unwrap().iter().map(|level| level["name"].as_str().unwrap()).collect()
}

/// The human's value and the AI's in an era.
fn effect(level: &Value, key: &str, era: usize) -> [f64; 2] {
    let effect = level["effects"].as_array().unwrap().iter().find(|effect| effect["key"] == key).expect(key);
    ["human", "ai"].map(|role| effect[role][era].as_f64().unwrap())
}

#[test]
fn civ4s_effects_follow_the_two_rows_and_the_era() {
    let answer = Desk::new().regent("levels --json --set HANDICAP_NOBLE.iResearchPercent=90").json();
    let deity = level(&answer, "HANDICAP_DEITY");
    assert_eq!((&answer["kind"], &deity["fields"]["iAITrainPercent"]), (&json!("exact"), &json!(60)));
    assert_eq!([0, 6].map(|era| effect(deity, "research", era)), [[130.0, 90.0]; 2]);
    assert_eq!([0, 6].map(|era| effect(deity, "units", era)), [[100.0, 60.0], [100.0, 42.0]]);
    assert_eq!([0, 6].map(|era| effect(deity, "wonders", era)), [[100.0, 100.0], [100.0, 70.0]]);
    assert_eq!([0, 6].map(|era| effect(deity, "settler", era)), [[100.0, 92.0]; 2]);
    assert!(answer["unlisted"].to_string().contains("10 hammers"));
}

#[test]
fn civ3s_effects_show_the_asymmetry_the_hidden_bonus_and_the_files_ai_level() {
    let desk = Desk::new();
    let answer = desk.regent("levels --json --rules civ3").json();
    let [chieftain, sid] = ["Chieftain", "Sid"].map(|name| level(&answer, name));
    assert_eq!([chieftain, sid].map(|level| effect(level, "research", 0)), [[100.0, 200.0], [250.0, 100.0]]);
    assert_eq!([chieftain, sid].map(|level| effect(level, "optimal_cities", 0)), [[20.0, 18.0], [10.0, 27.0]]);
    assert_eq!(sid["fields"].as_object().unwrap().len(), 14);
    let other = desk.regent("levels --json --rules civ3 --level sid --set define.ai_level=Chieftain").json();
    assert_eq!((names(&other), effect(&other["levels"][0], "content_citizens", 0)), (vec!["Sid"], [1.0, 4.0]));
}

#[test]
fn vox_populis_ai_row_is_not_listed_and_its_bonus_grows_by_era() {
    let desk = Desk::new();
    let answer = desk.regent("levels --json --rules vp").json();
    let deity = level(&answer, "HANDICAP_DEITY");
    assert_eq!((names(&answer).len(), &answer["ai_level"]["name"]), (8, &json!("HANDICAP_AI_DEFAULT")));
    assert_eq!([0, 1, 4, 7].map(|era| effect(deity, "units", era)[1]), [70.0, 63.0, 42.0, 21.0]);
    assert_eq!([0, 1, 2, 7].map(|era| effect(deity, "bonus_city", era)[1]), [114.0, 114.0, 226.0, 1542.0]);
    assert_eq!(answer["dead"][0]["field"], "AIUnhappinessPercent");
    desk.regent("levels --rules vp ai_default").refuses(&["no level to play at"]);
}

#[test]
fn differences_are_listed_and_the_table_comes_as_csv_and_markdown() {
    let desk = Desk::new();
    let step = &desk.regent("levels --json --rules civ3 --diff deity,sid").json()["differences"][0];
    assert!(step["fields"].as_array().unwrap().contains(&json!({"field": "cost_factor", "from": 6, "to": 4})));
    assert!(!step.to_string().contains("content_citizens"));
    desk.write("new.toml", "format = 1\nextends = \"civ3\"\n[level.Regent]\ncontent_citizens = 3\n");
    let csv = desk.regent("levels --rules new.toml --against civ3 --csv").text();
    assert!(csv.contains("Regent,Regent,field,content_citizens,,2,3\n"), "{csv}");
    assert!(csv.contains("Sid,Sid,ai,content_citizens,") && !csv.contains("Sid,Sid,human"), "{csv}");
    assert!(desk.regent("levels --against civ4").text().contains("there is none"));
    assert!(desk.regent("levels --csv").text().contains("\nHANDICAP_DEITY,units,ERA_MEDIEVAL,100,54\n"));
    assert!(
        desk.regent("levels --rules civ3 --csv --fields").text().contains("\nSid,1,1,12,6,2,4,24,8,0,4,50,200,100,1")
    );
    assert!(desk.regent("levels --markdown noble deity").text().contains("| Tech cost, % | 100 | 130/100 |"));
}

#[test]
fn a_measured_ladder_is_paired_kept_and_replayed() {
    let desk = Desk::new();
    let line =
        "levels --measure --json --rules civ3 chieftain,sid --games 4 --turns 45 --players 3 --world tiny --out run";
    let answer = desk.regent(line).json();
    let [easy, hard] = ["Chieftain", "Sid"].map(|name| level(&answer, name));
    assert!(number(&easy["score_ratio"]["estimate"]) > number(&hard["score_ratio"]["high"]), "{easy} {hard}");
    assert!(easy["win_rate"]["low"].is_number() && number(&hard["lead_turns"]["estimate"]) < 0.0);
    assert_eq!(column(&kept_games::<Value>(&desk.path("run")).into(), "seed"), json!([1, 2, 3, 4, 1, 2, 3, 4]));
    assert!(
        desk.text("run/report.html").contains("Chieftain to Sid") && desk.text("run/summary.csv").contains("step,Sid")
    );
    assert_eq!(desk.regent(line).json(), answer);
    assert_eq!(desk.regent("replay run --side 1 --seed 3 --json").json()["same"], true);
    desk.regent("apply run").refuses(&["no edits"]);
}

#[test]
fn an_ablation_changes_numbers_and_lists_one_at_a_time() {
    let desk = Desk::new();
    let answer = desk.regent(&format!("levels --json --ablate deity --field aifreetechs,iAIInflationPercent,iAIPerEraModifier --games 6 --world tiny {BRIEF}")).json();
    let fields = answer["ablation"]["fields"].as_array().unwrap();
    assert_eq!(
        (&answer["ablation"]["reference"], &fields[0]["field"]),
        (&json!("HANDICAP_NOBLE"), &json!("AIFreeTechs"))
    );
    assert!(fields[0]["log_score_ratio"]["estimate"].as_f64() > Some(0.0));
    assert_eq!(fields.last().unwrap()["log_score_ratio"]["estimate"], 0.0);
    assert_eq!(desk.regent("replay run --side 1 --json").json()["same"], true);
}

#[test]
fn a_bonus_table_is_one_field_and_noise_is_not_ranked() {
    let desk = Desk::new();
    desk.write(
        "vp.sql",
        "ALTER TABLE HandicapInfos ADD UnitSupplyBase DEFAULT 4;
        INSERT INTO HandicapInfo_AIDifficultyBonus VALUES
        ('HANDICAP_PRINCE', 'ERA_MODERN', 'HISTORIC_EVENT_WON_WAR', 'YIELD_GOLD', 1),
        ('HANDICAP_KING', 'ERA_MODERN', 'HISTORIC_EVENT_WON_WAR', 'YIELD_GOLD', 2);",
    );
    let line = format!(
        "levels --rules vp.sql --ablate king --to prince --field AIDifficultyBonus --games 4 --world duel {BRIEF}"
    );
    let text = desk.regent(&line).text();
    let first = text.find("Luck could explain it all").expect(&text);
    assert!(first < text.find("Score ratio").unwrap(), "{text}");
    let ablation = &desk.regent(&format!("{line} --json")).json()["ablation"];
    assert_eq!(column(&ablation["fields"], "field"), json!(["AIDifficultyBonus"]));
    assert!(ablation["games_needed"].is_u64(), "{ablation}");
}

#[test]
fn bad_requests_are_refused_before_any_game() {
    assert_refused_before_any_game(&[
        ("levels --diff noble", "two levels"),
        ("levels --csv --json", "give one of"),
        ("levels nobel", "HANDICAP_NOBLE"),
        ("levels --measure --human-seats 0", "a human against AIs"),
        ("levels --ablate", "one level"),
        ("levels --ablate noble --to noble", "differ in no field"),
        ("levels --rules civ3 --ablate sid --field quelled_citizens", "exact only"),
    ]);
}
