//! Civ4's folders of XML. The files here are made up, and lie over the built-in.

use crate::support::xml::{TECHS, defines, flavors};
use crate::support::*;
use regent_rules::source::Kind;
use regent_rules::{Fault, Source};

/// A file whose records start on its fourth line.
fn tech_file(records: &str) -> String {
    format!(
        "<?xml version=\"1.0\"?>\n<Civ4TechInfos xmlns=\"x-schema:None.xml\">\n<TechInfos>\n\
         {records}\n</TechInfos>\n</Civ4TechInfos>\n"
    )
}

/// A record whose `fields` start on its second line.
fn tech(name: &str, fields: &str) -> String {
    format!("<TechInfo><Type>{name}</Type><Era>ERA_ANCIENT</Era>\n{fields}\n</TechInfo>")
}

fn load(file: impl AsRef<[u8]>) -> Result<Source, Fault> {
    Files::new(&[(TECHS, file)]).load(&["civ4", "mod"])
}

/// One tech, whose `fields` start on line 5.
fn load_kites(fields: &str) -> Result<Source, Fault> {
    load(tech_file(&tech("TECH_KITES", fields)))
}

#[test]
fn every_value_knows_its_file_line_and_bytes_in_any_encoding() {
    let text = tech_file(&tech("TECH_KITES", "<Description>Cerf-volant à queue</Description>\n<iCost> 120 </iCost>"));
    let utf_16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let saved = [
        (text.clone().into_bytes(), b"120".to_vec()),
        (format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(), b"120".to_vec()),
        (text.replace('\n', "\r").into_bytes(), b"120".to_vec()),
        (encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(), b"120".to_vec()),
        (utf_16(&format!("\u{feff}{text}")), utf_16("120")),
    ];
    for (file, cost) in saved {
        let source = load(file).unwrap();
        assert_eq!(value(&source, "TECH_KITES.Description"), "Cerf-volant à queue");
        assert_place(&source, "TECH_KITES.iCost", &format!("{TECHS}:6"));
        assert_eq!(bytes_of(&source, "TECH_KITES.iCost"), cost);
    }
}

#[test]
fn values_are_read_as_the_game_reads_them() {
    let cost = |text: &str| {
        let rules = compiled(&load_kites(&format!("<iCost>{text}</iCost>")).unwrap()).rules;
        rules.techs[rules.techs.find("kites").unwrap()].cost
    };
    let written = ["010", "+10", "\n 10\t", "1<!-- 5 -->0", "<![CDATA[10]]>", "", "<!-- 10 -->"];
    assert_eq!(written.map(cost), [10, 10, 10, 10, 10, 0, 0]);
}

#[test]
fn the_last_of_a_key_counts_and_none_is_no_prerequisite() {
    let repeated = flavors(&[("FLAVOR_GOLD", 3), ("FLAVOR_GOLD", 4)]);
    let needs = "<OrPreReqs><PrereqTech>NONE</PrereqTech><PrereqTech/><PrereqTech>TECH_CARTS</PrereqTech></OrPreReqs>";
    let source = load_kites(&format!("stray text{repeated}{needs}")).unwrap();
    let rules = compiled(&source).rules;
    let kites = &rules.techs[rules.techs.find("kites").unwrap()];
    assert_eq!(value(&source, "TECH_KITES.Flavors.FLAVOR_GOLD"), "4");
    assert_eq!(kites.flavors.0.iter().map(|(_, amount)| *amount).collect::<Vec<_>>(), [4]);
    assert_eq!(kites.needs_one, [rules.techs.find("carts").unwrap()]);
}

#[test]
fn a_repeated_record_replaces_the_first_in_its_place_and_a_repeated_field_does_not() {
    let records = [
        tech("TECH_KITES", "<iCost>1</iCost><bTrade>1</bTrade>"),
        tech("TECH_GLUE", "<iCost>2</iCost>\n<iCost>3</iCost>"),
        tech("TECH_KITES", "<iCost>4</iCost>"),
        format!("<!-- {} -->", tech("TECH_GHOSTS", "")),
    ];
    let compiled = compiled(&load(tech_file(&records.join("\n"))).unwrap());
    let last = compiled.rules.techs.values().rev().take(2).map(|tech| (tech.name.as_str(), tech.cost, tech.tradable));
    assert_eq!(last.collect::<Vec<_>>(), [("TECH_GLUE", 2, false), ("TECH_KITES", 4, false)]);
    assert_says(&compiled.warnings, &["CIV4TechInfos.xml:9", "TECH_GLUE.iCost is given again"]);
    assert_says(&compiled.warnings, &["CIV4TechInfos.xml:11", "TECH_KITES is given again", "CIV4TechInfos.xml:4"]);
}

#[test]
fn a_dangling_name_is_only_a_warning_and_a_mods_own_field_is_none() {
    let source = load_kites("<iWind>0.5</iWind>\n<FirstFreeUnitClass>UNITCLASS_SCUOT</FirstFreeUnitClass>").unwrap();
    let warnings = compiled(&source).warnings;
    assert_eq!(warnings.len(), 1);
    assert_says(&warnings, &["CIV4TechInfos.xml:6", "did you mean UNITCLASS_SCOUT?"]);
}

#[test]
fn a_mods_file_replaces_the_games_whole_whatever_the_letter_case() {
    let files = Files::new(&[
        ("game/Assets/XML/Technologies/CIV4TechInfos.xml", tech_file(&tech("TECH_KITES", ""))),
        ("game/Assets/XML/GlobalDefines.xml", defines("START_YEAR=-1 EXTRA_YIELD=2")),
        ("repo/mod/assets/xml/technologies/civ4techinfos.XML", tech_file(&tech("TECH_GLUE", ""))),
        ("repo/mod/assets/XML/GlobalDefinesAlt.xml", defines("START_YEAR=-3 START_YEAR=-4")),
        ("repo/mod/assets/xml/technologies/Copy of CIV4TechInfos.xml", "not even XML".into()),
    ]);
    let source = files.load(&["civ4", "game", "repo"]).unwrap();
    assert_eq!(["TECH_KITES", "TECH_GLUE"].map(|name| source.record(name).is_some()), [false, true]);
    assert_eq!(["define.START_YEAR", "define.EXTRA_YIELD"].map(|key| value(&source, key)), ["-4", "2"]);
    assert_place(&source, "define.START_YEAR", "GlobalDefinesAlt.xml:3");
    assert_place(&source, "define.EXTRA_YIELD", "game/Assets/XML/GlobalDefines.xml:3");
    assert!(matches!(&source.unread[..], [copy] if copy.ends_with("Copy of CIV4TechInfos.xml")), "{:?}", source.unread);
}

#[test]
fn an_empty_table_does_not_fall_back_to_the_games() {
    let game = ("game/Assets/XML/Technologies/CIV4TechInfos.xml", tech_file(&tech("TECH_KITES", "")));
    let source = Files::new(&[game, (TECHS, tech_file(""))]).load(&["game", "mod"]).unwrap();
    assert_eq!(source.table(Kind::Tech), []);
}

#[test]
fn an_override_edits_xml_in_its_own_names() {
    let mut source = load_kites("<OrPreReqs><PrereqTech>TECH_CARTS</PrereqTech></OrPreReqs>").unwrap();
    source.set("TECH_KITES.OrPreReqs", "TECH_FARMING").unwrap();
    let rules = compiled(&source).rules;
    assert_eq!(rules.techs[rules.techs.find("kites").unwrap()].needs_one, [rules.techs.find("farming").unwrap()]);
    source.set("TECH_KITES.OrPreReqs", "TECH_FARMNG").unwrap();
    assert_refused(Ok(source), &["--set", "did you mean TECH_FARMING?"]);
}

#[test]
fn broken_xml_gives_its_line_and_cause() {
    let bad = |fields: &str, cause| assert_refused(load_kites(fields), &["CIV4TechInfos.xml:5: ", cause]);
    bad("<iCost>5</iCots>", "expected 'iCost' tag");
    bad("<Help>salt & pepper</Help>", "write an ampersand as &amp;");
    bad("<Help>&mine;</Help>", "unknown entity");
    bad("<!-- one -- two -->", "contains '--'");
    bad("<iCost>1,250</iCost>", "whole number");
    bad("<iCost><iAmount>5</iAmount></iCost>", "found a list");
    bad(&("<a>".repeat(100_000) + &"</a>".repeat(100_000)), "nested deeper than the limit");
    let whole = tech_file(&tech("TECH_KITES", "<iCost>5</iCost>"));
    assert_refused(load(&whole[..whole.find("</iCost>").unwrap()]), &["CIV4TechInfos.xml:5: broken XML"]);
    assert_refused(load(format!("\n{whole}")), &["CIV4TechInfos.xml:2: ", "nothing may come before"]);
    assert_refused(load(whole.replace("TechInfo>", "Tech>")), &["CIV4TechInfos.xml:4: ", "must be a <TechInfo>"]);
    assert_refused(load(whole.replace("TECH_KITES", "")), &["CIV4TechInfos.xml:4: ", "has no name"]);
}

#[test]
fn a_wrong_path_says_what_to_give() {
    let files = Files::new(&[(TECHS, ""), ("other/Assets/XML/Notes.xml", "")]);
    assert_refused(files.load(&[TECHS]), &["not a whole ruleset", "the one that holds Assets"]);
    assert_refused(files.load(&["mod/Assets/XML"]), &["has no Assets folder"]);
    assert_refused(files.load(&["."]), &["holds several mods"]);
}

#[test]
#[ignore = "needs the reference material"]
fn every_cost_of_beyond_the_sword_points_at_its_own_line_and_digits() {
    let source = regent_formats::load(&shared("corpus/civ4-bts"), &[]).unwrap();
    let records: Vec<_> = [Kind::Tech, Kind::Unit, Kind::Building].iter().flat_map(|&it| source.table(it)).collect();
    assert_eq!(records.len(), 92 + 123 + 159);
    for record in records {
        let cost = record.child("iCost").unwrap();
        let (before, rest) = source.files[cost.loc.file as usize].bytes.split_at(cost.loc.start as usize);
        assert!(before.ends_with(b"<iCost>") && rest.starts_with(format!("{}</", cost.text).as_bytes()));
        assert_eq!(before.split(|&byte| byte == b'\n').count(), cost.loc.line as usize, "{}", record.name);
    }
}
