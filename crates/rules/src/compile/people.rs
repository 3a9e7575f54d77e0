//! Reads civilizations and traits.

use super::effects::EffectReader;
use super::reader::Fields;
use crate::*;

pub(super) fn leader_trait(fields: Fields) -> Trait {
    let mut effects = EffectReader::new(fields)
        .stats(&[
            ("iUpkeepModifier", Stat::CivicUpkeep),
            ("iLevelExperienceModifier", Stat::LevelExperience),
            ("iGreatPeopleRateModifier", Stat::GreatPeopleRate),
            ("iGreatGeneralRateModifier", Stat::GreatGeneralRate),
            ("iDomesticGreatGeneralRateModifier", Stat::DomesticGreatGeneralRate),
            ("iMaxGlobalBuildingProductionModifier", Stat::WorldWonderProduction),
            ("iMaxTeamBuildingProductionModifier", Stat::TeamWonderProduction),
            ("iMaxPlayerBuildingProductionModifier", Stat::NationalWonderProduction),
        ])
        .mood("iHappiness", "iHealth")
        .yields("TradeYieldModifiers", YieldStat::FromTrade)
        .commerces("CommerceChanges", CommerceStat::Flat)
        .commerces("CommerceModifiers", CommerceStat::Modifier)
        .finish();
    let thresholds = fields.yields("ExtraYieldThresholds");
    for kind in Yield::ALL.into_iter().filter(|&kind| thresholds[kind] > 0) {
        effects.push(Keyed::ExtraYieldFrom(kind, thresholds[kind]), 1);
    }
    let promotions = fields.ids("FreePromotions");
    for class in fields.ids("FreePromotionUnitCombats") {
        promotions.iter().for_each(|&promotion| effects.push(Keyed::CombatClassPromotion(class, promotion), 1));
    }
    Trait { max_anarchy: fields.limit("iMaxAnarchy"), effects }
}

/// Each class's default, with the civilization's own choices laid over it.
fn roster<C: RecordId, I: RecordId>(
    fields: Fields,
    tag: &'static str,
    mut roster: Table<C, Option<I>>,
) -> Table<C, Option<I>> {
    for (class, own) in fields.keyed::<C, _>(tag, |entry| entry.value().and_then(Fields::as_id)) {
        roster[class] = own;
    }
    roster
}

pub(super) fn civilization(
    fields: Fields,
    unit_classes: &Table<UnitClassId, UnitClass>,
    building_classes: &Table<BuildingClassId, BuildingClass>,
) -> Civilization {
    Civilization {
        name: fields.name(),
        playable: fields.flag("bAIPlayable"),
        derivative: fields.id("DerivativeCiv"),
        leaders: fields.ids("Leaders"),
        units: roster(fields, "Units", unit_classes.map(|class| class.default)),
        buildings: roster(fields, "Buildings", building_classes.map(|class| class.default)),
        free_units: fields.keyed("FreeUnitClasses", |entry| entry.amount().clamp(0, 200)),
        capital_buildings: fields.ids("FreeBuildingClasses"),
        free_techs: fields.ids("FreeTechs"),
        barred_techs: fields.ids("DisableTechs"),
        initial_civics: fields.ids("InitialCivics"),
    }
}
