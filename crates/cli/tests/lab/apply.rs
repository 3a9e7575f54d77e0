//! From a calibration to the files: `apply`, and `changes.patch` beside it.

use crate::common::utf_16;
use crate::desk::{Desk, MOD, TECHS, new_costs, tech_file, tech_text};
use serde_json::json;

#[test]
fn only_the_values_bytes_change_and_the_old_file_is_kept() {
    let desk = Desk::new();
    desk.copy("mod", "original");
    let costs = new_costs(&desk.calibrate(MOD));
    assert!(desk.files("mod") == desk.files("original"), "calibrate itself edits nothing");
    desk.regent("apply run").text();
    assert!(desk.files("mod") == [(TECHS.into(), tech_file(costs))].into());
    assert!(desk.files("run/backup/1") == desk.files("original"));
    desk.assert_patch_agrees("original", "mod");
    assert!(desk.regent("apply run").text().contains("holds the edits already"));
}

#[test]
fn a_copy_takes_the_edits_and_plays_as_confirmed() {
    let desk = Desk::new();
    let answer = desk.calibrate(MOD);
    let original = desk.files("mod");
    desk.copy("mod", "copy");
    desk.regent("apply run --rules copy").text();
    assert!(desk.files("mod") == original);
    let after = desk.regent("simulate --json --rules copy --base isle.toml --games 4 --seed 9000").json();
    assert_eq!(after["eras"][1]["arrival"]["estimate"], answer["targets"][1]["after"]["estimate"]);
}

#[test]
fn a_file_that_changed_since_the_run_is_refused() {
    for changed in [format!("mod/{TECHS}"), "isle.toml".into()] {
        let desk = Desk::new();
        desk.calibrate(MOD);
        desk.write(&changed, [desk.read(&changed), b"\n".into()].concat());
        let before = desk.files(".");
        desk.regent("apply run").refuses(&[&changed, "has changed since the run"]);
        assert!(desk.files(".") == before);
    }
}

#[test]
fn nothing_is_edited_if_the_backup_cannot_be_made() {
    let desk = Desk::new();
    desk.calibrate(MOD);
    desk.write("run/backup", "a file in the folder's place");
    let before = desk.files(".");
    desk.regent("apply run").refuses(&["backup", "cannot be written"]);
    assert!(desk.files(".") == before);
}

#[test]
fn a_file_of_the_base_game_is_copied_into_the_mod() {
    let desk = Desk::new();
    desk.write("upper/Assets/readme.txt", "a mod that leaves the techs alone");
    desk.copy("upper", "original");
    let base = desk.files("mod");
    let costs = new_costs(&desk.calibrate("--rules upper --base isle.toml --base mod"));
    desk.regent("apply run").text();
    assert!(desk.read(&format!("upper/{TECHS}")) == tech_file(costs) && desk.files("mod") == base);
    desk.assert_patch_agrees("original", "upper");
}

#[test]
fn a_file_in_utf_16_stays_so() {
    let desk = Desk::new();
    let path = format!("mod/{TECHS}");
    desk.write(&path, utf_16(&tech_text([80, 120, 130, 170])));
    let costs = new_costs(&desk.calibrate(MOD));
    desk.regent("apply run").text();
    assert!(desk.read(&path) == utf_16(&tech_text(costs)));
    assert!(desk.text("run/changes.patch").contains("use `regent apply`"));
}

#[test]
fn a_comment_among_a_values_digits_is_kept() {
    let desk = Desk::new();
    let path = format!("mod/{TECHS}");
    desk.write(&path, tech_text([80, 120, 130, 170]).replace(" 80\t", "8<!-- was 7 -->0"));
    let costs = new_costs(&desk.calibrate(MOD));
    desk.regent("apply run").text();
    assert!(desk.text(&path).contains(&format!("<iCost>{}<!-- was 7 --></iCost>", costs[0])));
}

#[test]
fn a_native_file_keeps_its_comments_and_layout() {
    let desk = Desk::new();
    let mut expected = desk.text("techs.toml");
    let costs = new_costs(&desk.calibrate("--rules techs.toml"));
    // From the last, so that no new cost is taken for an old one.
    for (old, new) in [80, 120, 130, 170].into_iter().zip(costs).rev() {
        expected = expected.replacen(&format!("iCost = {old}"), &format!("iCost = {new}"), 1);
    }
    desk.regent("apply run").text();
    assert_eq!(desk.text("techs.toml"), expected);
}

#[test]
fn an_inherited_cost_is_added_to_the_top_file() {
    let desk = Desk::new();
    let own = "format = 1\r\nextends = \"../techs.toml\"\r\n\r\n# mine\r\n[tech.TECH_KNOTS]\r\niAIWeight = 1\r\n";
    desk.write("top/mine.toml", own);
    desk.copy("top", "original");
    let base = desk.text("techs.toml");
    let costs = new_costs(&desk.calibrate("--rules top/mine.toml"));
    desk.regent("apply run").text();
    assert!(desk.text("top/mine.toml").starts_with(&format!("{own}iCost = {}\r\n", costs[0])));
    assert_eq!(desk.text("techs.toml"), base);
    desk.assert_patch_agrees("original", "top");
}

#[test]
fn a_built_in_gets_an_overlay() {
    let desk = Desk::new();
    let table = "--world duel --players 3 --json";
    let usual = desk.regent(&format!("simulate {table} --until classical --games 24")).json();
    let target = (1.4 * usual["eras"][0]["arrival"]["estimate"].as_f64().unwrap()).round();
    let answer = desk.regent(&format!("calibrate {table} --target classical={target} --tolerance 20 --out run")).json();
    assert_eq!(desk.regent("apply run --to out/calibrated.toml --json").json()["rules"], json!("out/calibrated.toml"));

    let overlay = desk.text("out/calibrated.toml");
    let edits = answer["edits"].as_array().unwrap();
    assert!(overlay.contains("extends = \"civ4\"") && overlay.matches("iCost").count() == edits.len());
    let key = edits[0]["key"].as_str().unwrap();
    let loaded = desk.regent(&format!("inspect --rules out/calibrated.toml --get {key}")).text();
    assert_eq!(loaded.trim(), edits[0]["new"].to_string());

    desk.write("taken.toml", "mine");
    desk.regent("apply run --to taken.toml").refuses(&["taken.toml", "exists already"]);
    assert_eq!(desk.text("taken.toml"), "mine");
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_mod_is_not_written_through() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("linked")).unwrap();
    std::os::unix::fs::symlink(desk.path("mod/Assets"), desk.path("linked/Assets")).unwrap();
    desk.calibrate("--rules linked --base isle.toml");
    let before = desk.files("mod");
    desk.regent("apply run").refuses(&["through a link"]);
    assert!(desk.files("mod") == before);
}
