//! Reading and patching the rule files of Civilization III.

mod corpus;
mod made_up;

use crate::support::*;
use regent_formats::Recipe;
use regent_formats::edit::{Places, plan, set_values};
use regent_rules::formula::{Formulas, Role, Scale};
use regent_rules::source::{Edit, Kind, Profile};
use regent_rules::{EraId, Fault, Source};

fn load(bytes: &[u8]) -> Result<Source, Fault> {
    Files::new(&[("mine.biq", bytes)]).load(&["mine.biq"])
}

fn edit(source: &Source, key: &str, new: i32) -> Edit {
    Edit { key: key.into(), old: value(source, key).parse().unwrap(), new }
}

#[test]
fn records_come_under_their_own_names_compressed_or_not() {
    for bytes in [made_up::whole(), made_up::compressed(&made_up::whole())] {
        let source = load(&bytes).unwrap();
        let values = [
            ("König.cost_factor", "10"),
            ("König_2.cost_factor", "5"),
            ("define.ai_level", "König"),
            ("define.min_research_turns", "3"),
            ("TECH_Glass.prerequisites", "TECH_Fire"),
            ("BLDG_Barn.granary", "1"),
            ("BLDG_Barn.palace", "0"),
            ("RACE_Avalon.traits", "militaristic,religious"),
            ("LEADER_Ada.aggression", "2"),
            ("TERR_Land_6.part", "mountains"),
            ("TERR_Land_6.resources", "GOOD_Amber"),
        ];
        values.into_iter().for_each(|(key, expected)| assert_eq!(value(&source, key), expected, "{key}"));
        assert_eq!(source.profile, Profile::Civ3);
    }
}

#[test]
fn a_unit_that_is_stored_twice_is_one_with_both_roles() {
    let source = load(&made_up::whole()).unwrap();
    assert_eq!(source.table(Kind::Unit).len(), 3);
    assert_eq!(["attacker", "defender"].map(|role| value(&source, &format!("PRTO_Pikemans_Guard.{role}"))), ["1", "1"]);
}

#[test]
fn a_link_past_the_end_of_a_section_is_a_warning() {
    assert_says(&compiled(&load(&made_up::whole()).unwrap()).warnings, &["mine.biq", "TECH_Lenses", "#40"]);
}

#[test]
fn turns_after_the_last_segment_take_one_unit_of_time() {
    let rules = compiled(&load(&made_up::whole()).unwrap()).rules;
    let formulas = Formulas::new(&rules, Scale::standard(&rules), Role::Human, EraId::default());
    let date = |turn| (formulas.date(turn).year(), formulas.date(turn).month());
    assert_eq!((date(12), date(15), formulas.game_length()), ((1206, 0), (1206, 3), 120));
}

#[test]
fn a_file_without_rules_needs_a_base_and_brings_its_own_calendar() {
    let files =
        Files::new(&[("base.biq", made_up::whole()), ("map.biq", [made_up::header(), made_up::game(77)].concat())]);
    assert_refused(files.load(&["map.biq"]), &["map.biq", "no rules of its own", "--base"]);
    let source = files.load(&["base.biq", "map.biq"]).unwrap();
    assert_eq!(value(&source, "GAME_Normal.turn_limit"), "77");
    assert!(plan(&source, &[edit(&source, "TECH_Fire.cost", 4)]).unwrap_err().cause.contains("in the file under it"));
}

#[test]
fn a_patch_changes_only_the_edited_bytes_of_every_copy() {
    let plain = made_up::whole();
    let source = load(&made_up::compressed(&plain)).unwrap();
    let changes = [("PRTO_Pikemans_Guard.cost", 25), ("BLDG_Barn.more_tax", 1), ("GAME_Normal.segment_steps.0", 4)];
    let after = plan(&source, &changes.map(|(key, new)| edit(&source, key, new))).unwrap().remove(0).after;
    let changed: Vec<(u8, u8)> =
        plain.iter().copied().zip(after.iter().copied()).filter(|(old, new)| old != new).collect();
    assert_eq!((after.len(), changed), (plain.len(), vec![(0, 16), (20, 25), (20, 25), (6, 4)]));
    let reloaded = load(&after).unwrap();
    changes.into_iter().for_each(|(key, new)| assert_eq!(value(&reloaded, key), new.to_string()));
    assert!(plan(&source, &[edit(&source, "BLDG_Barn.granary", 2)]).unwrap_err().cause.contains("does not fit"));
}

#[test]
fn names_and_sets_are_written_as_the_file_numbers_them() {
    let files = Files::new(&[("mine.biq", made_up::whole())]);
    let rules = files.path().join("mine.biq").display().to_string();
    let settings = ["define.ai_level=König_2", "RACE_Avalon.traits=scientific,commercial", "TECH_Glass.prerequisites="];
    let recipe = Recipe { overrides: settings.map(String::from).into(), ..Recipe::new(&rules) };
    set_values(&recipe, &Places { here: None, backups: None, overlay: "unused".into() }).unwrap();
    let written = Recipe::new(rules).load().unwrap();
    let keys = ["define.ai_level", "RACE_Avalon.traits", "TECH_Glass.prerequisites"];
    assert_eq!(keys.map(|key| value(&written, key)), ["König_2", "commercial,scientific", ""]);
}

#[test]
fn a_file_that_is_cut_off_anywhere_is_refused() {
    for whole in [made_up::whole(), made_up::compressed(&made_up::whole())] {
        let at_sections = [made_up::header().len(), made_up::header().len() + made_up::rules().len()];
        for length in (4..whole.len()).step_by(211).chain(at_sections) {
            assert_refused(load(&whole[..length]), &["mine.biq", "cut off"]);
        }
    }
}

#[test]
fn a_foreign_file_is_refused_with_what_it_is() {
    assert_refused(load(b""), &["is empty"]);
    assert_refused(load(b"PK\x03\x04 an archive"), &["not a Civilization III rule file"]);
    assert_refused(load(&made_up::compressed(b"CIV3 and so on")), &["a saved game"]);
}

#[test]
fn any_number_anywhere_gives_rules_or_faults() {
    let whole = made_up::whole();
    let mut outcomes = [0; 2];
    let rules = made_up::header().len()..whole.len() - 7200;
    for (offset, number) in
        rules.step_by(4).filter(|at| whole[at - 4..at + 4] != [0; 8]).zip([i32::MAX, i32::MIN, 300].into_iter().cycle())
    {
        let mut bytes = whole.clone();
        bytes[offset..offset + 4].copy_from_slice(&number.to_le_bytes());
        outcomes[usize::from(load(&bytes).is_ok_and(|source| regent_rules::compile(&source).is_ok()))] += 1;
    }
    assert!(outcomes[0] > 50 && outcomes[1] > 50, "{outcomes:?}");
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let empty_records =
        |tag: &str, count: u32| [tag.as_bytes(), &count.to_le_bytes(), &vec![0; 4 * count as usize]].concat();
    let with = |more: Vec<u8>| load(&[made_up::whole(), more].concat());
    assert_refused(with(empty_records("TECH", 65_000)), &["over the limit of 65000 records"]);
    assert_refused(with(empty_records("TILE", 2_000_000)), &["over the limit of 2000000 records"]);
    assert_refused(with(empty_records("CITY", 0).repeat(100)), &["or 100 sections"]);
    assert_refused(load(&made_up::endless(300_000)), &["expands to more than the limit of 128 MiB"]);
}

#[test]
fn a_record_keeps_the_name_that_the_game_shows() {
    let titles = regent_rules::Titles::of(&load(&made_up::whole()).unwrap()).0;
    assert_eq!(titles["PRTO_Pikemans_Guard"], "Pikeman's Guard");
    assert_eq!(
        [titles.get("König").map(String::as_str), titles.get("König_2").map(String::as_str)],
        [Some("König"), None]
    );
}
