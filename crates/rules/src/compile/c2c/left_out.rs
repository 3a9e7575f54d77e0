//! The fields of Caveman2Cosmos that do nothing in its default game, or that only guide its AI.

use crate::compile::names::is_among;
use crate::source::{Kind, Profile};

const HINTS: &str = "hints for the real game's AI";

/// Each system, the table if its fields are of one alone, and their names.
const SYSTEMS: &[(&str, Option<Kind>, &str)] = &[
    (
        HINTS,
        None,
        "Flavors i*VictoryWeight AIWeightbyUnitCombatTypes bCoastalAIInfluence AIScaleType iOperationalRange* \
         iTrainReluctance TargetLevelbyEraTypes",
    ),
    (
        "revolutions, an option that is off by default",
        None,
        "iRevIdx* fRev* iRevDemocracyLevel iRevReligiousFreedom iRevEnvironmentalProtection iRevLaborFreedom \
         iRevolutionIndexPercent bCanDoElection bCommunism",
    ),
    ("limits on cities, an option that is off by default", Some(Kind::Civic), "iCityLimit iCityOverLimitUnhappy"),
    ("the option Pure Traits", Some(Kind::Trait), "bImpure*"),
    (
        "the option Size Matters",
        None,
        "GroupSpawnUnitCombatTypes SM* iSM* iGroupBase iQualityBase iSizeBase iGroupChange iQualityChange \
         iCombatModifierPer* bCannotMergeSplit",
    ),
    ("the option Hide and Seek", None, "VisibilityIntensity* InvisibilityIntensity* Invisible*Changes Visible*Changes"),
    ("the option Without Warning", None, "iStealth* bStealthDefense bAssassin iAssassinChange"),
    ("what the non-player civilizations may build", None, "EnabledCivilizationTypes bStronglyRestricted"),
];

pub(in crate::compile) fn left_out(profile: Profile, table: Kind, field: &str) -> Option<&'static str> {
    let applies = |only: Option<Kind>| only.map_or(table != Kind::Define, |only| only == table);
    let mut systems = SYSTEMS.iter().filter(|(_, only, _)| profile.is_c2c() && applies(*only));
    systems.find(|(.., names)| is_among(field, names)).map(|&(system, ..)| system)
}

pub(in crate::compile) fn is_a_rule(system: &str) -> bool {
    system != HINTS
}
