//! What an answer rests on, and which fields of that Regent leaves out.

use crate::input::Loaded;
use regent_rules::formula::Step;
use regent_rules::omissions::{Omission, Omissions};
use regent_rules::source::DEFINES;
use serde_json::{Map, Value};
use std::collections::BTreeSet;

/// The fields through which a record shares in another's values.
const LINKS: [&str; 4] = ["Era", "Class", "BuildingClass", "Upkeep"];

/// Stock defines that Regent leaves out, each with the rules that it changes once it is set.
const STOCK_DEFINES: [(&str, &[&str]); 4] = [
    ("STANDARD_CALENDAR", &["year_at_turn", "month_at_turn"]),
    ("USE_GET_UNIT_COST_MOD_CALLBACK", &["unit_cost", "upgrade_price"]),
    ("USE_GET_BUILDING_COST_MOD_CALLBACK", &["building_cost"]),
    (
        "accelerated_production",
        &["tech_cost", "unit_cost", "building_cost", "project_cost", "food_box", "growth_threshold"],
    ),
];

/// Stock fields that no formula reads, by the end of their names, each with the rules that it changes. All but the
/// first are Vox Populi 5's.
const UNREAD_FIELDS: [(&str, &[&str]); 11] = [
    ("iKamikazePercent", &["combat"]),
    ("ResearchPerEraModifier", &["tech_cost", "empire_tech_cost"]),
    ("TechCatchUpMod", &["empire_tech_cost"]),
    ("PolicyPerEraModifier", &["policy_cost"]),
    ("PolicyCatchUpMod", &["policy_cost"]),
    ("GrowthPerEraModifier", &["growth_threshold"]),
    ("CivilianPerEraModifier", &["unit_cost"]),
    ("UnitSupplyPerEraFlat", &["supply_limit"]),
    ("UnitSupplyPerEraModifier", &["supply_limit"]),
    ("NumCitiesUnitSupplyMod", &["supply_limit"]),
    ("EmpireSizeUnhappinessMod", &["need_unhappiness"]),
];

/// The chain has the records that the steps cite, those that the inputs name, and the era or the class of each.
pub fn omissions(
    Loaded { source, compiled }: &Loaded,
    rule: &str,
    inputs: &Map<String, Value>,
    steps: &[Step],
) -> Omissions {
    let keys: Vec<&str> = steps.iter().filter_map(|step| step.key.as_deref()).collect();
    let named = inputs.values().filter_map(Value::as_str).flat_map(|text| text.split([',', ':']));
    let records: Vec<_> = named.filter_map(|name| source.record(name)).collect();
    let linked = records.iter().flat_map(|record| LINKS.iter().filter_map(|link| record.child(link)));
    let types = records.iter().map(|record| record.name.as_str()).chain(linked.map(|link| link.text.as_str()));
    let mut omissions = Omissions::on_chain(source, compiled, &keys, &types.collect::<Vec<_>>());

    let bearing = STOCK_DEFINES.iter().filter(|(_, rules)| rules.contains(&rule));
    let defines = bearing.filter_map(|(name, _)| source.record(DEFINES)?.child(name));
    let set = defines.filter(|define| !define.is_blank() && define.text != "CALENDAR_DEFAULT");
    omissions.0.extend(set.map(|define| Omission::new(source, DEFINES, define)));

    let bears = |column: &str| UNREAD_FIELDS.iter().any(|(end, rules)| column.ends_with(end) && rules.contains(&rule));
    let cited = keys.iter().filter_map(|key| key.split('.').next());
    let mut chain: BTreeSet<&str> = cited.chain(records.iter().map(|record| record.name.as_str())).collect();
    if !inputs.contains_key("world") {
        chain.insert(&compiled.rules.worlds[compiled.rules.standard.world].name);
    }
    for record in chain.into_iter().filter_map(|name| source.record(name)) {
        let set = record.children.iter().filter(|field| bears(&field.name) && !field.is_blank());
        for omission in set.map(|field| Omission::new(source, &record.name, field)) {
            if !omissions.0.contains(&omission) {
                omissions.0.push(omission);
            }
        }
    }
    omissions
}
