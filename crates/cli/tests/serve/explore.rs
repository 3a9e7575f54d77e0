//! What Explore asks about the rules.

use crate::common::{column, folder_with};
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

#[test]
fn civ5s_techs_are_explored_and_the_built_ins_played() {
    let techs =
        "<GameData><Technologies><Row Type='TECH_KNOTS' Era='ERA_ANCIENT' Cost='333'/></Technologies></GameData>";
    let folder = folder_with(&[("mod.xml", techs)]);
    let site = Site::with(&[format!("--rules={}", folder.path().join("mod.xml").display())]);
    let catalogue = site.get("rules/given");
    assert_eq!(column(&catalogue["techs"], "type"), json!(["TECH_KNOTS"]));
    assert_eq!(catalogue["built_in"], json!(["era", "world", "leader"]));
    assert_eq!(column(&site.get("rules/given/tech-costs?world=duel"), "human"), json!([333]));
    assert_eq!(site.get("rules/given/played")["techs"], site.get("rules/vp")["techs"]);
}

#[test]
fn each_ruleset_has_its_own_display_names_and_left_out_fields() {
    let rules = "format = 1\nextends = \"civ4\"\n[era.ERA_ANCIENT]\nDescription = \"Dawn\"\niStudyPercent = 80\n";
    let folder = folder_with(&[("mine.toml", rules)]);
    let site = Site::with(&[format!("--rules={}", folder.path().join("mine.toml").display())]);
    let given = site.get("rules/given");
    let builtin = site.get("rules/civ4");
    assert_eq!([&given["eras"][0]["name"], &builtin["eras"][0]["name"]], ["Dawn", "Ancient"]);
    assert_eq!(given["display_names"], json!({ "ERA_ANCIENT": "Dawn" }));
    assert_eq!(given["left_out_of_tech_costs"], json!(["iStudyPercent"]));
    assert_eq!(builtin["left_out_of_tech_costs"], json!([]));
    assert_eq!(site.get("rules/given/explain/tech_cost?tech=writing&era=dawn")["kind"], "approximate");
}
