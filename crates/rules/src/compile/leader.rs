//! Reads a leader's personality.

use super::reader::Fields;
use super::unit::as_purpose;
use crate::tables::{
    Attitude, Bond, Contact, Feelings, Leader, Memory, Ramp, Threshold, TradeHabits, WarKind, Warlikeness, lookup,
};

fn as_attitude(field: Fields) -> Option<Attitude> {
    field.as_word("attitude", &Attitude::ALL.map(|it| (it.word(), it)))
}

/// A number for each word. A mod's DLL may know more words, so only a typed slip is an error.
fn by_word<const N: usize>(fields: Fields, tag: &'static str, noun: &str, words: [&'static str; N]) -> [i32; N] {
    let places: [_; N] = std::array::from_fn(|place| (words[place], place));
    let place = |key: Fields| match key.reader.is_strict(key.node) {
        true => key.as_word(noun, &places),
        false => lookup(&places, key.as_text()?),
    };
    let mut amounts = [0; N];
    fields.keyed_by(tag, place).into_iter().for_each(|(place, entry)| amounts[place] = entry.amount());
    amounts
}

pub(super) fn leader(fields: Fields) -> Leader {
    let by_contact = |tag| by_word(fields, tag, "contact", Contact::ALL.map(Contact::word));
    let roles = fields.items("UnitAIWeightModifiers");
    Leader {
        name: fields.name(),
        traits: fields.ids("Traits"),
        flavors: fields.flavors(),
        favorite_civic: fields.id("FavoriteCivic"),
        favorite_religion: fields.id("FavoriteReligion"),
        build_unit_percent: fields.int("iBuildUnitProb"),
        wonder_rand: fields.int("iWonderConstructRand"),
        role_modifiers: roles.filter_map(|entry| Some((as_purpose(entry.key())?, entry.amount()))).collect(),
        improvement_modifiers: fields.amounts("ImprovementWeightModifiers"),
        espionage_weight: fields.effect("iEspionageWeight"),
        raze_percent: fields.saturating("iRazeCityProb"),
        attack_odds_bonus: fields.saturating("iBaseAttackOddsChange"),
        attack_odds_rand: fields.effect("iAttackOddsChangeRand"),
        feelings: feelings(fields),
        war: warlikeness(fields),
        trade: TradeHabits {
            received_tech_limit: fields.int("iNoTechTradeThreshold"),
            tech_known_percent: fields.int("iTechTradeKnownPercent"),
            gold_percent: fields.int("iMaxGoldTradePercent"),
            gold_per_turn_percent: fields.int("iMaxGoldPerTurnTradePercent"),
            contact_rands: by_contact("ContactRands"),
            contact_delays: by_contact("ContactDelays"),
        },
        thresholds: Threshold::ALL.map(|threshold| fields.field(threshold.word()).and_then(as_attitude)),
        ambition: None,
    }
}

fn feelings(fields: Fields) -> Feelings {
    let by_memory = |tag| by_word(fields, tag, "memory", Memory::ALL.map(Memory::word));
    Feelings {
        base: fields.int("iBaseAttitude"),
        peace_weight: fields.int("iBasePeaceWeight"),
        peace_weight_rand: fields.int("iPeaceWeightRand"),
        warmonger_respect: fields.int("iWarmongerRespect"),
        when_behind: fields.int("iWorseRankDifferenceAttitudeChange"),
        when_ahead: fields.int("iBetterRankDifferenceAttitudeChange"),
        close_borders: fields.int("iCloseBordersAttitudeChange"),
        when_losing: fields.int("iLostWarAttitudeChange"),
        for_freedom: fields.int("iFreedomAppreciation"),
        ramps: Bond::ALL.map(|bond| Ramp {
            step: bond.step_field().map_or(0, |tag| fields.int(tag)),
            divisor: fields.int(bond.word()),
            limit: fields.int(bond.limit_field()),
        }),
        memory_percents: by_memory("MemoryAttitudePercents"),
        memory_decays: by_memory("MemoryDecays"),
    }
}

fn warlikeness(fields: Fields) -> Warlikeness {
    Warlikeness {
        rands: WarKind::ALL.map(|kind| fields.int(kind.rand_field())),
        nearby_ratio: fields.int("iMaxWarNearbyPowerRatio"),
        distant_ratio: fields.int("iMaxWarDistantPowerRatio"),
        limited_ratio: fields.int("iLimitedWarPowerRatio"),
        min_border_percent: fields.int("iMaxWarMinAdjacentLandPercent"),
        veto_percents: by_word(fields, "NoWarAttitudeProbs", "attitude", Attitude::ALL.map(Attitude::word)),
        peace_rand: fields.int("iMakePeaceRand"),
        silent_turns: fields.int("iRefuseToTalkWarThreshold"),
        hire_rand: fields.int("iDeclareWarTradeRand"),
        rebuked_plan_percent: fields.int("iDemandRebukedSneakProb"),
        rebuked_war_percent: fields.int("iDemandRebukedWarProb"),
        vassal_power_modifier: fields.int("iVassalPowerModifier"),
    }
}
