//! How a mod's layers, modules and records come together. The files are made up.

use crate::support::xml::*;
use crate::support::*;
use regent_rules::Source;
use regent_rules::source::{Kind, Profile};

fn load(files: &[(&str, String)]) -> Source {
    Files::new(files).load(&["mod"]).unwrap()
}

fn names(source: &Source, kind: Kind) -> String {
    source.table(kind).iter().map(|record| &*record.name).collect::<Vec<_>>().join(" ")
}

fn values<const N: usize>(source: &Source, keys: [&str; N]) -> [String; N] {
    keys.map(|key| value(source, key))
}

#[test]
fn a_mod_in_an_installation_falls_back_on_each_game_in_turn() {
    let files = Files::new(&[
        ("Civ/Assets/XML/GlobalDefines.xml", defines("A=1")),
        ("Civ/Assets/XML/GlobalDefinesAlt.xml", defines("B=1")),
        ("Civ/Assets/XML/Technologies/CIV4TechInfos.xml", techs(&["OLD"])),
        ("Civ/Warlords/Assets/XML/GlobalDefines.xml", defines("A=2")),
        ("Civ/Warlords/Assets/XML/Technologies/CIV4TechInfos.xml", techs(&["MIDDLE"])),
        ("Civ/Warlords/Mods/Early/Assets/XML/PythonCallbackDefines.xml", defines("C=5")),
        ("Civ/Beyond the Sword/Assets/XML/Technologies/CIV4TechInfos.xml", techs(&["NEW"])),
        ("Civ/Beyond the Sword/MODS/Mine/Assets/XML/PythonCallbackDefines.xml", defines("C=4")),
    ]);
    let mine = "Civ/Beyond the Sword/MODS/Mine";
    for layers in [&[mine][..], &["Civ/Beyond the Sword", mine], &["Civ", "Civ/Warlords", "Civ/Beyond the Sword", mine]]
    {
        let source = files.load(layers).unwrap();
        assert_eq!(values(&source, ["define.A", "define.B", "define.C"]), ["2", "1", "4"]);
        assert_eq!((source.layers.len(), names(&source, Kind::Tech)), (4, "NEW".into()));
    }
    assert_eq!(names(&files.load(&["Civ/Warlords/Mods/Early"]).unwrap(), Kind::Tech), "MIDDLE");
}

#[test]
fn extra_defines_follow_the_stock_ones_and_modules_follow_those() {
    let source = load(&[
        ("mod/Assets/XML/PythonCallbackDefines.xml", defines("A=1 B=1 C=1")),
        ("mod/Assets/XML/GlobalDefines_mine.xml", defines("B=3")),
        ("mod/Assets/XML/AI_GlobalDefines.xml", defines("A=2 B=2 C=2")),
        ("mod/Assets/XML/GlobalDefines - Copy.xml", defines("A=9")),
        ("mod/Assets/Modules/x_GlobalDefines.xml", defines("C=4")),
    ]);
    assert_eq!(values(&source, ["define.A", "define.B", "define.C"]), ["2", "3", "4"]);
    assert_eq!(source.warnings.len(), 1);
    assert_says(&source.warnings, &["GlobalDefines_mine.xml:2", "B is 3 here and 2 at"]);
    assert!(source.assumptions.iter().any(|it| it.ends_with("AI_GlobalDefines.xml, GlobalDefines_mine.xml")));
}

#[test]
fn stock_modules_replace_whole_records_unless_the_ini_switches_them_off() {
    let with = |ini: &str| {
        load(&[
            ("mod/mod.ini", ini.into()),
            (TECHS, techs(&["A iCost=1 iPower=1"])),
            ("mod/Assets/XML/Technologies/More_CIV4TechInfos.xml", techs(&["SPLIT"])),
            ("mod/Assets/Modules/b/b_CIV4TechInfos.xml", techs(&["A iCost=3", "C"])),
            ("mod/Assets/Modules/A/deep/a_civ4techinfos.xml", techs(&["B", "A iCost=2"])),
            ("mod/Assets/Modules/A/CIV4TechInfos.xml", techs(&["UNPREFIXED"])),
        ])
    };
    let on = with("[CONFIG]\r\n; ModularLoading = 0\r\nModularLoading = 1\r\n");
    assert_eq!((names(&on, Kind::Tech), value(&on, "A.iCost")), ("A SPLIT B C".into(), "3".into()));
    assert!(on.get("A.iPower").is_err() && on.warnings.is_empty());
    assert_eq!(names(&with("ModularLoading=0"), Kind::Tech), "A SPLIT");
    assert!(with("").assumptions.iter().any(|it| it.contains("taken to be switched on")));
}

#[test]
fn control_files_choose_and_order_modules() {
    let source = load(&[
        ("mod/mod.ini", "ModularLoading = 0".into()),
        (CONTROLS, controls("Z=1 Off=0 Gone=1 =1 ..=1 A=1")),
        ("mod/Assets/Modules/A/MLF_CIV4ModularLoadingControls.xml", controls("")),
        ("mod/Assets/Modules/A/deep/MLF_CIV4ModularLoadingControls.xml", controls("Nothing=1")),
        ("mod/Assets/Modules/A/deep/a_CIV4TechInfos.xml", techs(&["WHOLE"])),
        ("mod/Assets/Modules/Off/o_CIV4TechInfos.xml", techs(&["OFF"])),
        ("mod/Assets/Modules/Z/MLF_CIV4ModularLoadingControls.xml", controls("In=1")),
        ("mod/Assets/Modules/Z/In/z_CIV4TechInfos.xml", techs(&["LISTED"])),
        ("mod/Assets/Modules/Z/Out/z_CIV4TechInfos.xml", techs(&["UNLISTED"])),
    ]);
    assert_eq!(names(&source, Kind::Tech), "LISTED WHOLE");
}

/// Two techs and a module over them, as a controlled mod or as Caveman2Cosmos.
fn merged(is_c2c: bool, module: &[&str]) -> Source {
    let lists = [list("AndPreReqs", &["P", "Q"]), list("Yields", &["1", "2"]), flavors(&[("F", 1), ("G", 2)])];
    let mut files = vec![
        (CONTROLS, controls("M=1")),
        (TECHS, techs(&[&format!("A iCost=5 iPower=7 Era=E {}", lists.join(" ")), "B iCost=1"])),
        ("mod/Assets/Modules/M/m_CIV4TechInfos.xml", techs(module)),
    ];
    files.extend(is_c2c.then(|| c2c_defines("")));
    load(&files)
}

#[test]
fn a_merging_record_keeps_what_it_leaves_at_the_default() {
    let lists =
        [list("AndPreReqs", &["R"]), list("Yields", &["0", "3", "4"]), flavors(&[("H", 4), ("F", 3), ("G", 0)])];
    let module = format!("A iCost=0 iPower=8 Era=NONE {}", lists.join(" "));
    for (is_c2c, prerequisites) in [(false, "R,Q"), (true, "R")] {
        let source = merged(is_c2c, &[&module]);
        let found = values(&source, ["A.iCost", "A.iPower", "A.Era", "A.Yields", "A.Flavors", "A.AndPreReqs"]);
        assert_eq!(found, ["5", "8", "E", "1,3,4", "F:3,G:2,H:4", prerequisites]);
        assert_place(&source, "A.iCost", "Technologies/CIV4TechInfos.xml:5");
        assert_says(&source.remarks, &["m_CIV4TechInfos.xml:5", "A.iCost stays 5"]);
    }
    let overwritten = merged(false, &["A bForceOverwrite=1 iCost=0"]);
    assert!(value(&overwritten, "A.iCost") == "0" && overwritten.get("A.iPower").is_err());
}

#[test]
fn a_record_is_skipped_unless_what_it_depends_on_is_loaded() {
    let needing = |name: &str, tag: &str, types: &[&str]| format!("{name} {}", list(tag, types));
    let module = [
        "NEW bTypeDependency=1",
        "B bTypeDependency=1 iCost=2",
        "A bForceDelete=1 iCost=9",
        &needing("ALL", "AndDependencyTypes", &["A", "B"]),
        &needing("NOT_ALL", "AndDependencyTypes", &["A", "ANY"]),
        &needing("ANY", "OrDependencyTypes", &["X", "B"]),
        &needing("NOT_ANY", "OrDependencyTypes", &["X"]),
    ];
    let source = merged(true, &module);
    assert_eq!(names(&source, Kind::Tech), "A B ALL ANY");
    assert_eq!(values(&source, ["A.iCost", "B.iCost"]), ["5", "2"]);
}

#[test]
fn later_records_start_as_copies_of_the_defaults() {
    let defaults = format!("X_DEFAULTS iCost=5 iPower=7 {}", flavors(&[("F", 1), ("G", 2)]));
    let source = load(&[(TECHS, techs(&["EARLY", &defaults, &format!("LATE iPower=0 {}", flavors(&[("G", 0)]))]))]);
    assert_eq!(names(&source, Kind::Tech), "EARLY LATE");
    assert_eq!(values(&source, ["LATE.iCost", "LATE.iPower", "LATE.Flavors"]), ["5", "0", "F:1,G:0"]);
    assert!(source.get("EARLY.iCost").is_err());
}

#[test]
fn caveman2cosmos_is_detected_and_read_by_its_own_rules() {
    let with_speed = |speed: &str| {
        Files::new(&[
            ("game/Assets/XML/Technologies/CIV4TechInfos.xml", techs(&["STOCK"])),
            c2c_defines("UNWANTED=1 WANTED=0"),
            ("mod/Assets/XML/Stray_GlobalDefines.xml", defines("WANTED=1")),
            ("mod/Assets/XML/GameInfo/CIV4GameSpeedInfo.xml", table("GameSpeedInfo", &[speed])),
            ("mod/Assets/XML/Technologies/zLate_CIV4TechInfos.xml", techs(&["WANTED", "UNWANTED"])),
            ("mod/Assets/XML/Technologies/Early_CIV4TechInfos.xml", techs(&["EARLY"])),
        ])
        .load(&["game", "mod"])
        .unwrap()
    };
    let source = with_speed("FAST iTrainPercent=50");
    assert_eq!((source.profile, names(&source, Kind::Tech)), (Profile::C2c2019, "EARLY WANTED".into()));
    assert_eq!(with_speed("FAST iSpeedPercent=50").profile, Profile::C2cLater);
}

#[test]
fn the_first_replacement_that_holds_stands_in_whole() {
    let [first, second] = [("FIRST", "X", 1), ("SECOND", "Y", 2)];
    let [first, second] = [first, second].map(|(id, option, cost)| format!("A {} iCost={cost}", replacing(id, option)));
    let source = merged(true, &[&first, &second]);
    assert_eq!(values(&source, ["A.iCost", "SECOND.iCost"]), ["5", "2"]);
    for (options, cost, is_plain) in [(&["Z"][..], "5", true), (&["Y"], "2", false), (&["Y", "X"], "1", false)] {
        let mut source = source.clone();
        source.choose_replacements(options);
        assert_eq!((&*value(&source, "A.iCost"), source.get("A.iPower").is_ok()), (cost, is_plain));
    }
}

#[test]
fn going_over_a_limit_names_the_limit_and_the_file() {
    let over =
        |path, file: String, limit| assert_refused(Files::new(&[(path, file)]).load(&["civ4", "mod"]), &[path, limit]);
    over(TECHS, techs(&[&format!("A Help={}", "x".repeat(1_000_001))]), "1000000 characters");
    over(TECHS, techs(&[&format!("A Era=ERA_ANCIENT {}", list("OrPreReqs", &["TECH_CARTS"; 65]))]), "64 prerequisites");
    let eras: Vec<String> = (0..256).map(|number| format!("ERA_{number}")).collect();
    let eras = table("EraInfo", &eras.iter().map(String::as_str).collect::<Vec<_>>());
    over("mod/Assets/XML/GameInfo/CIV4EraInfos.xml", eras, "more than 255 records");
}

#[test]
fn upkeep_is_in_hundredths_by_the_mods_lineage_or_by_all_its_rates() {
    let in_hundredths = |given: &str, military: i32| {
        let civics = table("CivicInfo", &[&format!("PEACE iGoldPerMilitaryUnit={military}")]);
        let files = [
            ("mod/Assets/XML/GlobalDefines.xml", defines(&format!("INITIAL_GOLD_PER_UNIT={given}"))),
            ("mod/Assets/XML/GameInfo/CIV4CivicInfos.xml", civics),
        ];
        load(&files).sign_of_hundredths().is_some()
    };
    let whole = [("1", 1), ("30", 1), ("1 RELIGION_SPREAD_DIVISOR_BASE=1", 1), ("100 UPKEEP_IN_HUNDREDTHS=0", 50)];
    let fine = [("100", 1), ("20", 50), ("5 RELIGION_SPREAD_DIVISOR_BASE=1", 50), ("1 UPKEEP_IN_HUNDREDTHS=1", 1)];
    assert_eq!(
        [whole, fine].map(|cases| cases.map(|(given, civic)| in_hundredths(given, civic))),
        [[false; 4], [true; 4]]
    );
}

#[test]
fn the_name_of_caveman2cosmoss_define_in_a_comment_is_no_sign_of_it() {
    let (path, text) = c2c_defines("");
    let commented = text.replace("<Define>", "<!--<Define>").replace("</Define>", "</Define>-->");
    assert_eq!(load(&[(path, commented)]).profile, Profile::Bts);
}

#[test]
fn a_dangling_name_in_a_record_is_never_fatal() {
    let source = Files::new(&[(TECHS, techs(&["TECH_NEW Era=ERA_GONE"]))]).load(&["civ4", "mod"]).unwrap();
    assert_says(&compiled(&source).warnings, &["TECH_NEW.Era", "ERA_GONE"]);
}

#[test]
fn a_mod_without_the_standard_speed_plays_its_first() {
    let defines = [("mod/Assets/XML/GlobalDefinesAlt.xml", defines("STANDARD_GAMESPEED=GAMESPEED_GONE"))];
    let compiled = compiled(&Files::new(&defines).load(&["civ4", "mod"]).unwrap());
    assert_says(&compiled.warnings, &["STANDARD_GAMESPEED", "GAMESPEED_GONE"]);
    assert_eq!(compiled.rules.speeds.ids().next(), Some(compiled.rules.standard.speed));
}
