//! A policy's fields. They act in every city, unless the row says otherwise.

use super::super::cell::Cell;
use super::super::shapes::{
    List, based, based_on, by_era, flat, gift, gift_of, instant, keyed, keyed_by, percent, small, stat, tiles, yields,
};
use super::shared::rate_of;
use crate::domain::Domain::{Land, Sea};
use crate::effect::{Basis, Count, Effect, Gift, Keyed, Occasion, Requirement, Stat, Tally, WorkKind, YieldStat};
use crate::yields::Yield;

/// The value is how many of the game's city-states give one.
pub(super) fn of_city_states(_: Cell, effect: Effect) -> Option<Effect> {
    Some(Effect {
        amount: 1,
        per: Some(Count::Tally { of: Tally::CityStates, per: small(effect.amount), most: u16::MAX }),
        ..effect
    })
}

pub(super) fn rows() -> List {
    let garrisoned = Requirement::AtLeast(Tally::Garrison, 1);
    vec![
        ("CityYieldChanges", flat()),
        ("CapitalYieldChanges", flat().once()),
        ("CapitalYieldPerPopChanges", flat().per_citizen().once()),
        ("CapitalYieldPerPopChangeEmpire", flat().one_per(Tally::Population).once()),
        ("SpecialistExtraYields", yields(YieldStat::PerSpecialist)),
        ("YieldFromNonSpecialistCitizens", based(Basis::Laborer)),
        ("BuildingClassCultureChanges", flat().of(Yield::Culture).given(Requirement::Building)),
        ("BuildingClassTourismModifiers", percent().of(Yield::Tourism).given(Requirement::Building)),
        ("ImprovementCultureChanges", tiles().of(Yield::Culture)),
        ("ReligionYieldMod", flat().when(Requirement::AtLeast(Tally::Followers, 1))),
        ("CulturePerGarrisonedUnit", flat().of(Yield::Culture).when(garrisoned)),
        ("YieldFromDelegateCount", flat().per(Tally::Votes, 1).once()),
        ("YieldModifierFromGreatWorks", percent().per(Tally::Works, 1)),
        ("ArtYieldChanges", based(Basis::Work(Some(WorkKind::Art)))),
        ("ArtifactYieldChanges", based(Basis::Work(Some(WorkKind::Artifact)))),
        ("LitYieldChanges", based(Basis::Work(Some(WorkKind::Writing)))),
        ("MusicYieldChanges", based(Basis::Work(Some(WorkKind::Music)))),
        ("CityGrowthMod", stat(Stat::GrowthRate)),
        ("SpecialistFoodChange", stat(Stat::SpecialistFood)),
        ("NewCityExtraPopulation", stat(Stat::NewCityPopulation)),
        ("PuppetYieldPenaltyMod", stat(Stat::PuppetYields)),
        ("StrategicResourceMod", stat(Stat::StrategicQuantity)),
        ("ResourcefromCSAlly", keyed(Keyed::SuppliesBonus).per(Tally::Allies, 100).once()),
        // Events
        ("CultureFromKills", instant(Occasion::Kill).of(Yield::Culture).once()),
        ("YieldFromTech YieldFromTechRetroactive", by_era(Occasion::Tech).once()),
        ("YieldFromTechRetroactive", gift_of(|cell| cell.kind().map(Gift::PerTech))),
        ("YieldFromBirthCapital YieldFromBirthCapitalRetroactive", by_era(Occasion::Birth).once()),
        ("YieldFromBirthCapitalRetroactive", gift_of(|cell| cell.kind().map(Gift::PerCitizen))),
        ("YieldFromWorldWonderConstruction", by_era(Occasion::Wonder)),
        ("YieldGPExpend", by_era(Occasion::GreatPersonSpent(None)).once()),
        ("ConquerorYield", by_era(Occasion::CityConquered).once()),
        ("FounderYield", by_era(Occasion::CityFounded)),
        // Gifts
        ("GoldenAgeTurns", gift(Gift::GoldenTurns)),
        ("NumFreeTechs", gift(Gift::Techs)),
        ("NumFreeGreatPeople", gift(Gift::GreatPeople)),
        ("FreeUnitClasses", gift_of(|cell| cell.unit_class().map(Gift::Unit))),
        ("FreeBuilding", gift_of(|cell| cell.id().map(Gift::Building))),
        ("AllCityFreeBuilding", keyed(Keyed::FreeBuilding)),
        ("FreePopulationCapital", gift(Gift::Citizens)),
        ("FreePopulation", gift(Gift::CitizensEverywhere)),
        ("FaithPurchaseUnitClasses", keyed_by(|cell| cell.unit_class().map(Keyed::HiresWithFaith))),
        // Golden ages and great people
        ("GoldenAgeMeterMod", stat(Stat::GoldenAgeCost)),
        ("GoldenAgeDurationMod", stat(Stat::GoldenAgeLength)),
        ("GAPFromHappinessModifier", stat(Stat::GoldenAgeFromHappiness)),
        ("GreatGeneralRateModifier", stat(Stat::GreatGeneralRate)),
        ("GreatWriterRateModifier", rate_of("UNITCLASS_WRITER")),
        ("GreatArtistRateModifier", rate_of("UNITCLASS_ARTIST")),
        ("GreatMusicianRateModifier", rate_of("UNITCLASS_MUSICIAN")),
        ("GreatMerchantRateModifier", rate_of("UNITCLASS_MERCHANT")),
        ("GreatDiplomatRateModifier", rate_of("UNITCLASS_GREAT_DIPLOMAT")),
        ("GreatEngineerHurryModifier", stat(Stat::EngineeringYield)),
        ("TradeMissionGoldModifier", stat(Stat::TradeMissionYield)),
        // Happiness
        ("ExtraHappinessPerCity", stat(Stat::LocalHappiness)),
        ("HappinessPerGarrisonedUnit", stat(Stat::LocalHappiness).when(garrisoned)),
        ("ExtraHappinessPerLuxury", stat(Stat::SharedHappiness).per(Tally::Luxuries, 1).once()),
        ("HappyPerMilitaryUnit", stat(Stat::SharedHappiness).one_per(Tally::Soldiers).once()),
        ("HappinessPerActiveTradeRoute", stat(Stat::SharedHappiness).per(Tally::AllRoutes, 1).once()),
        ("HappinessPerXPopulationGlobal", stat(Stat::SharedHappiness).one_per(Tally::Population).once()),
        ("HappinessPerXGreatWorks", stat(Stat::LocalHappiness).one_per(Tally::Works)),
        // Production and gold
        ("BuildingClassProductionModifiers", keyed(Keyed::BuildingClassProduction)),
        ("UnitClassProductionModifiers", keyed(Keyed::UnitClassProduction)),
        ("XCSAlliesLowersPolicyNeedWonders", stat(Stat::WonderPolicies).one_per(Tally::Allies)),
        ("UnitPurchaseCostModifier", stat(Stat::UnitPrice)),
        ("BuildingPurchaseCostModifier", stat(Stat::BuildingPrice)),
        ("UnitUpgradeCostMod", stat(Stat::UpgradePrice)),
        ("RouteGoldMaintenanceMod", stat(Stat::RouteUpkeep)),
        ("BuildingGoldMaintenanceMod", stat(Stat::BuildingUpkeep)),
        ("UnitGoldMaintenanceMod", stat(Stat::UnitUpkeep)),
        // War
        ("FreeExperience", stat(Stat::Experience)),
        ("ExpModifier", stat(Stat::CombatExperience)),
        ("BarbarianCombatBonus", stat(Stat::AgainstBarbarians)),
        ("EmbarkedExtraMoves", stat(Stat::EmbarkedMoves)),
        ("GarrisonedCityRangeStrikeModifier", stat(Stat::StrikeStrength).when(garrisoned)),
        ("DefenseBoostAllCities", stat(Stat::CityStrength)),
        ("MaxAirUnitsChangeGlobal", stat(Stat::AirCapacity)),
        ("ExtraSupplyFlat", stat(Stat::Supply).once()),
        // Trade routes
        ("FreeTradeRoute", stat(Stat::TradeRoutes)),
        ("LandTradeRouteGoldChange", based(Basis::RouteAbroad(Land)).of(Yield::Gold)),
        ("SeaTradeRouteGoldChange", based_on(|_| Some(Basis::RouteAbroad(Sea))).of(Yield::Gold)),
        ("InternalTradeRouteYieldModifier", stat(Stat::HomeRouteProfit)),
        ("TradeRouteYieldModifier", stat(Stat::TradeRouteProfit)),
        // Religion, tourism, city-states and the Congress
        ("PressureMod", stat(Stat::Pressure)),
        ("ThemingBonusMultiplier", stat(Stat::ThemeYields)),
        ("TradeRouteTourismModifier", stat(Stat::TourismByRoute)),
        ("OpenBordersTourismModifier", stat(Stat::TourismByBorders)),
        ("SharedReligionTourismModifier", stat(Stat::TourismByReligion)),
        ("SharedIdeologyTourismModifier", stat(Stat::TourismByIdeology)),
        ("CommonFoeTourismModifier", stat(Stat::TourismByFoe)),
        ("LessHappyTourismModifier", stat(Stat::TourismByMood)),
        ("ArchaeologicalDigTourism", stat(Stat::DigTourism)),
        ("GoldenAgeTourism", stat(Stat::GoldenAgeTourism)),
        ("EventTourismCS", stat(Stat::CityStateRouteTourism)),
        ("MissionInfluenceModifier", stat(Stat::MissionInfluence)),
        ("CSYieldBonusModifier", stat(Stat::CityStateYields)),
        ("InfluenceGPExpend", stat(Stat::GreatPersonInfluence)),
        ("FreeWCVotes", stat(Stat::Votes).and(of_city_states).once()),
        ("VotesPerFollowingCityTimes100", stat(Stat::Votes).per(Tally::FollowingCities, 100).once()),
    ]
}
