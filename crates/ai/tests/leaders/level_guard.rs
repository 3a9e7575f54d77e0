//! Every field of a level is changed alone in some test of play, or has a reason not to be.

use crate::reference::shared;
use regent_formats::Recipe;
use regent_rules::compile;
use regent_rules::coverage::Status;
use regent_rules::source::Kind;

const HANDICAPS: &str = include_str!("../../../game/tests/rules/handicaps.rs");
const BARBARIANS: &str = include_str!("../../../game/tests/rules/barbarians.rs");
const CORPORATIONS: &str = include_str!("../../../game/tests/rules/corporations.rs");
const DECISIONS: &str = include_str!("levels.rs");

/// The fields of the real game's levels that act on systems which the engine lacks.
const EXACT_ONLY: [&str; 2] = ["iAdvancedStartPointsMod", "iAIAdvancedStartPercent"];

/// Tests that make their fields' names from parts, with the part that they hold.
const COMPOSED: [(&str, &str); 4] = [
    ("iStartingDefenseUnits iStartingWorkerUnits iStartingExploreUnits", "&format!(\"iStarting{job}Units\")"),
    ("iAIStartingDefenseUnits iAIStartingWorkerUnits iAIStartingExploreUnits", "&format!(\"iAIStarting{job}Units\")"),
    ("iAnimalBonus iBarbarianBonus iAIAnimalBonus iAIBarbarianBonus", "&format!(\"{prefix}{kind}Bonus\")"),
    ("FreeTechs AIFreeTechs", "knowers(\"HANDICAP_PRINCE.AIFreeTechs\")"),
];

fn has_test(field: &str) -> bool {
    let by_name = [format!("\"{field}\""), format!("HANDICAP_PRINCE.{field}=")];
    [HANDICAPS, BARBARIANS, CORPORATIONS, DECISIONS]
        .iter()
        .any(|tests| by_name.iter().any(|mention| tests.contains(mention)))
        || COMPOSED.iter().any(|(fields, part)| fields.split(' ').any(|it| it == field) && HANDICAPS.contains(part))
}

/// The fields of some rules' levels that have neither a test nor a reason.
fn unaccounted(rules: &str) -> Vec<String> {
    let coverage = compile(&Recipe::new(rules).load().unwrap()).unwrap().coverage;
    let fields: Vec<_> = coverage.into_iter().filter(|it| it.table == Kind::Level && it.field != "Type").collect();
    assert!(fields.len() > 50, "the coverage lists a level's fields");
    let lacking = fields.into_iter().filter(|it| match it.status {
        Status::Simulated | Status::Declared => !has_test(&it.field),
        Status::Dead => it.reason.is_none(),
        Status::ExactOnly => !EXACT_ONLY.contains(&&*it.field),
        Status::Presentation | Status::Optional => false,
        Status::Unknown => true,
    });
    lacking.map(|it| it.field).collect()
}

#[test]
fn every_field_that_the_compiler_reads_has_a_test() {
    assert_eq!(unaccounted("civ4"), [""; 0]);
    assert!(!has_test("iAIResearchPercent"), "a field that no test names is found out");
}

#[test]
#[ignore = "needs the reference material"]
fn every_field_of_the_real_games_levels_has_a_test_or_a_reason() {
    assert_eq!(unaccounted(&shared("corpus/civ4-bts")), [""; 0]);
}
