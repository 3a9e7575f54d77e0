//! The fields that mean the same in every table that has them, and those of the smaller tables.

use super::super::shapes::{
    List, Shape, based, based_on, by_era, flat, gift, gift_of, keyed, keyed_by, lump, on, percent, stat, tiles,
};
use crate::effect::{Basis, Change, Effect, Gift, Keyed, Occasion, Requirement, Stat, Tally, TileKind, TileState};
use crate::yields::Yield;

/// On the rate of the great person whose class has that name.
pub(super) fn rate_of(class: &'static str) -> Shape {
    Shape::new(move |cell, _| Some(Keyed::GreatPersonRate(cell.record.reader.stock(class)?).into()))
}

pub(super) fn specialists() -> Shape {
    Shape::new(|cell, kind| Some(Keyed::SpecialistYield(cell.id()?, kind?).into()))
}

pub(super) fn rows() -> List {
    vec![
        (
            "ResourceYieldChanges FeatureYieldChanges TerrainYieldChanges ImprovementYieldChanges PlotYieldChanges",
            tiles(),
        ),
        ("LuxuryYieldChanges", on(TileKind::Luxury)),
        ("BuildingClassYieldChanges", flat().given(Requirement::Building).everywhere()),
        ("BuildingClassHappiness", stat(Stat::LocalHappiness).given(Requirement::Building).everywhere()),
        ("BuildingClassYieldModifiers", percent().given(Requirement::Building).everywhere()),
        ("SpecialistYieldChanges", specialists().everywhere()),
        ("GreatWorkYieldChanges", based(Basis::Work(None)).everywhere()),
        ("YieldModifiers", percent()),
        ("GoldenAgeYieldMod GoldenAgeYieldModifiers YieldBonusGoldenAge", percent().when(Requirement::GoldenAge)),
        ("WLTKDYieldMod YieldFromWLTKD", percent().when(Requirement::Festival)),
        ("YieldFromBirth YieldFromBirthRetroactive", by_era(Occasion::Birth)),
        ("YieldFromBorderGrowth", by_era(Occasion::BorderGrowth)),
        ("YieldFromConstruction", by_era(Occasion::Construction)),
        ("YieldFromKills", lump(false, |_| Some(Occasion::Kill)).once()),
        ("YieldFromXMilitaryUnits", flat().one_per(Tally::Soldiers).once()),
        ("YieldChangeTradeRoute", flat().when(Requirement::AtLeast(Tally::Connection, 1))),
        ("DistressFlatReduction", stat(Stat::DistressRelief)),
        ("PovertyFlatReduction", stat(Stat::PovertyRelief)),
        ("IlliteracyFlatReduction", stat(Stat::IlliteracyRelief)),
        ("BoredomFlatReduction", stat(Stat::BoredomRelief)),
        ("ReligiousUnrestFlatReduction", stat(Stat::UnrestRelief)),
        ("EmpireSizeModifierReduction", stat(Stat::EmpireSizeNeed)),
        ("NoUnhappfromXSpecialists", stat(Stat::ContentSpecialists)),
        ("NoOccupiedUnhappiness", stat(Stat::EndsOccupation)),
        ("GreatPeopleRateModifier", stat(Stat::GreatPeopleRate)),
        ("GreatScientistRateModifier", rate_of("UNITCLASS_SCIENTIST")),
        ("GreatScientistBeakerModifier", stat(Stat::DiscoveryYield).everywhere()),
        ("WorkerSpeedModifier", stat(Stat::WorkerSpeed).everywhere()),
        ("MilitaryProductionModifier", stat(Stat::MilitaryProduction)),
        ("BuildingProductionModifier", stat(Stat::BuildingProduction)),
        ("WonderProductionModifier", stat(Stat::WorldWonderProduction)),
        ("UnitCombatProductionModifiers", keyed(Keyed::CombatClassProduction)),
        ("UnitCombatProductionModifiersGlobal", keyed(Keyed::CombatClassProduction).everywhere()),
        ("HurryModifiers", stat(Stat::HurryCost).everywhere()),
        ("PlotBuyCostModifier", stat(Stat::TilePrice)),
        ("BorderGrowthRateIncreaseGlobal", stat(Stat::BorderRate).everywhere()),
        ("InvestmentModifier", stat(Stat::Investment)),
        ("FaithCostModifier", stat(Stat::FaithPrice)),
        ("MonopolyModFlat", stat(Stat::MonopolyYields)),
        ("MonopolyModPercent", stat(Stat::MonopolyPercents)),
        ("WarWearinessModifier", stat(Stat::WarWeariness).times(-1)),
        ("ExtraSupplyPerPopulation", stat(Stat::SupplyPerPopulation)),
        ("EventTourism", stat(Stat::EventTourism).everywhere()),
        ("LandmarksTourismPercent", based(Basis::Landmarks).of(Yield::Tourism)),
        ("FreePromotions FreePromotion", keyed(Keyed::EmpirePromotion).everywhere()),
        ("ResourceQuantityModifiers", keyed(Keyed::BonusQuantity)),
    ]
}

pub(super) fn of_monopolies() -> List {
    let of_own_resource = |cell: super::super::cell::Cell| {
        Some(Basis::Tile(TileKind::Bonus(cell.record.reader.stock(&cell.record.node.name)?), TileState::Any))
    };
    vec![
        ("YieldChangeFromMonopoly", based_on(of_own_resource)),
        ("CityYieldModFromMonopoly", percent()),
        ("MonopolyHappiness", stat(Stat::SharedHappiness).once()),
        ("MonopolyGALength", stat(Stat::GoldenAgeLength)),
        ("MonopolyHealBonus", stat(Stat::HomeHealing)),
        ("MonopolyXPBonus", stat(Stat::Experience)),
    ]
}

pub(super) fn of_the_other_tables() -> List {
    let great_people = |classes: [&'static str; 3], field| classes.map(|class| (field, rate_of(class)));
    let mut rows = vec![
        ("Happiness", stat(Stat::SharedHappiness).once()),
        ("FeatureProductionModifier", stat(Stat::ChopProduction)),
        ("EmbarkedMoveChange", stat(Stat::EmbarkedMoves)),
        ("InternationalTradeRoutesChange", stat(Stat::TradeRoutes)),
        ("AllowsEmbarking", stat(Stat::Embarks)),
        ("EmbarkedAllWaterPassage", stat(Stat::EmbarksOnOcean)),
        ("CityLessEmbarkCost CityNoEmbarkCost", stat(Stat::Quays)),
        ("MapVisible", stat(Stat::RevealsMap)),
        ("MapTrading", stat(Stat::MapTrading)),
        ("OpenBordersTradingAllowed", stat(Stat::OpenBorders)),
        ("AllowEmbassyTradingAllowed", stat(Stat::GoldTrading)),
        ("DefensivePactTradingAllowed", stat(Stat::Pacts)),
        ("BridgeBuilding", stat(Stat::Bridges)),
        ("AllowsWorldCongress", stat(Stat::OpensCongress)),
        ("TradeRouteDomainExtraRange", keyed_by(|cell| cell.domain().map(Keyed::RouteReach))),
        ("YieldFromConquestAllCities", by_era(Occasion::CityConquered)),
        ("UnitMaintenanceGoldPercent", stat(Stat::UnitUpkeep)),
        ("CulturePerWonder", flat().of(Yield::Culture).per(Tally::Wonders, 1)),
        ("CulturePerNaturalWonder", on(TileKind::NaturalWonder).of(Yield::Culture)),
        ("NoTrainingNuclearWeapons", stat(Stat::NoNukes)),
        ("TourismMod InfluenceSpreadModifier", percent().of(Yield::Tourism)),
        ("SpaceshipProductionMod", stat(Stat::SpaceProduction)),
        ("FreeSocialPolicies", gift(Gift::Policies)),
        ("GoldenAgePoints GoldenAge", gift(Gift::Yield(Yield::GoldenAge))),
        ("CityStateInfluenceBoost", gift(Gift::Influence)),
        ("GetNumFreeGreatPeople", gift(Gift::GreatPeople)),
        ("FreeUnitClass", gift_of(|cell| cell.unit_class().map(Gift::Unit))),
        (
            "Building",
            gift_of(|cell| {
                cell.record.reader.record::<crate::ids::BuildingId>(cell.id()?).id("BuildingClass").map(Gift::Building)
            }),
        ),
        ("Population", gift(Gift::Citizens)),
        ("Culture", gift(Gift::Yield(Yield::Culture))),
        ("Production", gift(Gift::Yield(Yield::Production))),
        ("Science", gift(Gift::Yield(Yield::Research))),
        // A share of the pantheon's price, which is taken to be the usual one.
        (
            "PantheonPercent",
            stat(Change::Gift(Gift::Yield(Yield::Faith))).and(|_, it| Some(Effect { amount: it.amount / 2, ..it })),
        ),
    ];
    rows.extend(great_people(
        ["UNITCLASS_WRITER", "UNITCLASS_ARTIST", "UNITCLASS_MUSICIAN"],
        "ArtsyGreatPersonRateMod",
    ));
    rows.extend(great_people(
        ["UNITCLASS_SCIENTIST", "UNITCLASS_ENGINEER", "UNITCLASS_MERCHANT"],
        "ScienceyGreatPersonRateMod",
    ));
    rows
}
