//! What the mod adds to buildings and specialists, in fields of no common shape.

use super::suiting::{is_on, suits_map, suits_options, under};
use crate::compile::declared::expression;
use crate::compile::effects::{given, keyed, number, plain, read_into};
use crate::compile::reader::{Fields, Reader};
use crate::effect::{Change, Effect, Keyed, Prerequisite, Requirement, Scope, Stat, YieldStat};
use crate::ids::SpecialistId;
use crate::source::{Kind, SURROUND_AND_DESTROY, UNLIMITED_WONDERS};
use crate::tables::{Ruleset, Trap};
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
        number("iAdjacentDamagePercent", Stat::AdjacentDamage).within(Scope::City),
        number("iMinDefense", Stat::LeastDefense).within(Scope::City),
        number("iRiverDefensePenalty", Stat::RiverCrossing).within(Scope::City),
        number("iInsidiousness", Stat::Insidiousness).within(Scope::City),
        number("iInvestigation", Stat::Investigation).within(Scope::City),
        number("iNationalCaptureProbabilityModifier", Stat::Capture),
        number("iNationalCaptureResistanceModifier", Stat::CaptureResistance),
    ];
    for (building, fields) in rules.buildings.values_mut().zip(reader.records(Kind::Building)) {
        read_into(&mut building.effects, fields, &rows);
        building.needs.left_out = !(suits_map(fields, home) & suits_options(fields));
        building.builds_itself = fields.flag("bAutoBuild");
        building.free_when = fields.field("NewCityFree").and_then(|it| it.children().next()).and_then(expression);
        building.trap = trap(fields);
        building.spawns = fields.id("PropertySpawnProperty").zip(fields.id("PropertySpawnUnitClass"));
        let steadiness = under(SURROUND_AND_DESTROY, fields).effect("iLocalDynamicDefense");
        building.effects.push(Scope::City, Stat::DynamicDefense, steadiness);
        fields.items("TechSpecialistChanges").flat_map(slots_by_tech).for_each(|it| building.effects.insert(it));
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
    let wounds = |it: &crate::tables::Building| it.effects.amount(Scope::City, Stat::AdjacentDamage) > 0;
    rules.systems.traps = rules.buildings.values().any(|it| it.trap.is_some() || wounds(it));
    rules.systems.crime = rules.buildings.values().any(|it| it.spawns.is_some());
    for (specialist, fields) in rules.specialists.values_mut().zip(reader.records(Kind::Specialist)) {
        specialist.investigation = fields.effect("iInvestigation");
    }
    let is_unlimited = is_on(reader, UNLIMITED_WONDERS);
    for (level, fields) in rules.culture_levels.values_mut().zip(reader.records(Kind::CultureLevel)) {
        let limits =
            ["iMaxWorldWonders", "iMaxNationalWonders", "iMaxNationalWondersOCC"].map(|it| fields.int_or(it, -1));
        level.wonders = if is_unlimited { Some([-1; 3]) } else { Some(limits).filter(|it| *it != [-1; 3]) };
    }
}

fn trap(building: Fields) -> Option<Trap> {
    let victims = building.ids("MayDamageAttackingUnitCombatTypes");
    let trap = Trap {
        chance: building.saturating("iDamageAttackerChance"),
        damage: building.saturating("iDamageToAttacker"),
        victims: (!building.flag("bDamageAllAttackers")).then_some(victims),
    };
    (trap.chance > 0 && trap.damage > 0).then_some(trap)
}

fn slots_by_tech(row: Fields) -> Vec<Effect> {
    let Some(tech) = row.id("PrereqTech") else { return Vec::new() };
    let slots =
        |(id, count)| given(Requirement::Tech(tech), Effect::new(Scope::City, Keyed::SpecialistSlots(id), count));
    row.amounts::<SpecialistId>("SpecialistCounts").into_iter().map(slots).collect()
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
