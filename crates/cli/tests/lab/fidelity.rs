//! Simulated games against bands.

use crate::common::{Run, column, list, regent, shared};
use crate::desk::Desk;
use serde_json::{Value, json};

const TABLE: &str = "--world duel --players 3 --turns 61 --set define.BASE_RESEARCH_RATE=9";

fn held_against(desk: &Desk, bands: &str, more: &str) -> Run {
    desk.write("bands.toml", format!("format = 1\n[[setup]]\nname = \"duel\"\nflags = \"{TABLE}\"\nbands = [{bands}]"));
    desk.regent(&format!("fidelity --bands bands.toml --games 3 {more}"))
}

#[test]
fn a_figure_is_the_median_ai_of_the_games_that_simulate_plays() {
    let desk = Desk::new();
    let bands = r#"{ measure = "food", turn = 50, low = 0 }, { measure = "techs", turn = 60, low = 0 }"#;
    let answer = held_against(&desk, bands, "--json").json();
    let growth = desk.regent(&format!("simulate --json --games 3 {TABLE}")).json()["growth"].take();
    let median = |measure: &str, row: usize| {
        growth.as_array().unwrap().iter().find(|curve| curve["measure"] == measure).unwrap()["median"][row].clone()
    };
    let figure = |band: usize| answer["setups"][0]["bands"][band]["simulated"]["estimate"].clone();
    assert_eq!([figure(0), figure(1)], [median("food", 5), median("techs", 6)]);
    assert!(figure(0).as_f64() > Some(0.0));
}

#[test]
fn a_miss_is_marked_and_exits_1() {
    let bands = r#"{ measure = "turns", real = 90, factor = 1.5 }, { measure = "turns", real = 92, factor = 1.5 },
        { measure = "turns", high = 61 }, { measure = "turns", below = 61 }, { measure = "space", low = 10 }"#;
    let run = held_against(&Desk::new(), bands, "");
    let marks = run.out.lines().filter_map(|line| line.rsplit("  ").next()).filter(|end| ["in", "OUT"].contains(end));
    assert_eq!((run.status, marks.collect::<Vec<_>>()), (Some(1), vec!["in", "OUT", "in", "OUT", "OUT"]), "{run:?}");
    assert!(run.out.contains("2 of 5 bands hold"));
}

#[test]
fn a_band_that_cannot_be_read_is_refused_before_any_game() {
    let desk = Desk::new();
    for (band, cause) in [
        (r#"{ measure = "fod", turn = 50, low = 1 }"#, "did you mean food?"),
        (r#"{ measure = "food", turn = 55, low = 1 }"#, "every tenth turn"),
        (r#"{ measure = "food", low = 1 }"#, "needs a turn"),
        (r#"{ measure = "techs", turn = 61, low = 1 }"#, "turn 61 is not played"),
        (r#"{ measure = "wars", real = 3 }"#, "no clear ends"),
        (r#"{ measure = "wars", lwo = 3 }"#, "bands.toml:5: unknown field `lwo`"),
    ] {
        held_against(&desk, band, "").refuses(&[cause]);
    }
    desk.regent("fidelity --only emperor-smal").refuses(&["did you mean emperor-small?"]);
    desk.regent("fidelity --only whole-noble").refuses(&["Beyond the Sword", "--rules"]);
    desk.regent("fidelity --bands none.toml").refuses(&["none.toml"]);
}

#[test]
#[ignore = "needs the reference material"]
fn the_ais_of_stock_rules_know_as_many_techs_as_in_real_games() {
    let rules = shared("corpus/civ4-bts");
    let only = "emperor-standard,emperor-small,emperor-large";
    let run = regent(&["fidelity", "--json", "--games", "6", "--rules", &rules, "--only", only]);
    let answer = run.document();
    let bands = answer["setups"].as_array().unwrap().iter().flat_map(|setup| setup["bands"].as_array().unwrap());
    let techs: Vec<&Value> = bands.filter(|band| band["measure"] == "techs").collect();
    // Six games cannot place a median to within a tech, so its interval must meet the band.
    let meets = |band: &&Value| {
        band["simulated"]["low"].as_f64() <= band["high"].as_f64()
            && band["simulated"]["high"].as_f64() >= band["low"].as_f64()
    };
    assert_eq!(techs.iter().map(meets).collect::<Vec<_>>(), [true; 3], "{techs:#?}");
}

#[test]
#[ignore = "needs the reference material"]
fn an_edit_is_held_against_the_real_code_on_the_games_of_the_base() {
    let rules = shared("corpus/civ4-bts");
    let answer = regent(&["fidelity", "--json", "--games", "2", "--rules", &rules, "--only", "dear-classical"]).json();
    let found = &answer["real_code"];
    assert_eq!((&answer["setups"], column(&found["sets"], "name")), (&json!([]), json!(["base"])));
    assert_eq!([&found["sets"][0]["fitted"], &found["edits"][0]["fitted"]], [true, false]);
    let responses = &found["edits"][0]["responses"];
    assert!(responses[0]["simulated"].as_f64() > Some(0.0), "dearer Classical techs come later: {responses}");
    let agree = list(responses).iter().filter(|response| response["agrees"] == true).count();
    assert_eq!(found["responses"], json!({ "agree": agree, "of": 5 }));
    assert_eq!(found["further_responses"], json!({ "agree": 0, "of": 0 }));
}
