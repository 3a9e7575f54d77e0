//! `apply --set`.

use crate::common::{assert_has, contents, regent_in, utf_16};
use crate::desk::{Desk, MOD, TECHS, tech_file, tech_text};
use serde_json::json;

/// Applies each setting in turn. The files must then hold what the same `--set` gave before.
#[track_caller]
fn assert_written(desk: &Desk, rules: &str, settings: &[&str]) {
    for setting in settings {
        let field = setting.split('=').next().unwrap().split('.').take(2).collect::<Vec<_>>().join(".");
        let expected = desk.regent(&format!("inspect {rules} --set {setting} --get {field}")).text();
        let answer = desk.regent(&format!("apply {rules} --set {setting} --json")).json();
        assert!(!answer["files"].as_array().unwrap().is_empty(), "{setting}");
        assert_eq!(desk.regent(&format!("inspect {rules} --get {field}")).text(), expected, "{setting}");
        assert_has(&desk.regent(&format!("apply {rules} --set {setting}")).text(), &["already"]);
    }
}

const OF_TECHS: [&str; 8] = [
    "TECH_SAILS.iCost=75",
    "TECH_CHARTS.Era=ERA_DUSK",
    "TECH_SAILS.bTrade=1",
    "TECH_LAMPS.AndPreReqs=TECH_KNOTS,TECH_CHARTS",
    "TECH_LAMPS.AndPreReqs.1=TECH_SAILS",
    "TECH_SAILS.AndPreReqs=",
    "TECH_KNOTS.AndPreReqs=TECH_SAILS",
    "define.LAND_TERRAIN=TERRAIN_SHOAL",
];

#[test]
fn a_mod_takes_numbers_names_and_lists() {
    for is_utf_16 in [false, true] {
        let desk = Desk::new();
        if is_utf_16 {
            desk.write(&format!("mod/{TECHS}"), utf_16(&tech_text([80, 120, 130, 170])));
        }
        assert_written(&desk, MOD, &OF_TECHS);
    }
}

#[test]
fn a_native_file_takes_them_too() {
    let desk = Desk::new();
    assert_written(&desk, "--rules techs.toml", &OF_TECHS);
    let inherited = [
        "GAMESPEED_BRISK.GameTurnInfos.0.iTurnsPerIncrement=90",
        "CIVILIZATION_MARSH.FreeUnitClasses.UNITCLASS_WAGON=2",
        "CIVILIZATION_MARSH.FreeUnitClasses=",
        "CIVILIZATION_MARSH.FreeUnitClasses=UNITCLASS_WAGON:3",
    ];
    assert_written(&desk, "--rules techs.toml", &inherited);
    assert_has(&desk.text("techs.toml"), &["# the way into Noon", "# The made-up game's techs"]);
}

#[test]
fn only_a_values_bytes_change_and_the_answer_lists_it() {
    let desk = Desk::new();
    let answer = desk.regent(&format!("apply {MOD} --set TECH_SAILS.iCost=75 --json")).json();
    assert_eq!(answer["edits"], json!([{"key": "TECH_SAILS.iCost", "old": 120, "new": 75}]));
    assert!(desk.read(&format!("mod/{TECHS}")) == tech_file([80, 75, 130, 170]));
    assert!(desk.files(answer["backup"].as_str().unwrap()) == [(TECHS.into(), tech_file([80, 120, 130, 170]))].into());
}

#[test]
fn a_list_keeps_its_layout_and_comments_and_new_items_get_the_tags_of_others() {
    let desk = Desk::new();
    let tech = |name: &str, lists: &str| {
        format!("<TechInfo>\n\t<Type>{name}</Type>\n\t<Era>ERA_DAWN</Era>\n\t<iCost>9</iCost>{lists}\n</TechInfo>")
    };
    let flavor = |name: &str, value: i32| {
        format!(
            "\n\t\t<Flavor>\n\t\t\t<FlavorType>{name}</FlavorType>\n\t\t\t<iFlavor>{value}</iFlavor>\n\t\t</Flavor>"
        )
    };
    let list = |items: &str| format!("\n\t<Flavors>{items}\n\t</Flavors>");
    let file = |lists: [&str; 3]| {
        let techs = ["TECH_A", "TECH_B", "TECH_C"].into_iter().zip(lists).map(|(name, lists)| tech(name, lists));
        format!("<A><B>{}</B></A>", techs.collect::<String>())
    };
    desk.write("flavors.toml", "format = 1\nextends = \"isle.toml\"\n[flavor.FLAVOR_SALT]\n[flavor.FLAVOR_SILK]\n");
    let salt = flavor("FLAVOR_SALT", 2) + " <!-- why -->";
    desk.write(&format!("mod/{TECHS}"), file([&list(&salt), "\n\t<Flavors/>", ""]));
    let settings = "TECH_A.Flavors.FLAVOR_SILK=5 --set TECH_B.Flavors=FLAVOR_SILK --set TECH_C.Flavors=FLAVOR_SALT:7";
    desk.regent(&format!("apply --rules mod --base flavors.toml --set {settings}")).text();
    let lists =
        [salt + &flavor("FLAVOR_SILK", 5), flavor("FLAVOR_SILK", 1), flavor("FLAVOR_SALT", 7)].map(|it| list(&it));
    assert_eq!(desk.text(&format!("mod/{TECHS}")), file([&lists[0], &lists[1], &lists[2]]));
}

#[test]
fn the_first_item_that_any_record_has_gets_the_schemas_tags() {
    let desk = Desk::new();
    let schema = r#"<Schema><ElementType name="OneOf"/><ElementType name="OrPreReqs"><element type="OneOf"/></ElementType></Schema>"#;
    desk.write("mod/Assets/XML/Technologies/TechSchema.xml", schema);
    let techs = tech_text([80, 120, 130, 170]).replacen(
        "<Civ4TechInfos",
        "<Civ4TechInfos xmlns=\"x-schema:TechSchema.xml\"",
        1,
    );
    desk.write(&format!("mod/{TECHS}"), techs);
    assert_written(&desk, MOD, &["TECH_LAMPS.OrPreReqs=TECH_KNOTS"]);
    assert_has(
        &desk.text(&format!("mod/{TECHS}")),
        &["<OrPreReqs>\r\n\t\t\t<OneOf>TECH_KNOTS</OneOf>\r\n\t\t</OrPreReqs>"],
    );
}

#[test]
fn text_stays_text_and_a_switch_is_written_as_the_game_reads_it() {
    let desk = Desk::new();
    let described = tech_text([80, 120, 130, 170]).replace("</Era>", "</Era><Description/>");
    desk.write(&format!("mod/{TECHS}"), described);
    desk.regent(&format!("apply {MOD} --set TECH_SAILS.Description=<b>&c --set TECH_SAILS.bTrade=true")).text();
    assert_has(
        &desk.text(&format!("mod/{TECHS}")),
        &["<Description>&lt;b&gt;&amp;c</Description>", "<bTrade>1</bTrade>"],
    );
}

#[test]
fn the_project_gives_the_rules_and_keeps_its_own_overrides_out_of_the_files() {
    let desk = Desk::new();
    desk.write(
        "mod/regent.toml",
        "format = 1\nrules = \".\"\nbase = [\"../isle.toml\"]\nset = [\"TECH_KNOTS.iCost=1\"]\n",
    );
    regent_in(&desk.path("mod/Assets"), &["apply", "--set", "TECH_SAILS.iCost=75"]).text();
    assert!(desk.read(&format!("mod/{TECHS}")) == tech_file([80, 75, 130, 170]));
}

#[test]
fn a_built_in_gathers_its_values_in_one_overlay() {
    let desk = Desk::new();
    assert_has(&desk.regent("apply --set TECH_WRITING.iCost=200").text(), &["--rules calibrated.toml"]);
    assert_has(&desk.regent("apply --set TECH_FARMING.iCost=20").text(), &["--rules calibrated.toml"]);
    assert_has(&desk.text("calibrated.toml"), &["extends = \"civ4\"", "iCost = 200", "iCost = 20\n"]);
    desk.regent("apply --rules civ3 --set define.food_per_citizen=3").refuses(&["calibrated.toml", "exists already"]);
}

#[test]
fn a_value_that_the_rules_refuse_writes_nothing() {
    let desk = Desk::new();
    let before = contents(&desk.path(""));
    for (setting, cause) in [
        ("TECH_SAILS.iCost=dear", "whole number"),
        ("TECH_SAILS.iCots=5", "unknown field"),
        ("TECH_SAIL.iCost=5", "unknown type"),
        ("TECH_SAILS.Era=ERA_NONE", "unknown era"),
        ("TECH_SAILS.OrPreReqs=TECH_KNOTS,TECH_LAMPS", "tags are not known"),
        ("TECH_SAILS.OrPreReqs=TECH_KNOTS", "tags are not known"),
    ] {
        desk.regent(&format!("apply {MOD} --set TECH_KNOTS.iCost=5 --set {setting}")).refuses(&[cause]);
    }
    assert!(contents(&desk.path("")) == before);
}

#[test]
fn a_read_only_file_is_refused() {
    for (rules, file) in [(MOD, format!("mod/{TECHS}")), ("--rules techs.toml", "techs.toml".into())] {
        let desk = Desk::new();
        desk.calibrate(rules);
        let mut permissions = desk.path(&file).metadata().unwrap().permissions();
        permissions.set_readonly(true);
        std::fs::set_permissions(desk.path(&file), permissions).unwrap();
        let before = contents(&desk.path(""));
        for line in ["apply run".into(), format!("apply {rules} --set TECH_SAILS.iCost=75")] {
            desk.regent(&line).refuses(&[&file, "is read-only"]);
        }
        assert!(contents(&desk.path("")) == before);
    }
}
