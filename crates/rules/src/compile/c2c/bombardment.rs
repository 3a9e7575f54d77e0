//! Ranged bombardment and bombers' raids, each of which a define switches on.

use crate::ability::{Ability, AbilityValues};
use crate::compile::reader::{Fields, Reader};
use crate::effect::{Scope, Stat};
use crate::ids::{CombatClassId, Table};
use crate::source::Kind;
use crate::tables::{Raid, Ruleset};

/// The field of a unit, of a combat class and of a promotion.
const RANGED: [([&str; 3], Ability); 5] = [
    (["iDCMBombRange", "iDCMBombRangeBase", "iDCMBombRangeChange"], Ability::BombardRange),
    (["iDCMBombAccuracy", "iDCMBombAccuracyBase", "iDCMBombAccuracyChange"], Ability::BombardAccuracy),
    (["iRBombardDamage", "iRBombardDamageBase", "iRBombardDamageChange"], Ability::BombardDamage),
    (["iRBombardDamageLimit", "iRBombardDamageLimitBase", "iRBombardDamageLimitChange"], Ability::BombardLimit),
    (
        ["iRBombardDamageMaxUnits", "iRBombardDamageMaxUnitsBase", "iRBombardDamageMaxUnitsChange"],
        Ability::BombardTargets,
    ),
];

const RAIDS: [(&str, Raid); 4] = [
    ("bDCMAirBomb2", Raid::Buildings),
    ("bDCMAirBomb3", Raid::Factories),
    ("bDCMAirBomb4", Raid::Ships),
    ("bDCMAirBomb5", Raid::Production),
];

pub(super) fn extend<'s>(reader: &'s Reader<'s>, defines: Fields, rules: &mut Ruleset) {
    ranged(reader, defines, rules);
    raids(reader, defines, rules);
}

fn ranged<'s>(reader: &'s Reader<'s>, defines: Fields, rules: &mut Ruleset) {
    const SWITCH: &str = "DCM_RANGE_BOMBARD";
    let is_on = defines.flag(SWITCH);
    rules.systems.ranged_bombardment = is_on;
    let records = |kind| reader.records(kind).map(|it| it.only_if(is_on, SWITCH));
    let read = |fields: Fields, column: usize| {
        let mut values = AbilityValues::default();
        RANGED.iter().for_each(|(tags, ability)| values.set(*ability, fields.int(tags[column])));
        values
    };
    let classes: Table<CombatClassId, _> = records(Kind::UnitCombat)
        .map(|it| (read(it, 1), it.flag("bRBombardDirect"), it.flag("bRBombardForceAbility")))
        .collect();
    for (unit, fields) in rules.units.values_mut().zip(records(Kind::Unit)) {
        let own = read(fields, 0);
        let classes: Vec<_> = unit.combat_classes().map(|class| &classes[class]).collect();
        let best = |ability| classes.iter().map(|it| it.0.get(ability)).max().unwrap_or(0);
        let is_forced = fields.flag("bRBombardForceAbility") || classes.iter().any(|it| it.2);
        if best(Ability::BombardRange) > 0 && (is_forced || !unit.combat.only_defends) {
            let general = &mut unit.abilities.general;
            RANGED.iter().for_each(|&(_, ability)| general.set(ability, own.get(ability) + best(ability)));
            general.set(Ability::BombardsDirectly, classes.iter().any(|it| it.1).into());
        }
    }
    for (promotion, fields) in rules.promotions.values_mut().zip(reader.records(Kind::Promotion)) {
        promotion.abilities.general.add(&read(fields.only_if(is_on, SWITCH), 2));
        promotion.needs_ranged_bombardment = fields.flag("bRBombardPrereq");
    }
}

fn raids<'s>(reader: &'s Reader<'s>, defines: Fields, rules: &mut Ruleset) {
    const SWITCH: &str = "DCM_AIR_BOMBING";
    let is_on = defines.flag(SWITCH);
    let records = |kind| reader.records(kind).map(|it| it.only_if(is_on, SWITCH));
    for (unit, fields) in rules.units.values_mut().zip(records(Kind::Unit)) {
        unit.air.raids = RAIDS.into_iter().filter(|(tag, _)| fields.flag(tag)).map(|(_, raid)| raid).collect();
    }
    for (building, fields) in rules.buildings.values_mut().zip(records(Kind::Building)) {
        building.bombed_in = match fields.int("iDCMAirbombMission") {
            2 => Some(Raid::Buildings),
            3 => Some(Raid::Factories),
            _ => None,
        };
    }
    for (tech, fields) in rules.techs.values_mut().zip(records(Kind::Tech)) {
        let tries = 5 * i32::from(fields.flag("bDCMAirBombTech1")) + 4 * i32::from(fields.flag("bDCMAirBombTech2"));
        tech.effects.push(Scope::Player, Stat::RaidTries, tries);
    }
}
