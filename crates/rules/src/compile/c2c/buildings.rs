//! Replacement, auto-building, and what one building adds to another.

use super::suiting::{suits_map, suits_options};
use crate::compile::effects::{given, keyed, number, plain, read_into};
use crate::compile::reader::{Fields, Reader};
use crate::effect::{Change, Effect, Keyed, Prerequisite, Requirement, Scope, Stat, YieldStat};
use crate::source::Kind;
use crate::tables::Ruleset;
use crate::yields::Yield;

const COMMERCES: [(&str, Yield); 4] = [
    ("COMMERCE_GOLD", Yield::Gold),
    ("COMMERCE_RESEARCH", Yield::Research),
    ("COMMERCE_CULTURE", Yield::Culture),
    ("COMMERCE_ESPIONAGE", Yield::Espionage),
];

pub(super) fn extend<'s>(reader: &'s Reader<'s>, home: &[&str], rules: &mut Ruleset) {
    let rows = [
        keyed("HealUnitCombatTypes", Keyed::CombatClassHealing).within(Scope::City),
        number("iNationalCaptureProbabilityModifier", Stat::Capture),
        number("iNationalCaptureResistanceModifier", Stat::CaptureResistance),
    ];
    for (building, fields) in rules.buildings.values_mut().zip(reader.records(Kind::Building)) {
        read_into(&mut building.effects, fields, &rows);
        building.needs.left_out = !(suits_map(fields, home) & suits_options(fields));
        building.builds_itself = fields.flag("bAutoBuild");
        building.replaced_by = fields.ids("ReplaceBuildings");
        building.replaced_by.retain(|&class| class != building.class);
        building.needs.in_city.extend(fields.id::<crate::ids::BuildingClassId>("ExtendsBuildingClass"));
        if fields.flag("bRequiresActiveCivics") {
            building.works_while = civics_needed(fields);
        }
        fields
            .items("GlobalBuildingExtraCommerces")
            .filter_map(extra_commerce)
            .for_each(|it| building.effects.insert(it));
    }
}

fn civics_needed(building: Fields) -> Vec<Prerequisite> {
    let civics = |tag| -> Vec<Prerequisite> {
        let listed = building.peek(tag).into_iter().flat_map(Fields::as_list).filter(|it| it.amount() != 0);
        listed
            .filter_map(|it| building.reader.stock(&it.key().node.text))
            .map(|it| Prerequisite::Has(Requirement::Civic(it)))
            .collect()
    };
    let choice = Some(civics("PrereqOrCivics")).filter(|civics| !civics.is_empty());
    civics("PrereqAndCivics").into_iter().chain(choice.map(Prerequisite::Any)).collect()
}

fn extra_commerce(row: Fields) -> Option<Effect> {
    let kind = row.field("CommerceType")?.as_word("commerce", &COMMERCES)?;
    let gain = plain(Change::Yield(YieldStat::Flat, kind), row.effect("iExtraCommerce"));
    Some(given(Requirement::Building(row.id("BuildingClass")?), gain))
}
