//! `regent inspect`.

use crate::common::{assert_has, folder_with, line_of, regent, regent_in, shared};
use crate::toy::{TECH_FILE, TOY, tech_xml};
use serde_json::{Value, json};

fn counts(inventory: &Value) -> Vec<u64> {
    let tables = ["techs", "eras", "leaders", "levels", "speeds", "units", "buildings"];
    tables.map(|table| inventory["counts"][table].as_u64().expect(table)).into()
}

#[test]
fn the_records_of_each_table_are_counted() {
    let inventory = regent(&["inspect", "--rules", TOY, "--json"]).json();
    assert_eq!((&inventory["profile"], counts(&inventory)), (&json!("bts"), vec![1, 3, 2, 2, 1, 3, 2]));
}

#[test]
#[ignore = "needs the reference material"]
fn beyond_the_sword_loads_whole_and_without_a_warning() {
    let inventory = regent(&["inspect", "--rules", &shared("corpus/civ4-bts"), "--json"]).json();
    assert_eq!((counts(&inventory), &inventory["warnings"]), (vec![92, 7, 53, 9, 4, 123, 159], &json!([])));
    assert_eq!(inventory["coverage"]["by_status"]["unknown"], 0);
}

#[test]
fn the_default_is_the_built_in_ruleset() {
    let inventory = regent(&["inspect", "--json"]).json();
    assert_eq!((&inventory["layers"][0]["name"], &inventory["layers"][0]["built_in"]), (&json!("civ4"), &json!(true)));
    assert_eq!(inventory["warnings"], json!([]));
}

#[test]
fn a_mod_shows_its_layers_its_unread_files_and_the_fields_left_out() {
    let techs = tech_xml("<iCost>9</iCost><iAdvancedStartCost>5</iAdvancedStartCost><iMoonPhase>2</iMoonPhase>");
    let folder = folder_with(&[(TECH_FILE, &techs), ("mod/Assets/XML/Moons.xml", "<Moons/>")]);
    let run = |more: &[&str]| regent_in(folder.path(), &[&["inspect", "--rules", "mod", "--base", TOY], more].concat());
    let inventory = run(&["--json"]).json();
    let fields = inventory["coverage"]["fields"].as_array().unwrap();
    let status =
        |name: &str| &fields.iter().find(|field| field["table"] == "tech" && field["field"] == name).unwrap()["status"];
    assert_eq!(
        [status("iCost"), status("iAdvancedStartCost"), status("iMoonPhase")],
        ["simulated", "exact_only", "unknown"]
    );
    assert_eq!(inventory["layers"][1]["files"], json!([TECH_FILE.trim_start_matches("mod/")]));
    assert!(inventory["unread"][0].as_str().unwrap().ends_with("Moons.xml"));
    let text = run(&["--all"]).text();
    assert_has(
        &text,
        &["advanced start:\n  tech.iAdvancedStartCost", "unknown to Regent:\n  tech.iMoonPhase", "Moons.xml"],
    );
}

#[test]
fn a_warning_goes_to_standard_error_and_into_the_document() {
    let folder = folder_with(&[(TECH_FILE, &tech_xml("<OrPreReqs><PrereqTech>TECH_KNOT</PrereqTech></OrPreReqs>"))]);
    let run = regent_in(folder.path(), &["inspect", "--rules", "mod", "--base", TOY, "--json"]);
    assert!(run.err.starts_with("warning: ") && run.err.contains("did you mean TECH_KNOTS?"), "{}", run.err);
    assert_eq!(run.json()["warnings"][0]["place"]["line"], 6);
}

#[test]
fn one_value_is_printed_bare_or_with_its_place() {
    let get = |more: &[&str]| regent(&[&["inspect", "--rules", TOY, "--get"], more].concat());
    assert_eq!(get(&["define.START_YEAR"]).text(), "-900\n");
    assert_eq!(get(&["CIVILIZATION_WILD.Leaders"]).text(), "LEADER_WOLF\n");
    assert_eq!(get(&["TECH_KNOTS.iCost", "--set", "TECH_KNOTS.iCost=5"]).text(), "5\n");
    let found = get(&["TECH_KNOTS.iCost", "--json"]).json();
    let line = line_of(&std::fs::read_to_string(TOY).unwrap(), "iCost = 777");
    assert_eq!([&found["value"], &found["file"], &found["line"]], [&json!(777), &json!(TOY), &json!(line)]);
    get(&["TECH_KNOTS.iCots"]).refuses(&["did you mean iCost?"]);
}
