//! A belief's fields. They act in each city that follows it, and those that come once in its owner's capital.

use super::super::cell::Cell;
use super::super::shapes::{
    List, Shape, based, based_on, by_era, flat, fraction, instant, keyed, keyed_by, lump, on, small, stat, worked,
    yields,
};
use crate::effect::{Basis, Count, Effect, Keyed, Occasion, Requirement, Stat, Tally, TileKind, YieldStat};
use crate::yields::Yield;

const PER_CITY: &str = "CityScalerLimiter";
const PER_FOLLOWER: &str = "FollowerScalerLimiter";

/// The row of `MaxYieldPerFollower` for the same yield is its cap.
fn for_followers(cell: Cell, effect: Effect) -> Option<Effect> {
    let cap = Cell::of(cell.record, "MaxYieldPerFollower").find(|cap| cap.kind() == cell.kind());
    let most = cap.map_or(u16::MAX, |cap| small(cap.amount()));
    Some(Effect { per: Some(Count::Tally { of: Tally::Followers, per: 100, most }), ..effect })
}

fn from_its_size(shape: Shape) -> Shape {
    shape.and(|cell, effect| {
        let least = Some(cell.record.effect("MinPopulation")).filter(|&least| least > 0);
        Some(Effect { requires: least.map(|it| Requirement::Population(small(it))), ..effect })
    })
}

pub(super) fn rows() -> List {
    let spent = |cell: Cell| Some(Occasion::GreatPersonSpent(Some(cell.unit_class()?)));
    vec![
        ("CityYieldChanges", from_its_size(flat())),
        ("HolyCityYieldChanges", flat().when(Requirement::HolyCity)),
        ("CoastalCityYieldChanges", flat().when(Requirement::Coast)),
        ("YieldChangeAnySpecialist", flat().when(Requirement::AtLeast(Tally::Specialists, 1))),
        ("YieldChangeNaturalWonder", on(TileKind::NaturalWonder)),
        ("LakePlotYield", on(TileKind::Lake)),
        ("CityYieldPerXTerrainTimes100 CityYieldPerXFeatureTimes100", worked()),
        ("TradeRouteYieldChange", based_on(|cell| cell.domain().map(Basis::RouteAbroad)).times(100)),
        ("GreatWorkYieldChanges", based(Basis::Work(None))),
        ("ResourceQuantityModifiers", keyed(Keyed::SuppliesBonus).once()),
        ("CityGrowthModifier", stat(Stat::GrowthRate)),
        ("HappinessPerCity", from_its_size(stat(Stat::LocalHappiness))),
        ("RiverHappiness", stat(Stat::LocalHappiness).when(Requirement::River)),
        ("CityRangeStrikeModifier", stat(Stat::StrikeStrength)),
        ("FriendlyHealChange", stat(Stat::HomeHealing)),
        ("GreatPersonPoints", keyed_by(|cell| cell.unit_class().map(Keyed::GreatPeoplePoints)).once()),
        (
            "GoldenAgeGreatPersonRateModifier",
            keyed_by(|cell| cell.unit_class().map(Keyed::GreatPersonRate)).when(Requirement::GoldenAge),
        ),
        ("YieldBonusGoldenAge", yields(YieldStat::Modifier).when(Requirement::GoldenAge)),
        ("ReducePolicyRequirements", stat(Stat::WonderPolicies)),
        // Counts
        ("HappinessPerFollowingCity", fraction(Stat::SharedHappiness, Tally::FollowingCities).once()),
        ("YieldChangeWorldWonder", flat().per(Tally::Wonders, 1)),
        ("YieldPerPop", flat().one_per(Tally::Followers)),
        ("YieldPerActiveTR", flat().per(Tally::Routes, 1)),
        ("YieldPerScience", flat().one_per(Tally::Science)),
        ("YieldPerGPT", flat().one_per(Tally::Gold)),
        ("MaxYieldPerFollowerPercent", flat().and(for_followers)),
        ("YieldPerOtherReligionFollower", flat().one_per(Tally::OtherFollowers)),
        ("YieldPerLux", flat().per(Tally::Luxuries, 1).once()),
        ("YieldPerFollowingCity", flat().per(Tally::FollowingCities, 1).once()),
        ("YieldChangePerForeignCity", flat().per(Tally::ForeignCities, 1).once()),
        ("YieldPerXFollowers", flat().one_per(Tally::AllFollowers).once()),
        ("YieldChangePerXForeignFollowers", flat().one_per(Tally::ForeignFollowers).once()),
        ("YieldChangePerXCityStateFollowers", flat().one_per(Tally::CityStateFollowers).once()),
        ("YieldFromKnownPantheons", flat().per(Tally::KnownPantheons, 100).once()),
        // Events
        ("YieldPerBirth", instant(Occasion::Birth)),
        ("YieldPerBorderGrowth", instant(Occasion::BorderGrowth)),
        ("YieldPerConstruction", by_era(Occasion::Construction)),
        ("YieldFromFaithPurchase", instant(Occasion::FaithPurchase)),
        ("FaithFromKills", instant(Occasion::Kill).of(Yield::Faith).once()),
        ("YieldFromConquest", by_era(Occasion::CityConquered).once()),
        ("YieldFromPillageGlobal", by_era(Occasion::Pillage).once()),
        ("YieldFromProposal", by_era(Occasion::ResolutionPassed).once()),
        ("YieldFromSpread", instant(Occasion::Preaching).once()),
        ("YieldFromForeignSpread", instant(Occasion::PreachingAbroad).once()),
        ("YieldFromConversion", instant(Occasion::Conversion).once()),
        ("GreatPersonExpendedFaith", by_era(Occasion::GreatPersonSpent(None)).of(Yield::Faith).once()),
        ("YieldFromGPUse", instant(Occasion::GreatPersonSpent(None)).limited(Tally::FollowingCities, PER_CITY).once()),
        ("GreatPersonExpendedYield", lump(false, spent).limited(Tally::FollowingCities, PER_CITY).once()),
        ("YieldFromEraUnlock", by_era(Occasion::Era).limited(Tally::FollowingCities, PER_CITY).once()),
        ("YieldFromPolicyUnlock", instant(Occasion::Policy).limited(Tally::AllFollowers, PER_FOLLOWER).once()),
        ("YieldFromTechUnlock", instant(Occasion::Tech).limited(Tally::AllFollowers, PER_FOLLOWER).once()),
        // What faith buys, and how the religion spreads
        ("BuildingClassFaithPurchase", keyed(Keyed::BuysWithFaith)),
        ("EraFaithUnitPurchase", keyed(Keyed::RecruitsWithFaith)),
        ("SpecificFaithUnitPurchase", keyed_by(|cell| cell.unit_class().map(Keyed::HiresWithFaith))),
        ("FaithPurchaseAllGreatPeople", stat(Stat::BuysAnyGreatPerson)),
        ("ProphetCostModifier", stat(Stat::ProphetCost)),
        ("MissionaryStrengthModifier", stat(Stat::MissionaryStrength)),
        ("SpreadStrengthModifier", stat(Stat::Pressure)),
        ("SpreadDistanceModifier", stat(Stat::PressureRange)),
        ("CityStateMinimumInfluence", stat(Stat::RestingInfluence)),
        ("CityStateInfluenceModifier", stat(Stat::MissionInfluence)),
    ]
}
