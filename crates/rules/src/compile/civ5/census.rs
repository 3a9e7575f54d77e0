//! Which of Civilization V's fields are effects, and why those that are not read are not played.

use crate::compile::names::{Names, includes, is_among};
use crate::coverage::Status;
use crate::source::Kind::{self, Belief, Building, Improvement, Policy, Tech, Trait};

/// Text, art, sound and the interface, in any table.
const PRESENTATION: &str = "ID Description Civilopedia* Strategy Help Quote Title Adjective ShortDescription Tooltip \
    *Help *Atlas* PortraitIndex *Icon* IconIndex ArtDefine* AltArtDefine* ArtInfo* ArtStyle* ArtPrefix UnitArt* *Audio \
    Audio* WonderSplash* *Text GridX GridY DisplayPosition CityWall Sound* Pedia* HotKey* OrderPriority ShowIn* Rank* \
    FlagPromoOrder IsVisibleAboveFlag *Image DawnOfManQuote DefaultPlayerColor Effect* EntityEvent Recommendation \
    AltDown* CtrlDown* ShiftDown* MoveRate DontShowYields PromptWhenComplete UniqueNames CityNames SpyNames Button \
    UnitFlagIconOffset IconString ColorString ImageTexture ImageOffset ChooseDescription GreatPeopleTitle Victory* \
    Abbreviation CityBombardEffectTag ThemingBonusHelp";

/// The six tables whose effects are counted, each with its frame: cost, prerequisites, placement and eligibility.
const FRAMES: Names = &[
    (Building, "Cost FaithCost GoldMaintenance HurryCostModifier NumCityCostMod BuildingClass PrereqTech ObsoleteTech"),
    (Building, "*StartEra Water River IsNoRiver FreshWater Nearby*Required MinAreaSize Capital CapitalOnly HolyCity"),
    (Building, "NeverCapture NukeImmune ConquestProb UnlockedBy* MutuallyExclusiveGroup PolicyBranchType PolicyType"),
    (Building, "NumPoliciesNeeded NationalPopRequired GlobalFollowerPopRequired CivilizationRequired IsCorporation"),
    (Building, "RequiresIndustrialCityConnection BuildAnywhere ClassesNeededInCity ClassNeeded* LocalResource*"),
    (Building, "ResourceQuantityRequirements TechAndPrereqs Flavors"),
    (
        Policy,
        "PolicyBranchType CultureCost Level PrereqPolicies IsDummy IsFinisher OneShot IncludesOneShotFreeUnits Flavors",
    ),
    (Belief, "Pantheon Founder Follower Enhancer Reformation CivilizationType AI_* Requires* MinPopulation"),
    (Trait, "PrereqTech NoTrain NoBuilds BuildsUnitClasses"),
    (Improvement, "SpecificCivRequired CivilizationType *MakesValid NoFreshWater Requires* Coastal Water Valid*"),
    (Improvement, "ResourceTypes BuildableOnResources BarbarianCamp Goody* TilesPerGoody Permanent InAdjacentFriendly"),
    (Improvement, "IgnoreOwnership OnlyCityStateTerritory GraphicalOnly CreatedByGreatPerson No*Adjacent* Cityside"),
    (Improvement, "AdjacentLuxury DestroyedWhenPillaged"),
    (Tech, "Cost Era PrereqTechs ORPrereqTechs Repeat Disable Trade GoodyTech Flavors"),
];

/// The systems that the engine lacks, and the names that tell their fields.
const LACKING: &[(&str, &str)] = &[
    ("spies", "*Spy* *Spies* *Espionage* *Security* RigElection* *ESPIONAGE* *SPY*"),
    ("corporations", "*Corporation* *Franchise* *Corps* *CORP*"),
    ("vassals", "*Vassal* *VASSAL*"),
    (
        "quests, tribute and protection of city-states",
        "*Bully* *Quest* *MinorDemand* *Protected* *Marriage* *QUEST* *BULLY*",
    ),
    ("interception and nuclear weapons", "*Nuke* *Intercept* *AirSweep* *AirDefense* *AirStrike* *NUKE*"),
    ("the real game's AI", "AI* *_WEIGHT* OPINION_* APPROACH_*"),
];

fn is_among_parts(field: &str, names: &str) -> bool {
    let has =
        |name: &str| name.strip_prefix('*').and_then(|it| it.strip_suffix('*')).is_some_and(|it| field.contains(it));
    is_among(field, names) || names.split_whitespace().any(has)
}

pub(in crate::compile) fn is_effect(table: Kind, field: &str) -> bool {
    let is_counted = FRAMES.iter().any(|&(kind, _)| kind == table);
    let is_frame = FRAMES.iter().any(|&(kind, names)| kind == table && is_among_parts(field, names));
    is_counted && !is_frame && !is_among_parts(field, PRESENTATION)
}

/// Of a field that nothing has read.
pub(in crate::compile) fn status(table: Kind, field: &str) -> (Status, Option<&'static str>) {
    const BOOKKEEPING: Names = &[(Policy, "CultureCost IsDummy IsFinisher OneShot IncludesOneShotFreeUnits")];
    if is_among_parts(field, PRESENTATION) {
        return (Status::Presentation, None);
    }
    let system = LACKING.iter().find(|(_, names)| is_among_parts(field, names)).map(|&(system, _)| system);
    let other = if includes(BOOKKEEPING, table, field) {
        "the real game's bookkeeping"
    } else {
        "rules that the engine leaves out"
    };
    (Status::ExactOnly, Some(system.unwrap_or(other)))
}
