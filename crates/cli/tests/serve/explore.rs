//! What Explore asks about the rules.

use crate::site::Site;
use serde_json::json;

#[test]
fn an_effect_of_a_level_is_traced_to_its_fields() {
    let keys = Site::new().get("rules/civ4/levels/deity/units/ai");
    assert_eq!(keys, json!(["HANDICAP_DEITY.iAITrainPercent", "HANDICAP_DEITY.iAIPerEraModifier"]));
}

#[test]
fn a_change_must_be_a_number_for_a_field_that_exists() {
    let site = Site::new();
    for changes in [
        json!({}),
        json!({ "TECH_NONESUCH.iCost": 1 }),
        json!({ "TECH_WRITING.Era": 1 }),
        json!({ "TECH_WRITING.iCost": "x" }),
    ] {
        assert_eq!(site.try_post("rules/civ4/patch", changes.clone()).0, 400, "{changes}");
    }
}
