//! Values that are set by key, as `--set` does.

use super::{SAMPLE, load};
use crate::support::*;
use regent_rules::*;

fn sample_with(settings: &[(&str, &str)]) -> Result<Source, Fault> {
    let mut source = load(SAMPLE)?;
    settings.iter().try_for_each(|(key, value)| source.set(key, value))?;
    Ok(source)
}

#[test]
fn an_override_reaches_every_shape_of_value() {
    let source = sample_with(&[
        ("define.START_YEAR", " -50 "),
        ("TECH_KEELS.AndPreReqs", ""),
        ("TECH_KEELS.OrPreReqs", "TECH_ROPE, TECH_TAR"),
        ("TECH_KEELS.Flavors.FLAVOR_SEA", "2"),
        ("TECH_ROPE.Flavors", "FLAVOR_SEA:3,FLAVOR_HEARTH:4"),
        ("TECH_ROPE.bRepeat", "true"),
        ("TERRAIN_HEATH.Yields.2", "6"),
        ("BUILD_BURN.FeatureStructs.FEATURE_GORSE.iTime", "9"),
        ("GAMESPEED_HASTY.GameTurnInfos", "60:10,6:20"),
    ]);
    let rules = compiled(&source.unwrap()).rules;
    let [rope, keels] = ["rope", "keels"].map(|name| &rules.techs[rules.techs.find(name).unwrap()]);
    assert_eq!(rules.defines.start_year, -50);
    assert_eq!((keels.needs_all.len(), keels.needs_one.len()), (0, 2));
    assert_eq!((rope.repeats, rope.flavors.dot(&keels.flavors)), (true, 3 * 2 + 4));
    assert_eq!(rules.terrains[rules.geography.lush].ground.yields, Yields::of_tile([2, 1, 6]));
    assert_eq!(rules.builds[BuildId::new(0)].clearings[0].1.work, 9);
    assert_eq!(rules.speeds[SpeedId::new(1)].calendar.iter().map(|span| span.turns).collect::<Vec<_>>(), [10, 20]);
}

#[test]
fn an_override_of_a_default_changes_one_record_and_is_its_own_place() {
    let source = sample_with(&[("TECH_TAR.Flavors.FLAVOR_HEARTH", "8")]).unwrap();
    assert_place(&source, "TECH_TAR.Flavors.FLAVOR_HEARTH", "--set");
    assert_eq!(value(&source, "TECH_KEELS.Flavors.FLAVOR_HEARTH"), "1");
}

#[test]
fn a_bad_override_is_refused() {
    let bad = |key, value, cause| assert_refused(sample_with(&[(key, value)]), &[cause]);
    bad("TECH_KEEL.iCost", "1", "did you mean TECH_KEELS?");
    bad("TECH_KEELS", "1", "is not a key");
    bad("TECH_KEELS.iCots", "1", "did you mean iCost?");
    bad("TECH_KEELS.iCost", "1,250", "found a list");
    bad("TECH_KEELS.iCost.more", "1", "is a single value");
    bad("TECH_KEELS.Flavors.FLAVOR_SEE", "1", "did you mean FLAVOR_SEA?");
    bad("TERRAIN_HEATH.Yields.4000000000", "1", "far past the end");
    bad("GAMESPEED_HASTY.GameTurnInfos", "", "the calendar must have from 1");
}

#[test]
fn an_entry_with_fields_is_set_as_it_is_printed() {
    let mut source = builtin();
    let before = compiled(&source).rules.fingerprint();
    for key in ["BUILD_MINE.FeatureStructs", "IMPROVEMENT_MINE.BonusTypeStructs", "GAMESPEED_QUICK.GameTurnInfos"] {
        let printed = value(&source, key);
        source.set(key, &printed).unwrap();
        assert_eq!(compiled(&source).rules.fingerprint(), before, "{key}={printed}");
    }
    assert!(source.set("BUILD_MINE.FeatureStructs", "FEATURE_FOREST:NONE:300").is_err());
    source.set("TERRAIN_GRASS.Yields", "1,2,3,4").unwrap();
    assert_refused(Ok(source), &["--set", "takes at most 3 numbers, found 4"]);
}
