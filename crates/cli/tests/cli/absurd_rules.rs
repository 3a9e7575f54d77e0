//! Rules that load but make no sense give a result or a clear error, never a panic.

use crate::common::{Run, folder_with, regent_in};

const BUILT_IN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../formats/rulesets/civ4");

/// An override for each record of a table of the built-in.
fn for_each(table: &str, setting: &str) -> Vec<String> {
    let files = std::fs::read_dir(BUILT_IN).unwrap().map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap());
    let text: String = files.collect();
    let names = text.lines().filter_map(|line| line.strip_prefix(&format!("[{table}."))?.strip_suffix(']'));
    let overrides: Vec<_> =
        names.filter(|name| !name.ends_with("_DEFAULTS")).map(|name| format!("--set={name}.{setting}")).collect();
    assert!(!overrides.is_empty(), "the built-in has no {table}");
    overrides
}

fn simulate(changes: &[(&str, &str)]) -> Run {
    let overrides: Vec<String> = changes.iter().flat_map(|(table, setting)| for_each(table, setting)).collect();
    let table = "simulate --json --games 2 --turns 100 --world duel --players 3 --speed quick".split(' ');
    let arguments: Vec<&str> = table.chain(overrides.iter().map(String::as_str)).collect();
    regent_in(folder_with(&[]).path(), &arguments)
}

#[track_caller]
fn plays(changes: &[(&str, &str)]) {
    let run = simulate(changes);
    assert!(!run.err.contains("panicked") && !run.err.contains("warning"), "{}", run.err);
    let answer = run.document();
    assert_eq!((run.status, &answer["games"]), (Some(i32::from(answer["absurd"].is_object())), &2.into()));
}

#[test]
fn everything_is_free() {
    plays(&[("tech", "iCost=0"), ("unit", "iCost=0"), ("building", "iCost=0"), ("project", "iCost=0")]);
    plays(&["iGrowthPercent=0", "iGreatPeoplePercent=0", "iHurryPercent=0", "iBuildPercent=0"].map(|it| ("speed", it)));
}

#[test]
fn nothing_can_be_built_or_learnt() {
    plays(&[("tech", "bDisable=1"), ("unit", "iCost=-1"), ("building", "iCost=-1")]);
    plays(&[("tech", "AndPreReqs=TECH_CARTS"), ("unit", "UnitClassUpgrades=UNITCLASS_WORKER")]);
}

#[test]
fn nobody_has_a_unit_that_can_do_anything() {
    plays(&[("civilization", "FreeUnitClasses="), ("era", "iStartingExploreUnits=0")]);
    plays(&[("unit", "iMoves=0"), ("unit", "iCombat=0")]);
    plays(&[("civilization", "FreeBuildingClasses="), ("civilization", "InitialCivics=")]);
}

#[test]
fn the_land_gives_nothing_or_everything() {
    plays(&[("terrain", "Yields="), ("feature", "YieldChanges="), ("bonus", "YieldChanges=")]);
    plays(&[("terrain", "bImpassable=1")]);
    plays(&[("terrain", "Yields=500,500,500")]);
}

#[test]
fn percentages_are_as_large_or_as_small_as_they_can_be() {
    let fields = ["iResearchPercent", "iInflationPercent", "iAITrainPercent", "iAIGrowthPercent", "iAIPerEraModifier"];
    for value in [i32::MAX, i32::MIN] {
        let settings = fields.map(|field| format!("{field}={value}"));
        plays(&settings.each_ref().map(|setting| ("level", setting.as_str())));
    }
}

#[test]
fn what_no_game_could_play_is_refused() {
    simulate(&[("terrain", "Yields=2000000000")]).refuses(&["TERRAIN_GRASS.Yields: must be from -20000 to 20000"]);
    simulate(&[("building", "iDefense=2000000000")]).refuses(&["iDefense: must be from -100000 to 100000"]);
    simulate(&[("civilization", "bAIPlayable=0")]).refuses(&["no civilization with bAIPlayable"]);
}
