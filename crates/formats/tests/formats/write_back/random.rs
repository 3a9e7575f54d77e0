//! Random edits to whole mods, patched in with git and read again.

use super::{SPEEDS, speeds};
use crate::support::xml::*;
use crate::support::*;
use regent_formats::edit::{FileChange, plan, unified_diff};
use regent_rules::Source;
use regent_rules::source::{Edit, Kind, Node};
use std::collections::BTreeMap;
use std::path::Path;

/// Every whole number that a key can name, by that key.
fn numbers(source: &Source) -> BTreeMap<String, i32> {
    let plain = Kind::ALL.iter().flat_map(|&kind| source.table(kind)).map(|record| (record.name.as_str(), record));
    let mut numbers = BTreeMap::new();
    let mut note = |key: String, node: &Node| {
        if let Ok(number) = node.text.parse() {
            numbers.entry(key).or_insert(number);
        }
    };
    for (name, record) in plain.chain(source.replacements.iter().map(|it| (it.id.as_str(), &it.record))) {
        let is_first = |field: &&Node| record.child(&field.name).is_some_and(|first| std::ptr::eq(first, *field));
        for field in record
            .children
            .iter()
            .filter(|it| it.text.parse::<i32>().is_ok() || !it.children.is_empty())
            .filter(is_first)
        {
            note(format!("{name}.{}", field.name), field);
            for (index, item) in field.children.iter().enumerate().rev() {
                match &item.children[..] {
                    [key, value] if key.text.starts_with(char::is_alphabetic) => {
                        note(format!("{name}.{}.{}", field.name, key.text), value)
                    }
                    [] => note(format!("{name}.{}.{index}", field.name), item),
                    _ => {}
                }
            }
        }
    }
    numbers
}

struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 += 1;
        (xxhash_rust::xxh3::xxh3_64(&self.0.to_le_bytes()) % bound as u64) as usize
    }

    /// Edits in tables that are drawn evenly, so that small ones get their share. Many set a field to a default.
    fn edits(&mut self, source: &Source, numbers: &BTreeMap<String, i32>, count: usize) -> Vec<Edit> {
        let mut by_table: BTreeMap<Kind, Vec<(&String, i32)>> = BTreeMap::new();
        for (key, &old) in numbers {
            if let Some((kind, _)) = source.position(key.split('.').next().unwrap()) {
                by_table.entry(kind).or_default().push((key, old));
            }
        }
        let tables: Vec<_> = by_table.into_values().collect();
        let mut edits = BTreeMap::new();
        for _ in 0..count {
            let table = &tables[self.below(tables.len())];
            let (key, old) = table[self.below(table.len())];
            let new = [0, -1, self.below(100_000) as i32][self.below(3)];
            edits.extend((new != old).then(|| (key, Edit { key: key.clone(), old, new })));
        }
        edits.into_values().collect()
    }
}

/// The bytes with each run of digits and signs as one mark.
fn outline(bytes: &[u8]) -> Vec<u8> {
    let mut outline: Vec<u8> =
        bytes.iter().map(|&it| if it.is_ascii_digit() || b"+-".contains(&it) { b'#' } else { it }).collect();
    outline.dedup_by(|a, b| (*a, *b) == (b'#', b'#'));
    outline
}

/// Checks that each old line is still there, in order, as it was or with no more than a number changed, and counts
/// the changed ones. Only a define or a defaulted value adds lines.
fn changed_lines(source: &Source, change: &FileChange) -> usize {
    let origin = source.files.iter().rfind(|file| file.relative.eq_ignore_ascii_case(&change.relative));
    let lines = |bytes: &[u8]| bytes.split_inclusive(|&it| it == b'\n').map(<[u8]>::to_vec).collect::<Vec<_>>();
    let old = lines(origin.map_or(&[], |file| &file.bytes));
    let new = lines(&change.after);
    if old.len() == new.len() {
        let changed: Vec<_> = old.iter().zip(&new).filter(|(old, new)| old != new).collect();
        assert!(changed.iter().all(|(old, new)| outline(old) == outline(new)), "{}", change.relative);
        return changed.len();
    }
    let has_defaults = source.defaults.iter().any(|it| source.files[it.loc.file as usize].relative == change.relative);
    assert!(has_defaults || change.relative.ends_with("GlobalDefinesAlt.xml"), "{}", change.relative);
    let mut rest = new.iter();
    // An empty list has to open to take an entry.
    let mut kept = old.iter().filter(|line| !line.trim_ascii_end().ends_with(b"/>"));
    assert!(kept.all(|line| rest.any(|new| outline(new) == outline(line))), "{}", change.relative);
    0
}

/// Patches the mod in `folder` with random edits, and holds the reloaded rules to them.
fn check_random_edits(folder: &Path, base: &str, seed: u64, count: usize) {
    let load = || regent_formats::load(&folder.display().to_string(), &[base.into()]).unwrap();
    let source = load();
    let mut expected = numbers(&source);
    let edits = source.with_twins(&Dice(seed << 32).edits(&source, &expected, count));
    let changes = plan(&source, &edits).unwrap();
    let changed: usize = changes.iter().map(|change| changed_lines(&source, change)).sum();
    assert!(changed <= edits.len() + source.hidden.len().min(2 * edits.len()), "seed {seed}");

    let patch = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&patch, unified_diff(&source, &changes)).unwrap();
    let mut git = std::process::Command::new("git");
    git.args(["-c", "core.autocrlf=false", "apply", "--allow-empty", "--whitespace=nowarn"]).arg(patch.path());
    assert!(
        git.current_dir(folder).env("GIT_CEILING_DIRECTORIES", folder.parent().unwrap()).status().unwrap().success()
    );
    assert!(changes.iter().all(|change| std::fs::read(folder.join(&change.relative)).unwrap() == change.after));

    let reloaded = load();
    expected.extend(edits.into_iter().map(|edit| (edit.key, edit.new)));
    let found = numbers(&reloaded);
    // A merging record's list of nothing but zeros is not there at all, and a missing number reads as 0.
    let wrong = expected.iter().chain(&found).map(|(key, _)| (key, expected.get(key), found.get(key)));
    let wrong: Vec<_> = wrong.filter(|(_, expected, found)| expected.unwrap_or(&0) != found.unwrap_or(&0)).collect();
    assert!(wrong.is_empty(), "{} with seed {seed}: {wrong:?}", folder.display());
}

/// A mod with an inherited table and inherited defines, defaults, merging modules and a speed in two copies.
fn made_up_mod(is_c2c: bool) -> Files {
    let spaced = |list: String| list.replace("><", "> <").replace("> </iFl", "></iFl");
    let yields = spaced(list("Yields", &["1", "0", "3"]));
    let tastes = spaced(flavors(&[("F", 1), ("G", 2)]));
    let leaders = [
        &format!("LEADER_DEFAULTS iA=1 iB=2 {tastes} {yields} iC=3"),
        "ONE iB=5 <Flavors/>",
        &format!("TWO {} iC=0", spaced(flavors(&[("G", 7)]))),
        "THREE",
    ];
    let module = |cost| techs(&[&format!("A iCost={cost} iPower=0 {yields} {}", spaced(flavors(&[("G", cost)])))]);
    let windows = |text: String| encoding_rs::WINDOWS_1252.encode(&text.replace('\n', "\r\n")).0.into_owned();
    let mut files = vec![
        ("game/Assets/XML/GlobalDefines.xml", defines("A=1 B=2")),
        ("game/Assets/XML/PythonCallbackDefines.xml", defines("D=0")),
        ("game/Assets/XML/GameInfo/CIV4EraInfos.xml", table("EraInfo", &["E Help=été iStartPercent=010"])),
        ("mod/Assets/XML/Civilizations/CIV4LeaderHeadInfos.xml", table("LeaderHeadInfo", &leaders)),
        ("mod/Assets/XML/Units/CIV4UnitInfos.xml", table("UnitInfo", &["U iCost=5 iMoves=1", "U iCost=6"])),
        (TECHS, techs(&[&format!("A Help=déjà <!--1--> iCost=+5 iPower=7 {yields} {tastes}")])),
        (CONTROLS, controls("M=1")),
        ("mod/Assets/Modules/M/a_CIV4TechInfos.xml", module(6)),
        ("mod/Assets/Modules/M/b b_CIV4TechInfos.xml", module(7)),
    ];
    files.extend([c2c_defines(""), (SPEEDS, speeds([(50, 50, 100), (50, 70, 100)]))].into_iter().filter(|_| is_c2c));
    Files::new(&files.into_iter().map(|(path, text)| (path, windows(text))).collect::<Vec<_>>())
}

#[test]
fn random_edits_to_a_made_up_mod_reload_as_intended() {
    for seed in 0..40 {
        let files = made_up_mod(seed % 2 == 0);
        // The second round edits what the first has added.
        for round in [seed, seed + 1000] {
            check_random_edits(&files.path().join("mod"), &files.path().join("game").display().to_string(), round, 12);
        }
    }
}

fn copy(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy(&entry.path(), &to.join(entry.file_name())),
            false => std::fs::write(to.join(entry.file_name()), std::fs::read(entry.path()).unwrap()).unwrap(),
        }
    }
}

#[test]
#[ignore = "needs the reference material"]
fn random_edits_to_a_copy_of_each_real_mod_reload_as_intended() {
    for (seed, name) in (1..).zip(CORPUS_MODS) {
        let scratch = tempfile::TempDir::new().unwrap();
        copy(Path::new(&shared(&format!("corpus/{name}"))), &scratch.path().join(name));
        check_random_edits(&scratch.path().join(name), &shared("corpus/civ4-bts"), seed, 1000);
    }
}
