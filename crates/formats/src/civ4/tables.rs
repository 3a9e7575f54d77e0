//! The files that the stock game opens.

use regent_rules::source::Kind;

#[derive(Clone, Copy, Debug)]
pub struct Table {
    pub kind: Kind,
    /// The path under `Assets/XML`, without `.xml`.
    path: &'static str,
    /// The element of one record.
    pub element: &'static str,
}

impl Table {
    /// The path of its file from `Assets`, in lower case.
    pub fn key(self) -> String {
        format!("xml/{}.xml", self.path.to_lowercase())
    }
}

const fn table(kind: Kind, path: &'static str, element: &'static str) -> Table {
    Table { kind, path, element }
}

/// Those that only Caveman2Cosmos opens.
pub const C2C_TABLES: &[Table] = &[
    table(Kind::PromotionLine, "Units/CIV4PromotionLineInfos", "PromotionLineInfo"),
    table(Kind::Property, "GameInfo/CIV4PropertyInfos", "PropertyInfo"),
    table(Kind::Outcome, "GameInfo/CIV4OutcomeInfos", "OutcomeInfo"),
    table(Kind::Spawn, "Units/CIV4SpawnInfos", "SpawnInfo"),
];

/// In the game's reading order, which decides whether a type that a module depends on has been loaded.
pub const TABLES: &[Table] = &[
    table(Kind::Define, "GlobalDefines", "Define"),
    table(Kind::Flavor, "GlobalTypes", "FlavorType"),
    table(Kind::UnitCombat, "BasicInfos/CIV4UnitCombatInfos", "UnitCombatInfo"),
    table(Kind::Yield, "Terrain/CIV4YieldInfos", "YieldInfo"),
    table(Kind::Commerce, "GameInfo/CIV4CommerceInfo", "CommerceInfo"),
    table(Kind::Speed, "GameInfo/CIV4GameSpeedInfo", "GameSpeedInfo"),
    table(Kind::World, "GameInfo/CIV4WorldInfo", "WorldInfo"),
    table(Kind::Climate, "GameInfo/CIV4ClimateInfo", "ClimateInfo"),
    table(Kind::SeaLevel, "GameInfo/CIV4SeaLevelInfo", "SeaLevelInfo"),
    table(Kind::Terrain, "Terrain/CIV4TerrainInfos", "TerrainInfo"),
    table(Kind::Era, "GameInfo/CIV4EraInfos", "EraInfo"),
    table(Kind::UnitClass, "Units/CIV4UnitClassInfos", "UnitClassInfo"),
    table(Kind::Specialist, "GameInfo/CIV4SpecialistInfos", "SpecialistInfo"),
    table(Kind::VoteSource, "GameInfo/CIV4VoteSourceInfos", "VoteSourceInfo"),
    table(Kind::Tech, "Technologies/CIV4TechInfos", "TechInfo"),
    table(Kind::Feature, "Terrain/CIV4FeatureInfos", "FeatureInfo"),
    table(Kind::Religion, "GameInfo/CIV4ReligionInfo", "ReligionInfo"),
    table(Kind::Promotion, "Units/CIV4PromotionInfos", "PromotionInfo"),
    table(Kind::Trait, "Civilizations/CIV4TraitInfos", "TraitInfo"),
    table(Kind::Goody, "GameInfo/CIV4GoodyInfo", "GoodyInfo"),
    table(Kind::Level, "GameInfo/CIV4HandicapInfo", "HandicapInfo"),
    table(Kind::CivicOption, "GameInfo/CIV4CivicOptionInfos", "CivicOptionInfo"),
    table(Kind::Upkeep, "GameInfo/CIV4UpkeepInfo", "UpkeepInfo"),
    table(Kind::Hurry, "GameInfo/CIV4HurryInfo", "HurryInfo"),
    table(Kind::SpecialBuilding, "Buildings/CIV4SpecialBuildingInfos", "SpecialBuildingInfo"),
    table(Kind::CultureLevel, "GameInfo/CIV4CultureLevelInfo", "CultureLevelInfo"),
    table(Kind::BonusClass, "Terrain/CIV4BonusClassInfos", "BonusClassInfo"),
    table(Kind::Victory, "GameInfo/CIV4VictoryInfo", "VictoryInfo"),
    table(Kind::Bonus, "Terrain/CIV4BonusInfos", "BonusInfo"),
    table(Kind::Corporation, "GameInfo/CIV4CorporationInfo", "CorporationInfo"),
    table(Kind::Route, "Misc/CIV4RouteInfos", "RouteInfo"),
    table(Kind::Improvement, "Terrain/CIV4ImprovementInfos", "ImprovementInfo"),
    table(Kind::BuildingClass, "Buildings/CIV4BuildingClassInfos", "BuildingClassInfo"),
    table(Kind::Building, "Buildings/CIV4BuildingInfos", "BuildingInfo"),
    table(Kind::SpecialUnit, "Units/CIV4SpecialUnitInfos", "SpecialUnitInfo"),
    table(Kind::Project, "GameInfo/CIV4ProjectInfo", "ProjectInfo"),
    table(Kind::Civic, "GameInfo/CIV4CivicInfos", "CivicInfo"),
    table(Kind::Leader, "Civilizations/CIV4LeaderHeadInfos", "LeaderHeadInfo"),
    table(Kind::Build, "Units/CIV4BuildInfos", "BuildInfo"),
    table(Kind::Unit, "Units/CIV4UnitInfos", "UnitInfo"),
    table(Kind::Civilization, "Civilizations/CIV4CivilizationInfos", "CivilizationInfo"),
    table(Kind::Vote, "GameInfo/CIV4VoteInfo", "VoteInfo"),
    table(Kind::Process, "GameInfo/CIV4ProcessInfo", "ProcessInfo"),
    table(Kind::EspionageMission, "GameInfo/CIV4EspionageMissionInfo", "EspionageMissionInfo"),
];
