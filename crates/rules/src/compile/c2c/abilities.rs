//! What the mod adds to the abilities of units, promotions and combat classes, each under its own names.

use super::suiting::under;
use crate::ability::{Abilities, Ability, AbilityValues, Situation};
use crate::compile::reader::Fields;
use crate::compile::unit::situations;
use crate::ids::CombatClassId;
use crate::source::{FIGHT_OR_FLIGHT, SURROUND_AND_DESTROY};

#[derive(Clone, Copy)]
pub(super) enum Holder {
    Unit,
    Promotion,
    CombatClass,
}

/// A field's name for a unit, and for a promotion or a combat class.
type Names = [&'static str; 2];

type Rows = &'static [(Names, Ability)];

const GENERAL: Rows = &[
    (["bUpgradeAnywhere", "iUpgradeAnywhereChange"], Ability::UpgradesAnywhere),
    (["bBlendIntoCity", "iBlendIntoCityChange"], Ability::Blends),
    (["iInsidiousness", "iInsidiousnessChange"], Ability::Insidiousness),
    (["iInvestigation", "iInvestigationChange"], Ability::Investigation),
    (["iCaptureProbabilityModifier", "iCaptureProbabilityModifierChange"], Ability::Capture),
    (["iCaptureResistanceModifier", "iCaptureResistanceModifierChange"], Ability::CaptureResistance),
    (["iSelfHealModifier"; 2], Ability::SelfHeal),
    (["iNumHealSupport"; 2], Ability::Patients),
    (["iVictoryHeal"; 2], Ability::HealsOnWin),
    (["iVictoryStackHeal"; 2], Ability::HealsTileOnWin),
    (["iVictoryAdjacentHeal"; 2], Ability::HealsNeighboursOnWin),
    (["iAnimalIgnoresBorders", "iAnimalIgnoresBordersChange"], Ability::Trespass),
    (["iAttackCombatModifier", "iAttackCombatModifierChange"], Ability::Attack),
    (["iDefenseCombatModifier", "iDefenseCombatModifierChange"], Ability::Defense),
    (["iVSBarbs", "iVSBarbsChange"], Ability::AgainstBarbarians),
];

const OF_SURROUNDING: Rows = &[
    (["iUnnerve", "iUnnerveChange"], Ability::Unnerve),
    (["iEnclose", "iEncloseChange"], Ability::Enclose),
    (["iLunge", "iLungeChange"], Ability::Lunge),
    (["iDynamicDefense", "iDynamicDefenseChange"], Ability::DynamicDefense),
];

const OF_FIGHT_OR_FLIGHT: Rows = &[
    (["iPursuit", "iPursuitChange"], Ability::Pursuit),
    (["iEarlyWithdraw", "iEarlyWithdrawChange"], Ability::EarlyWithdrawal),
];

pub(super) fn add(abilities: &mut Abilities, fields: Fields, holder: Holder) {
    let in_pursuit = under(FIGHT_OR_FLIGHT, fields);
    let in_surrounding = under(SURROUND_AND_DESTROY, fields);
    let mut general = AbilityValues::default();
    for (rows, fields) in [(GENERAL, fields), (OF_FIGHT_OR_FLIGHT, in_pursuit), (OF_SURROUNDING, in_surrounding)] {
        rows.iter().for_each(|(names, ability)| general.set(*ability, fields.int(names[(holder as usize).min(1)])));
    }
    if !matches!(holder, Holder::Unit) {
        general.set(Ability::BaseStrength, fields.int("iStrengthChange"));
    }
    abilities.general.add(&general);
    let mut lists = match holder {
        Holder::Unit => vec![tending(fields, "HealUnitCombatTypes")],
        Holder::Promotion => vec![
            tending(fields, "HealUnitCombatChangeTypes"),
            situations(fields, "TerrainWorks", Situation::WorkingTerrain),
            situations(fields, "FeatureWorks", Situation::WorkingFeature),
        ],
        Holder::CombatClass => vec![
            situations(fields, "UnitCombatChangeModifiers", Situation::AgainstCombatClass),
            situations(fields, "TerrainAttackChangeModifiers", Situation::AttackingTerrain),
            situations(fields, "TerrainDefenseChangeModifiers", Situation::DefendingTerrain),
            situations(fields, "FeatureAttackChangeModifiers", Situation::AttackingFeature),
            situations(fields, "FeatureDefenseChangeModifiers", Situation::DefendingFeature),
            situations(fields, "TerrainDoubleMoveChangeTypes", Situation::DoubleMoveOnTerrain),
            situations(fields, "FeatureDoubleMoveChangeTypes", Situation::DoubleMoveOnFeature),
            situations(fields, "WithdrawModifierOnTerrainTypeChanges", Situation::WithdrawingFromTerrain),
            situations(fields, "WithdrawModifierOnFeatureTypeChanges", Situation::WithdrawingFromFeature),
        ],
    };
    let tags = ["PursuitVSUnitCombatTypes", "PursuitVSUnitCombatChangeTypes", "PursuitVSUnitCombatTypesChanges"];
    lists.push(situations(in_pursuit, tags[holder as usize], Situation::Pursuing));
    abilities.situations.extend(lists.concat());
}

fn tending(fields: Fields, tag: &'static str) -> Vec<(Situation, i32)> {
    let rows = fields.items(tag).filter_map(|row| Some((row.id::<CombatClassId>("UnitCombatType")?, row)));
    let rates = rows.flat_map(|(class, row)| {
        [
            (Situation::Tending(class), row.effect("iHeal")),
            (Situation::TendingBeside(class), row.effect("iAdjacentHeal")),
        ]
    });
    rates.filter(|&(_, amount)| amount != 0).collect()
}
