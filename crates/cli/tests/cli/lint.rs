//! `regent inspect --check`, and the verdict on how far a simulation can be trusted.

use crate::common::{Run, folder_with, kept_games, regent, regent_in, shared};
use crate::toy::{TECH_FILE, TOY, tech_xml};
use serde_json::{Value, json};

/// Each finding that is not intended, as `CODE:SUBJECT`.
pub fn marks(run: &Run) -> Vec<String> {
    let checked = run.document();
    let open = checked["findings"].as_array().unwrap().iter().filter(|finding| finding["intended"] == false);
    open.map(|finding| format!("{}:{}", finding["code"].as_str().unwrap(), finding["subject"].as_str().unwrap()))
        .collect()
}

/// Checks a native file over the built-in.
pub fn check(text: &str, more: &[&str]) -> Run {
    let rules = format!("format = 1\nextends = \"civ4\"\n{text}");
    let folder = folder_with(&[("mine.toml", &rules), ("intended.txt", "# Ours.\n\ntech-cycle:TECH_* # a joke\n")]);
    regent_in(folder.path(), &[&["inspect", "--check", "--rules", "mine.toml"], more].concat())
}

pub fn tech(name: &str, fields: &str) -> String {
    format!("[tech.{name}]\nEra = \"ERA_ANCIENT\"\niCost = 9\n{fields}\n")
}

#[test]
fn the_built_in_has_no_finding() {
    assert_eq!(
        regent(&["inspect", "--check"]).text(),
        "0 errors, 0 warnings, 0 intended, by Beyond the Sword's formulas.\n"
    );
}

#[test]
fn every_kind_of_fault_is_found_in_one_pass() {
    let rules = [
        tech("TECH_HEN", "AndPreReqs = [\"TECH_EGG\"]"),
        tech("TECH_EGG", "OrPreReqs = [\"TECH_HEN\", \"TECH_DUCK\"]"),
        tech("TECH_WAX", "iPower = \"much\""),
        tech("TECH_SEALS", "AndPreReqs = [\"TECH_WAX\"]"),
        "[tech.TECH_CARTS]\niCost = 9000000\n[tech.TECH_FARMING]\niCost = 0\n".into(),
        "[building.BUILDING_KEEP]\nObsoleteTech = \"TECH_WAX\"\n".into(),
        "TechHappinessChanges = { TECH_SEALS = 1, TECH_CARTS = 1 }\n".into(),
        "[level.HANDICAP_MONARCH]\niAITrainPercent = 10\n".into(),
        "[speed.GAMESPEED_EPIC]\niResearchPercent = 200\niCulturePercent = 5\n".into(),
    ];
    let run = check(&rules.concat(), &["--json"]);
    let expected = [
        "invalid-value:TECH_WAX.iPower",
        "dangling-reference:TECH_EGG.TECH_DUCK",
        "tech-cycle:TECH_EGG",
        "cost-overflow:TECH_CARTS",
        "unreachable-tech:TECH_HEN",
        "unreachable-tech:TECH_EGG",
        "free-tech:TECH_FARMING",
        "cheap-tech:TECH_IRON_FORGING",
        "cheap-tech:TECH_HORSEMANSHIP",
        "cheap-tech:TECH_GEOMETRY",
        "cheap-tech:TECH_ENVOYS",
        "dead-field:GAMESPEED_EPIC.iCulturePercent",
        "early-bonus:BUILDING_KEEP.TechHappinessChanges.TECH_CARTS",
        "late-bonus:BUILDING_KEEP.TechHappinessChanges.TECH_SEALS",
        "backward-ladder:HANDICAP_MONARCH.iAITrainPercent",
        "speed-mismatch:GAMESPEED_EPIC.iResearchPercent",
        "likely-slip:BUILDING_KEEP.TechHappinessChanges",
    ];
    assert_eq!((run.status, marks(&run)), (Some(1), expected.map(String::from).into()));
}

#[test]
fn a_tech_behind_a_disabled_one_is_reachable_if_a_civilization_is_given_that() {
    let techs = tech("TECH_GIFT", "bDisable = true") + &tech("TECH_THANKS", "AndPreReqs = [\"TECH_GIFT\"]");
    let run = check(&techs, &["--json"]);
    assert_eq!((run.status, marks(&run)), (Some(0), vec!["unreachable-tech:TECH_THANKS".to_owned()]));
    let civ = "[civilization.CIVILIZATION_GIFTED]\nFreeTechs = [\"TECH_GIFT\"]";
    assert_eq!(marks(&check(&(techs + civ), &["--json"])), [""; 0]);
}

#[test]
fn a_finding_has_its_code_file_line_and_snippet() {
    let needs = "<OrPreReqs><PrereqTech>TECH_KNOT</PrereqTech></OrPreReqs>";
    let folder = folder_with(&[(TECH_FILE, &tech_xml(needs))]);
    let run = |more: &[&str]| {
        regent_in(folder.path(), &[&["inspect", "--check", "--rules", "mod", "--base", TOY], more].concat())
    };
    let found = &run(&["--json"]).document()["findings"][0];
    let fields = ["code", "severity", "file", "line", "snippet"].map(|key| found[key].clone());
    assert_eq!(json!(fields), json!(["dangling-reference", "error", TECH_FILE, 6, needs]));
    let text = run(&[]).out;
    assert!(text.starts_with(&format!("error[dangling-reference]: {TECH_FILE}:6: ")) && text.contains(needs), "{text}");
}

#[test]
fn an_intended_finding_no_longer_fails_the_check() {
    let cycle = tech("TECH_HEN", "OrPreReqs = [\"TECH_HEN\", \"TECH_CARTS\"]");
    let status = |more: &[&str]| check(&cycle, more).status;
    assert_eq!([status(&[]), status(&["--intended", "tech-cycle:TECH_EGG"])], [Some(1); 2]);
    assert_eq!([status(&["--intended", "tech-cycle"]), status(&["--intended-file", "intended.txt"])], [Some(0); 2]);
    assert!(check("", &["--intended", "tech-cycle"]).err.contains("tech-cycle matches no finding"));
    check("", &["--intended", "tech-cylce"]).refuses(&["did you mean tech-cycle?"]);
    check("", &["--intended-file", "mine.toml"]).refuses(&["mine.toml:1", "unknown code"]);
}

#[test]
fn a_simulation_of_another_game_says_that_it_is_no_forecast() {
    let rules = "format = 1\nextends = \"civ4\"\n[yield.YIELD_MANA]\n";
    let folder = folder_with(&[("mine.toml", rules)]);
    let level = |more: &[&str]| {
        regent_in(folder.path(), &[&["inspect", "--json"], more].concat()).json()["trust"]["level"].clone()
    };
    let levels = [level(&[]), level(&["--set", "define.INITIAL_GOLD_PER_UNIT=100"]), level(&["--rules", "mine.toml"])];
    assert_eq!(levels, ["stock", "approximate", "unreliable"]);
    let simulate =
        ["simulate", "--rules", "mine.toml", "--games", "1", "--turns", "2", "--world", "duel", "--out", "run"];
    assert!(regent_in(folder.path(), &simulate).text().contains("a simulation is no forecast"));
    let report = std::fs::read_to_string(folder.path().join("run/report.html")).unwrap();
    assert!(report.contains("No forecast for this mod") && report.contains("4 yields"));
}

#[test]
#[ignore = "needs the reference material"]
fn each_real_mod_plays_a_whole_game_and_says_how_far_to_trust_it() {
    let folder = folder_with(&[]);
    let mods = [
        ("kmod", "approximate"),
        ("advciv", "approximate"),
        ("dtm", "approximate"),
        ("greek-world", "unreliable"),
        ("master-of-mana", "unreliable"),
    ];
    for (name, level) in mods {
        let rules = shared(&format!("corpus/civ4-{name}"));
        let base = shared("corpus/civ4-bts");
        let arguments = ["simulate", "--rules", &rules, "--base", &base, "--games", "1", "--out", name, "--json"];
        let answer = regent_in(folder.path(), &arguments).document();
        let sign = (name == "master-of-mana").then_some("eras_at_once");
        assert_eq!(answer["trust"]["level"], level, "{name}");
        assert_eq!(answer["absurd"]["sign"].as_str(), sign, "{name}");
        let [game]: [Value; 1] = kept_games(&folder.path().join(name)).try_into().unwrap();
        assert!(game["victory"].is_string() && game["turns"].as_u64() > Some(100), "{name}");
        let mut players = game["players"].as_array().unwrap().iter();
        assert!(players.clone().all(|player| player["eliminated"] != 0), "{name}");
        // A bankrupt empire disbands its units and learns nothing.
        assert!(players.any(|player| player["tech_turns"].as_object().unwrap().len() > 40), "{name}");
    }
}
