//! A building's fields. They act in its own city, unless the row says otherwise.

use super::super::cell::Cell;
use super::super::shapes::{
    List, Shape, based, based_on, by_era, flat, gift, gift_of, instant, keyed, keyed_by, on, percent, stat, tiles,
    worked,
};
use super::shared::specialists;
use crate::domain::Domain::{Land, Sea};
use crate::effect::{Basis, Change, Effect, Gift, Keyed, Occasion, Requirement, Stat, Tally, TileKind, WorkKind};
use crate::ids::SpecialistId;
use crate::yields::Yield;

fn specialist(cell: Cell) -> Option<SpecialistId> {
    cell.record.id("SpecialistType")
}

/// What the game counts as accomplishments, as far as the engine does.
fn accomplished(shape: Shape) -> Shape {
    shape.and(|cell, effect| {
        let is = |start: &str| {
            cell.words().any(|word| word.strip_prefix("ACCOMPLISHMENT_").is_some_and(|it| it.starts_with(start)))
        };
        let branches = ["POLICY_BRANCH_ANCIENT", "POLICY_BRANCH_MEDIEVAL", "POLICY_BRANCH_INDUSTRIAL"];
        let beliefs = ["BELIEF_PANTHEON", "BELIEF_FOUNDER", "BELIEF_FOLLOWER", "BELIEF_ENHANCER", "BELIEF_REFORMATION"];
        let nth = |names: &[&str], of| {
            names.iter().position(|name| is(name)).map(|place| Requirement::AtLeast(of, place as u16 + 1))
        };
        Some(Effect { requires: Some(nth(&branches, Tally::Branches).or(nth(&beliefs, Tally::Beliefs))?), ..effect })
    })
}

pub(super) fn rows() -> List {
    let experience = || keyed_by(|cell| cell.domain().map(Keyed::DomainExperience));
    let share = || Shape::new(|cell, _| Some(Change::For(Basis::ShareOf(cell.kinds().nth(1)?), cell.kind()?)));
    let after_tech = |cell: Cell, effect| {
        Some(Effect { requires: Some(Requirement::Tech(cell.id().or(cell.record.id("EnhancedYieldTech"))?)), ..effect })
    };
    let free_work = |cell: Cell| Some(Gift::Work(super::super::cell::slot(cell.record).unwrap_or(WorkKind::Art)));
    vec![
        ("YieldChanges", flat()),
        ("GoldMaintenance", stat(Stat::GoldUpkeep)),
        ("TechEnhancedYieldChanges", flat().and(after_tech)),
        ("BuildingClassLocalYieldChanges", flat().given(Requirement::Building)),
        ("SpecialistYieldChangesLocal", specialists()),
        ("YieldChangesFromAccomplishments", accomplished(flat())),
        ("GlobalYieldModifiers", percent().everywhere()),
        ("CultureRateModifier", percent().of(Yield::Culture)),
        ("GlobalCultureRateModifier", percent().of(Yield::Culture).everywhere()),
        ("YieldFromYieldPercent", share()),
        ("YieldFromYieldPercentGlobal", share().everywhere()),
        ("YieldFromProcessModifier", based(Basis::Process)),
        // Tiles
        ("ImprovementYieldChangesGlobal", tiles().everywhere()),
        ("RiverPlotYieldChanges", on(TileKind::River)),
        ("SeaPlotYieldChanges", on(TileKind::Sea)),
        ("LakePlotYieldChanges", on(TileKind::Lake)),
        ("LakePlotYieldChangesGlobal", on(TileKind::Lake).everywhere()),
        ("SeaResourceYieldChanges", on(TileKind::SeaBonus)),
        ("YieldPerXTerrainTimes100 YieldPerXFeatureTimes100", worked()),
        ("BorderGrowthRateIncrease", stat(Stat::BorderRate)),
        ("GlobalPlotBuyCostModifier", stat(Stat::TilePrice).everywhere()),
        // Counts
        ("YieldChangesPerPop", flat().per_citizen()),
        ("YieldChangesPerPopInEmpire", flat().per(Tally::Population, 100)),
        ("YieldChangesPerReligion", flat().per(Tally::Religions, 100)),
        ("YieldPerFriend", flat().per(Tally::Friends, 1)),
        ("YieldPerAlly", flat().per(Tally::Allies, 1)),
        ("YieldChangeWorldWonderGlobal", flat().per(Tally::Wonders, 1).everywhere()),
        ("YieldChangesPerGoldenAge", flat().per(Tally::GoldenAges, 1)),
        ("YieldChangesPerLocalTheme", flat().per(Tally::Themes, 1)),
        ("YieldChangesEraScalingTimes100", flat().per(Tally::Era, 100)),
        ("YieldChangesPerXBuilding", flat().per(Tally::Buildings, 1)),
        ("YieldChangesPerXTiles", flat().per(Tally::Tiles, 1)),
        ("YieldChangesPerMonopoly", flat().per(Tally::Monopolies, 1)),
        ("FoodBonusPerCityMajorityFollower", percent().of(Yield::Food).per(Tally::Followers, 1)),
        // Events
        ("InstantYield", gift_of(|cell| cell.kind().map(Gift::Yield))),
        ("YieldFromBirthRetroactive", by_era(Occasion::Birth)),
        ("YieldFromBirthRetroactive", gift_of(|cell| cell.kind().map(Gift::PerCitizen))),
        ("GrowthExtraYield", instant(Occasion::Growth)),
        ("YieldFromTech", by_era(Occasion::Tech)),
        ("YieldFromPolicyUnlock", by_era(Occasion::Policy)),
        ("YieldFromGPExpend", by_era(Occasion::GreatPersonSpent(None))),
        ("YieldFromDeath", by_era(Occasion::UnitLost)),
        ("YieldFromVictoryGlobal", by_era(Occasion::Victory)),
        ("YieldFromPillage YieldFromPillageGlobal", by_era(Occasion::Pillage)),
        ("YieldFromUnitProduction", instant(Occasion::UnitTrained)),
        ("YieldFromPurchase", instant(Occasion::Purchase)),
        ("YieldFromPurchaseGlobal", instant(Occasion::Purchase).everywhere()),
        ("YieldFromFaithPurchase", instant(Occasion::FaithPurchase)),
        ("YieldFromInternalTREnd", by_era(Occasion::HomeRouteEnded)),
        ("InstantYieldFromWLTKDStart", instant(Occasion::Festival)),
        ("YieldFromGoldenAgeStart", flat().per(Tally::GoldenAges, 1)),
        // Gifts
        ("FreeUnits", gift_of(|cell| cell.unit_class().map(Gift::Unit))),
        ("FreeBuildingThisCity", keyed(Keyed::FreeBuilding)),
        ("FreeBuilding", keyed(Keyed::FreeBuilding).everywhere()),
        ("FreeTechs", gift(Gift::Techs)),
        ("FreePolicies", gift(Gift::Policies)),
        ("FreeGreatPeople", gift(Gift::GreatPeople)),
        ("FreeGreatWork", gift_of(free_work)),
        ("WLTKDTurns", gift(Gift::FestivalTurns)),
        ("PopulationChange", gift(Gift::Citizens)),
        ("MinorFriendshipChange", gift(Gift::Influence)),
        ("IsReformation", gift(Gift::Reformation)),
        ("ResourceQuantity", keyed(Keyed::SuppliesBonus)),
        // People
        ("SpecialistCount", keyed_by(|cell| specialist(cell).map(Keyed::SpecialistSlots))),
        (
            "GreatPeopleRateChange",
            keyed_by(|cell| {
                cell.record.reader.record(specialist(cell)?).id("GreatPeopleUnitClass").map(Keyed::GreatPeoplePoints)
            }),
        ),
        ("SpecificGreatPersonRateModifier", keyed_by(|cell| cell.unit_class().map(Keyed::GreatPersonRate))),
        ("GlobalGreatPeopleRateModifier", stat(Stat::GreatPeopleRate).everywhere()),
        ("GPRateModifierPerLocalTheme", stat(Stat::GreatPeopleRate).per(Tally::Themes, 1)),
        ("GreatWorkYieldChangesLocal", based(Basis::Work(None))),
        ("FoodKept", stat(Stat::FoodKept)),
        ("GoldenAgeModifier", stat(Stat::GoldenAgeLength).everywhere()),
        ("PolicyCostModifier", stat(Stat::PolicyCost).everywhere()),
        // Needs
        ("Happiness", stat(Stat::LocalHappiness)),
        ("HappinessPerCity", stat(Stat::LocalHappiness).everywhere()),
        ("HappinessPerXPolicies", stat(Stat::SharedHappiness).one_per(Tally::Policies)),
        ("GlobalHappinessPerMajorWar", stat(Stat::SharedHappiness).per(Tally::Wars, 1)),
        ("NoUnhappfromXSpecialistsGlobal", stat(Stat::ContentSpecialists).everywhere()),
        ("EmpireSizeModifierReductionGlobal", stat(Stat::EmpireSizeNeed).everywhere()),
        ("DistressFlatReductionGlobal", stat(Stat::DistressRelief).everywhere()),
        ("PovertyFlatReductionGlobal", stat(Stat::PovertyRelief).everywhere()),
        ("IlliteracyFlatReductionGlobal", stat(Stat::IlliteracyRelief).everywhere()),
        ("BoredomFlatReductionGlobal", stat(Stat::BoredomRelief).everywhere()),
        ("ReligiousUnrestFlatReductionGlobal", stat(Stat::UnrestRelief).everywhere()),
        // Production and gold
        ("DomainProductionModifiers", keyed_by(|cell| cell.domain().map(Keyed::DomainProduction))),
        ("SpaceProductionModifier", stat(Stat::SpaceProduction)),
        ("GlobalSpaceProductionModifier", stat(Stat::SpaceProduction).everywhere()),
        ("GlobalMilitaryProductionModPerMajorWar", stat(Stat::MilitaryProduction).per(Tally::Wars, 1).everywhere()),
        ("HurryModifiersLocal", stat(Stat::HurryCost)),
        ("GlobalBuildingGoldMaintenanceMod", stat(Stat::BuildingUpkeep).everywhere()),
        ("CityConnectionTradeRouteModifier", stat(Stat::ConnectionGold).everywhere()),
        // War
        ("DomainFreeExperiences", experience()),
        ("DomainFreeExperiencesGlobal", experience().everywhere()),
        ("DomainFreeExperiencePerGreatWorkGlobal", experience().per(Tally::Works, 1).everywhere()),
        ("UnitCombatFreeExperiences", keyed(Keyed::CombatClassExperience)),
        ("TrainedFreePromotion", keyed(Keyed::FreePromotion)),
        ("CitySupplyFlat", stat(Stat::Supply)),
        ("CitySupplyFlatGlobal", stat(Stat::Supply).everywhere()),
        ("CitySupplyModifier", stat(Stat::SupplyPerPopulation)),
        ("CitySupplyModifierGlobal", stat(Stat::SupplyPerPopulation).everywhere()),
        ("Defense", stat(Stat::CityStrength)),
        ("DefensePerXWonder", stat(Stat::CityStrength).times(100).per(Tally::Wonders, 1)),
        ("BuildingDefenseModifier", stat(Stat::CityStrengthModifier)),
        ("GlobalDefenseMod", stat(Stat::CityStrengthModifier).everywhere()),
        ("ExtraCityHitPoints", stat(Stat::CityHitPoints)),
        ("DamageReductionFlat", stat(Stat::DamageReduction)),
        ("CityRangedStrikeRange", stat(Stat::StrikeRange)),
        ("RangedStrikeModifier", stat(Stat::StrikeStrength)),
        ("CityIndirectFire", stat(Stat::IndirectStrike)),
        ("HealRateChange", stat(Stat::HealRate)),
        ("Airlift", stat(Stat::Airlift)),
        ("AirModifier", stat(Stat::AirCapacity)),
        ("AirModifierGlobal", stat(Stat::AirCapacity).everywhere()),
        // Trade routes
        (
            "AllowsWaterRoutes",
            keyed_by(|cell| cell.record.reader.stock("TERRAIN_COAST").map(Keyed::TerrainTrade)).everywhere(),
        ),
        (
            "AllowsIndustrialWaterRoutes",
            keyed_by(|cell| cell.record.reader.stock("TERRAIN_OCEAN").map(Keyed::TerrainTrade)).everywhere(),
        ),
        ("NumTradeRouteBonus", stat(Stat::TradeRoutes).everywhere()),
        ("AllowsFoodTradeRoutes", stat(Stat::FoodRoutes)),
        ("AllowsProductionTradeRoutes", stat(Stat::ProductionRoutes)),
        ("TradeRouteLandGoldBonus", based(Basis::RouteAbroad(Land)).of(Yield::Gold)),
        ("TradeRouteSeaGoldBonus", based(Basis::RouteAbroad(Sea)).of(Yield::Gold)),
        ("TradeRouteLandDistanceModifier", stat(Keyed::RouteRange(Land))),
        ("TradeRouteSeaDistanceModifier", stat(Keyed::RouteRange(Sea))),
        ("TradeRouteRecipientBonus", based(Basis::Host).of(Yield::Gold)),
        ("TradeRouteTargetBonus", based(Basis::Visitor).of(Yield::Gold).times(100)),
        ("YieldFromInternalTR", based_on(|_| Some(Basis::RouteAtHome))),
        ("TRTurnModGlobal", stat(Stat::RouteTurns).everywhere()),
        ("FinishLandTRTourism", stat(Stat::LandRouteTourism)),
        ("FinishSeaTRTourism", stat(Stat::SeaRouteTourism)),
        // Religion, tourism and the Congress
        ("ReligiousPressureModifier", stat(Stat::Pressure)),
        ("BasePressureModifierGlobal", stat(Stat::Pressure).everywhere()),
        ("ConversionModifier", stat(Stat::ConversionRate)),
        ("ExtraMissionarySpreadsGlobal", stat(Stat::MissionarySpreads).everywhere()),
        ("ExtraMissionaryStrengthGlobal", stat(Stat::MissionaryStrength).everywhere()),
        ("GreatWorksTourismModifier", stat(Stat::WorkTourism)),
        ("GlobalGreatWorksTourismModifier", stat(Stat::WorkTourism).everywhere()),
        ("GlobalLandmarksTourismPercent", based(Basis::Landmarks).of(Yield::Tourism).everywhere()),
        ("ExtraLeagueVotes", stat(Stat::Votes).and(super::policies::of_city_states)),
        ("FaithToVotes", stat(Stat::Votes).one_per(Tally::FollowingCities)),
        ("CapitalsToVotes", stat(Stat::Votes).one_per(Tally::Capitals)),
        ("VotesPerGPT", stat(Stat::Votes).one_per(Tally::Gold)),
        ("DiplomatInfluenceBoost", stat(Stat::MissionInfluence).everywhere()),
        ("GPExpendInfluence", stat(Stat::GreatPersonInfluence).everywhere()),
    ]
}
