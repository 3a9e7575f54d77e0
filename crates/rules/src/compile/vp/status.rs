//! Why a column of Civilization V's tables is not played. The reader records which are.

use crate::compile::names::is_among;
use crate::coverage::Status::{self, Dead, ExactOnly, Presentation, Simulated};
use crate::source::{Kind, Profile};

/// A table, a status with its reason, and the columns that have it.
type Group = (Kind, Status, &'static str, &'static str);

const OWN_ROW: &str = "the needs read it from HANDICAP_AI_DEFAULT, the AI's own row, so a level's value does nothing";

const OF_2020: &[Group] = &[(Kind::Speed, Dead, "only the 5.x model reads it", "DifficultyBonusPercent")];

const OF_5: &[Group] = &[
    (Kind::Level, Dead, "a stock column that 5.x replaced", REPLACED_IN_5),
    (Kind::Level, ExactOnly, "the real game's diplomacy", DIPLOMACY),
    (Kind::Level, ExactOnly, "the real game's tactical search", "TacticalSim*"),
    (
        Kind::Level,
        ExactOnly,
        "the level's terms for religion and spies",
        "*ProphetPercent *SpySecurityModifier BeliefChoiceCutoffThreshold",
    ),
    (Kind::Level, ExactOnly, "columns that are new in 5.x", NEW_IN_5),
];

const REPLACED_IN_5: &str = "StartingLocPercent NumCitiesUnhappinessMod Gold GoldFreeUnits ProductionFreeUnits* \
    RouteCostPercent *NumOptionsConsidered AttitudeChange NoTechTradeModifier TechTradeKnownModifier BarbCampGold \
    BarbSpawnMod BarbarianBonus AIBarbarianBonus AIDeclareWarProb AIUnhappinessPercent AIUnitSupplyPercent \
    AIPerEraModifier AIAdvancedStartPercent";

const DIPLOMACY: &str = "*DisputePercent *DisputeMod *BlockPercent *BlockMod PeaceTreatyDampenerTurns \
    AggressionIncrease HumanStrengthPerceptionMod HumanTradeModifier AIOpinionChange *ApproachChangeFlat \
    *ApproachChangePercent";

const NEW_IN_5: &str = "*EmpireSizeUnhappinessMod *UnitSupplyPerEraFlat *PerEraModifier *CatchUpMod \
    *GreatPeoplePercent *GoldenAgePercent *ProcessBonus *CombatBonus *DifficultyBonusTurnInterval \
    CityStateCreatePercent";

const OF_BOTH: &[Group] = &[
    (Kind::Level, ExactOnly, "advanced start", "*AdvancedStartPointsMod AIAdvancedStartPercent"),
    (Kind::Level, ExactOnly, "stock columns that the engine leaves out", STOCK_LEVEL),
    (Kind::Speed, ExactOnly, "systems of Civilization V that the engine lacks", OTHER_SPEED),
    (Kind::Era, ExactOnly, "systems of Civilization V that the engine lacks", OTHER_ERA),
    (Kind::World, ExactOnly, "systems of Civilization V that the engine lacks", OTHER_WORLD),
];

const STOCK_LEVEL: &str =
    "*InflationPercent *WorldTrainPercent NumCitiesUnhappinessMod NoTechTradeModifier TechTradeKnownModifier";

const OTHER_SPEED: &str = "InstantYieldPercent *Duration GoldGiftMod FaithPercent HurryPercent Inflation* \
    ReligiousPressureAdjacentCity MinorCivElectionFreqMod OpinionDurationPercent SpyRatePercent LeaguePercent \
    StartingHappiness ExperiencePercent MilitaryRatingDecayPercent Minimum*Turns NumTurnsBetweenVassals Piety* \
    TechCostPerTurnMultiplier";

const OTHER_ERA: &str = "NoReligion ResearchAgreementCost EmbarkedUnitDefense LaterEraBuildingConstructMod \
    BuildingMaintenancePercent CulturePercent TradeRoute*BonusTimes100 EventChancePerTurn SpiesGrantedFor* \
    FaithCostMultiplier DiploEmphasis* LeaguePercent WarmongerPercent UnitSupplyBase VassalageEnabled";

const OTHER_WORLD: &str = "FogTilesPerBarbarianCamp NumNaturalWonders TargetNumCities NumFreeBuildingResources \
    BuildingClassPrereqModifier MaxConscriptModifier MaxActiveReligions *GrainChange NumCitiesUnhappinessPercent \
    AdvancedStartPointsMod EstimatedNumCities TradeRouteDistanceMod MinDistance* ReformationPercent* \
    NumCitiesTourismCostMod NumCitiesUnitSupplyMod UnitNameModifier";

const PRESENTATION: &str = "ID IconAtlas PortraitIndex ShortDescription Abbreviation ArtPrefix SoundtrackSpace \
    FirstSoundtrackFirst CityBombardEffectTag AudioUnit*Script EraSplashImage CityArtType";

/// `None` where the status is as under any other profile.
pub(in crate::compile) fn status(
    profile: Profile,
    table: Kind,
    column: &str,
    is_read: bool,
) -> Option<(Status, Option<&'static str>)> {
    // The files' own `Cost` stands beside the `iCost` that is read from it, so that a step can cite it.
    if profile.is_vp() && column == "Cost" {
        return Some((Simulated, None));
    }
    let own = match profile {
        Profile::Vp2020 if (table, column) == (Kind::Level, "AIUnhappinessPercent") => {
            return Some((Dead, Some(OWN_ROW)));
        }
        Profile::Vp2020 if !is_read => OF_2020,
        Profile::Vp5 if !is_read => OF_5,
        _ => return None,
    };
    let mut groups = own.iter().chain(OF_BOTH).filter(|group| group.0 == table && is_among(column, group.3));
    let listed = groups.next().map(|&(_, status, reason, _)| (status, Some(reason)));
    listed.or(is_among(column, PRESENTATION).then_some((Presentation, None)))
}
