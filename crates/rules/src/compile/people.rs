//! Reads civilizations, leaders and traits.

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

fn as_attitude(field: Fields) -> Option<Attitude> {
    let words = [
        ("ATTITUDE_FURIOUS", Attitude::Furious),
        ("ATTITUDE_ANNOYED", Attitude::Annoyed),
        ("ATTITUDE_CAUTIOUS", Attitude::Cautious),
        ("ATTITUDE_PLEASED", Attitude::Pleased),
        ("ATTITUDE_FRIENDLY", Attitude::Friendly),
    ];
    field.as_word("attitude", &words)
}

/// One entry of a list that the engine plays only in part, and which so does not count as simulated.
fn entry(fields: Fields, list: &str, key: &str) -> i32 {
    let entries = fields.peek(list).into_iter().flat_map(Fields::as_items);
    entries.filter(|entry| entry.node.key().text == key).last().map_or(0, Fields::amount)
}

pub(super) fn leader(fields: Fields) -> Leader {
    Leader {
        name: fields.name(),
        traits: fields.ids("Traits"),
        flavors: fields.flavors(),
        favorite_civic: fields.id("FavoriteCivic"),
        favorite_religion: fields.id("FavoriteReligion"),
        build_unit_percent: fields.int("iBuildUnitProb"),
        wonder_rand: fields.int("iWonderConstructRand"),
        raze_percent: fields.int("iRazeCityProb"),
        attack_odds_bonus: fields.int("iBaseAttackOddsChange"),
        attack_odds_rand: fields.int("iAttackOddsChangeRand"),
        feelings: feelings(fields),
        war: warlikeness(fields),
        trade: TradeHabits {
            refuses_open_borders: fields.field("OpenBordersRefuseAttitudeThreshold").and_then(as_attitude),
            refuses_techs: fields.field("TechRefuseAttitudeThreshold").and_then(as_attitude),
            received_tech_limit: fields.int("iNoTechTradeThreshold"),
            tech_known_percent: fields.int("iTechTradeKnownPercent"),
            open_borders_rand: entry(fields, "ContactRands", "CONTACT_OPEN_BORDERS"),
            tech_trade_rand: entry(fields, "ContactRands", "CONTACT_TRADE_TECH"),
            peace_treaty_rand: entry(fields, "ContactRands", "CONTACT_PEACE_TREATY"),
            received_tech_decay: entry(fields, "MemoryDecays", "MEMORY_RECEIVED_TECH_FROM_ANY"),
        },
    }
}

fn feelings(fields: Fields) -> Feelings {
    let ramp = |change, divisor, limit| Ramp { change, divisor: fields.int(divisor), limit: fields.int(limit) };
    Feelings {
        base: fields.int("iBaseAttitude"),
        peace_weight: fields.int("iBasePeaceWeight"),
        peace_weight_rand: fields.int("iPeaceWeightRand"),
        warmonger_respect: fields.int("iWarmongerRespect"),
        close_borders: fields.int("iCloseBordersAttitudeChange"),
        at_war: ramp(-3, "iAtWarAttitudeDivisor", "iAtWarAttitudeChangeLimit"),
        at_peace: ramp(0, "iAtPeaceAttitudeDivisor", "iAtPeaceAttitudeChangeLimit"),
        same_religion: ramp(
            fields.int("iSameReligionAttitudeChange"),
            "iSameReligionAttitudeDivisor",
            "iSameReligionAttitudeChangeLimit",
        ),
        different_religion: ramp(
            fields.int("iDifferentReligionAttitudeChange"),
            "iDifferentReligionAttitudeDivisor",
            "iDifferentReligionAttitudeChangeLimit",
        ),
        open_borders: ramp(0, "iOpenBordersAttitudeDivisor", "iOpenBordersAttitudeChangeLimit"),
        declared_war_percent: entry(fields, "MemoryAttitudePercents", "MEMORY_DECLARED_WAR"),
    }
}

fn warlikeness(fields: Fields) -> Warlikeness {
    let mut veto_percents = [0; 5];
    for (attitude, entry) in fields.keyed_by("NoWarAttitudeProbs", as_attitude) {
        veto_percents[attitude as usize] = entry.amount();
    }
    Warlikeness {
        total_rand: fields.int("iMaxWarRand"),
        limited_rand: fields.int("iLimitedWarRand"),
        dogpile_rand: fields.int("iDogpileWarRand"),
        nearby_ratio: fields.int("iMaxWarNearbyPowerRatio"),
        distant_ratio: fields.int("iMaxWarDistantPowerRatio"),
        limited_ratio: fields.int("iLimitedWarPowerRatio"),
        veto_percents,
        peace_rand: fields.int("iMakePeaceRand"),
        silent_turns: fields.int("iRefuseToTalkWarThreshold"),
    }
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
