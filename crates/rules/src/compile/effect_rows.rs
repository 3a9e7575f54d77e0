//! The effect of each field of Beyond the Sword's buildings, civics, techs, traits and projects.

use super::effects::switch;
use super::effects::{
    BUILDING_HEALTH, HAPPINESS, HEALTH, Row, by_domain, by_sign, commerces, counted_reference, each, each_yields,
    given, keyed, number, per, plain, reference, signed, within, yields,
};
use crate::effect::{Change, Count, Keyed, Requirement, Scope, Stat, YieldStat};
use std::sync::LazyLock;

pub(super) static BUILDING: LazyLock<Vec<Row>> = LazyLock::new(|| {
    within(Scope::City, building_city()).chain(within(Scope::Area, building_area())).chain(building_player()).collect()
});

fn building_city() -> Vec<Row> {
    vec![
        number("iHurryAngerModifier", Stat::HurryAnger),
        number("bGovernmentCenter", Stat::GovernmentCenter),
        number("bNoUnhappiness", Stat::NoUnhappiness),
        number("bNoUnhealthyPopulation", Stat::NoPopulationUnhealth),
        number("bBuildingOnlyHealthy", Stat::NoBuildingUnhealth),
        number("iGreatPeopleRateModifier", Stat::GreatPeopleRate),
        number("iExperience", Stat::Experience),
        number("iFoodKept", Stat::FoodKept),
        number("iFreeSpecialist", Stat::FreeSpecialists),
        number("iMaintenanceModifier", Stat::Maintenance),
        number("iWarWearinessModifier", Stat::WarWeariness),
        number("iHealRateChange", Stat::HealRate),
        number("iMilitaryProductionModifier", Stat::MilitaryProduction),
        number("iSpaceProductionModifier", Stat::SpaceProduction),
        number("iTradeRoutes", Stat::TradeRoutes),
        number("iTradeRouteModifier", Stat::TradeRouteProfit),
        number("iForeignTradeRouteModifier", Stat::ForeignTradeRouteProfit),
        number("iDefense", Stat::BuildingDefense),
        number("iBombardDefense", Stat::BombardDefense),
        number("iEspionageDefense", Stat::EspionageDefense),
        number("iAirUnitCapacity", Stat::AirCapacity),
        number("iAirlift", Stat::Airlift),
        number("iAirModifier", Stat::AirDamage),
        number("iNukeModifier", Stat::NukeDamage),
        switch("iNukeExplosionRand", Stat::MeltdownRisk, 1),
        reference("GlobalCorporationCommerce", Keyed::Headquarters),
        power(),
        signed("iHappiness", HAPPINESS),
        signed("iHealth", BUILDING_HEALTH),
        state_religion_happiness(),
        each("HappinessTraits", |it, faces| given(Requirement::OwnerHas(it), by_sign(HAPPINESS, faces))),
        reference("NoBonus", Keyed::BarsBonus),
        counted_reference("FreeBonus", Keyed::SuppliesBonus, |fields| fields.resource_count("iNumFreeBonuses")),
        reference("FreePromotion", Keyed::FreePromotion),
        reference("GlobalReligionCommerce", Keyed::Shrine),
        counted_reference("GreatPeopleUnitClass", Keyed::GreatPeoplePoints, |it| it.effect("iGreatPeopleRateChange")),
        yields("YieldChanges", YieldStat::Flat),
        yields("YieldModifiers", YieldStat::Modifier),
        yields("PowerYieldModifiers", YieldStat::Modifier).when(Requirement::Power),
        yields("SeaPlotYieldChanges", YieldStat::SeaTiles),
        yields("RiverPlotYieldChanges", YieldStat::RiverTiles),
        commerces("CommerceModifiers", YieldStat::Modifier),
        commerces("CommerceHappinesses", YieldStat::SliderHappiness),
        keyed("ReligionChanges", Keyed::ReligionInfluence),
        keyed("SpecialistCounts", Keyed::SpecialistSlots),
        keyed("FreeSpecialistCounts", Keyed::FreeSpecialist),
        each("ImprovementFreeSpecialists", |it, count| {
            per(Count::Improvement(it), plain(Stat::FreeSpecialists, count))
        }),
        each("BonusHealthChanges", |it, health| given(Requirement::Bonus(it), by_sign(HEALTH, health))),
        each("BonusHappinessChanges", |it, faces| given(Requirement::Bonus(it), by_sign(HAPPINESS, faces))),
        keyed("UnitCombatFreeExperiences", Keyed::CombatClassExperience),
        each_yields("BonusYieldModifiers", |it, kind, percent| {
            given(Requirement::Bonus(it), plain(Change::Yield(YieldStat::Modifier, kind), percent))
        }),
        by_domain("DomainFreeExperiences", Keyed::DomainExperience),
        by_domain("DomainProductionModifiers", Keyed::DomainProduction),
    ]
}

fn building_area() -> Vec<Row> {
    vec![
        number("iAreaFreeSpecialist", Stat::FreeSpecialists),
        number("bAreaCleanPower", Stat::CleanPower),
        number("bBorderObstacle", Stat::KeepsBarbariansOut),
        signed("iAreaHappiness", HAPPINESS),
        signed("iAreaHealth", HEALTH),
    ]
}

fn building_player() -> Vec<Row> {
    vec![
        number("iGreatGeneralRateModifier", Stat::GreatGeneralRate),
        number("iDomesticGreatGeneralRateModifier", Stat::DomesticGreatGeneralRate),
        number("iGlobalGreatPeopleRateModifier", Stat::GreatPeopleRate),
        number("iAnarchyModifier", Stat::AnarchyLength),
        number("iGoldenAgeModifier", Stat::GoldenAgeLength),
        number("iGlobalHurryModifier", Stat::HurryCost),
        number("iGlobalExperience", Stat::Experience),
        number("iGlobalFreeSpecialist", Stat::FreeSpecialists),
        number("iGlobalWarWearinessModifier", Stat::WarWeariness),
        number("iEnemyWarWearinessModifier", Stat::EnemyWarWeariness),
        number("iWorkerSpeedModifier", Stat::WorkerSpeed),
        number("iGlobalSpaceProductionModifier", Stat::SpaceProduction),
        number("iCoastalTradeRoutes", Stat::TradeRoutes).when(Requirement::Coast),
        number("iGlobalTradeRoutes", Stat::TradeRoutes),
        number("iAllCityDefense", Stat::ExtraDefense),
        signed("iGlobalHappiness", HAPPINESS),
        signed("iGlobalHealth", HEALTH),
        reference("FreeBuilding", Keyed::FreeBuilding),
        reference("CivicOption", Keyed::OpensCivics),
        yields("GlobalSeaPlotYieldChanges", YieldStat::SeaTiles),
        yields("GlobalYieldModifiers", YieldStat::Modifier),
        commerces("GlobalCommerceModifiers", YieldStat::Modifier),
        commerces("SpecialistExtraCommerces", YieldStat::PerSpecialist),
        commerces("StateReligionCommerces", YieldStat::PerStateReligionBuilding),
        commerces("CommerceFlexibles", YieldStat::SliderUnlocked),
        building_happiness(),
        each_yields("SpecialistYieldChanges", |it, kind, amount| plain(Keyed::SpecialistYield(it, kind), amount)),
    ]
}

pub(super) static CIVIC: LazyLock<Vec<Row>> = LazyLock::new(|| {
    vec![
        number("iGreatPeopleRateModifier", Stat::GreatPeopleRate),
        number("iGreatGeneralRateModifier", Stat::GreatGeneralRate),
        number("iDomesticGreatGeneralRateModifier", Stat::DomesticGreatGeneralRate),
        number("iStateReligionGreatPeopleRateModifier", Stat::GreatPeopleRate).when(Requirement::StateReligion),
        number("iDistanceMaintenanceModifier", Stat::DistanceMaintenance),
        number("iNumCitiesMaintenanceModifier", Stat::CityCountMaintenance),
        number("iFreeExperience", Stat::Experience),
        number("iWorkerSpeedModifier", Stat::WorkerSpeed),
        number("iImprovementUpgradeRateModifier", Stat::ImprovementGrowth),
        number("iMilitaryProductionModifier", Stat::MilitaryProduction),
        number("iBaseFreeUnits", Stat::FreeUnits),
        number("iBaseFreeMilitaryUnits", Stat::FreeMilitaryUnits),
        number("iFreeUnitsPopulationPercent", Stat::FreeUnitsPerPopulation),
        number("iFreeMilitaryUnitsPopulationPercent", Stat::FreeMilitaryUnitsPerPopulation),
        number("iGoldPerUnit", Stat::GoldPerUnit),
        number("iGoldPerMilitaryUnit", Stat::GoldPerMilitaryUnit),
        number("iHappyPerMilitaryUnit", Stat::HappinessPerGarrison),
        number("bMilitaryFoodProduction", Stat::MilitaryFromFood),
        number("iMaxConscript", Stat::Drafts),
        number("bNoUnhealthyPopulation", Stat::NoPopulationUnhealth),
        number("bBuildingOnlyHealthy", Stat::NoBuildingUnhealth),
        number("iLargestCityHappiness", Stat::LargestCityHappiness),
        number("iWarWearinessModifier", Stat::WarWeariness),
        number("iFreeSpecialist", Stat::FreeSpecialists),
        number("iTradeRoutes", Stat::TradeRoutes),
        number("bNoForeignTrade", Stat::NoForeignTrade),
        number("bNoCorporations", Stat::NoCorporations),
        number("bNoForeignCorporations", Stat::NoForeignCorporations),
        number("iCorporationMaintenanceModifier", Stat::CorporationMaintenance),
        number("bStateReligion", Stat::AllowsStateReligion),
        number("bNoNonStateReligionSpread", Stat::NoOtherReligionSpread),
        number("iStateReligionHappiness", Stat::StateReligionHappiness),
        number("iNonStateReligionHappiness", Stat::OtherReligionHappiness),
        number("iStateReligionUnitProductionModifier", Stat::UnitProduction).when(Requirement::StateReligion),
        number("iStateReligionBuildingProductionModifier", Stat::BuildingProduction).when(Requirement::StateReligion),
        number("iStateReligionFreeExperience", Stat::Experience).when(Requirement::StateReligion),
        signed("iExtraHealth", HEALTH),
        yields("YieldModifiers", YieldStat::Modifier),
        yields("CapitalYieldModifiers", YieldStat::Modifier).when(Requirement::Capital),
        yields("TradeYieldModifiers", YieldStat::FromTrade),
        commerces("CommerceModifiers", YieldStat::Modifier),
        commerces("CapitalCommerceModifiers", YieldStat::Modifier).when(Requirement::Capital),
        commerces("SpecialistExtraCommerces", YieldStat::PerSpecialist),
        keyed("Hurrys", Keyed::AllowsHurry),
        keyed("SpecialBuildingNotRequireds", Keyed::WaivesBuilding),
        keyed("SpecialistValids", Keyed::UnlimitedSpecialist),
        building_happiness(),
        each("BuildingHealthChanges", |it, health| given(Requirement::Building(it), by_sign(HEALTH, health))),
        each("FeatureHappinessChanges", |it, faces| per(Count::Feature(it), by_sign(HAPPINESS, faces))),
        improvement_yields(),
    ]
});

pub(super) static TECH: LazyLock<Vec<Row>> = LazyLock::new(|| {
    vec![
        number("iFeatureProductionModifier", Stat::ChopProduction),
        number("iWorkerSpeedModifier", Stat::WorkerSpeed),
        number("iTradeRoutes", Stat::TradeRoutes),
        number("bExtraWaterSeeFrom", Stat::FarSightAtSea),
        number("bMapVisible", Stat::RevealsMap),
        number("bTechTrading", Stat::TechTrading),
        number("bGoldTrading", Stat::GoldTrading),
        number("bMapTrading", Stat::MapTrading),
        number("bDefensivePactTrading", Stat::Pacts),
        number("bPermanentAllianceTrading", Stat::Alliances),
        number("bVassalTrading", Stat::Vassals),
        number("bOpenBordersTrading", Stat::OpenBorders),
        number("bBridgeBuilding", Stat::Bridges),
        number("bIrrigation", Stat::SpreadsIrrigation),
        number("bIgnoreIrrigation", Stat::FarmsWithoutWater),
        number("bWaterWork", Stat::WorksWater),
        number("bRiverTrade", Stat::RiverTrade),
        signed("iHappiness", HAPPINESS),
        signed("iHealth", HEALTH),
        by_domain("DomainExtraMoves", Keyed::DomainMoves),
        commerces("CommerceFlexible", YieldStat::SliderUnlocked),
        keyed("TerrainTrades", Keyed::TerrainTrade),
    ]
});

pub(super) static TRAIT: LazyLock<Vec<Row>> = LazyLock::new(|| {
    vec![
        number("iUpkeepModifier", Stat::CivicUpkeep),
        number("iLevelExperienceModifier", Stat::LevelExperience),
        number("iGreatPeopleRateModifier", Stat::GreatPeopleRate),
        number("iGreatGeneralRateModifier", Stat::GreatGeneralRate),
        number("iDomesticGreatGeneralRateModifier", Stat::DomesticGreatGeneralRate),
        number("iMaxGlobalBuildingProductionModifier", Stat::WorldWonderProduction),
        number("iMaxTeamBuildingProductionModifier", Stat::TeamWonderProduction),
        number("iMaxPlayerBuildingProductionModifier", Stat::NationalWonderProduction),
        signed("iHappiness", HAPPINESS),
        signed("iHealth", HEALTH),
        yields("TradeYieldModifiers", YieldStat::FromTrade),
        commerces("CommerceChanges", YieldStat::Flat),
        commerces("CommerceModifiers", YieldStat::Modifier),
        extra_yield_thresholds(),
        free_promotions(),
    ]
});

pub(super) static PROJECT: LazyLock<Vec<Row>> =
    LazyLock::new(|| vec![number("iTechShare", Stat::TechShare), number("iNukeInterception", Stat::NukeInterception)]);

pub(super) static MOTION: LazyLock<Vec<Row>> = LazyLock::new(|| {
    vec![
        number("iTradeRoutes", Stat::TradeRoutes),
        number("bFreeTrade", Stat::FreeTrade),
        number("bNoNukes", Stat::NoNukes),
    ]
});

fn building_happiness() -> Row {
    each("BuildingHappinessChanges", |it, faces| given(Requirement::Building(it), by_sign(HAPPINESS, faces)))
}

pub(super) fn improvement_yields() -> Row {
    each_yields("ImprovementYieldChanges", |it, kind, amount| plain(Keyed::ImprovementYield(it, kind), amount))
}

fn power() -> Row {
    Row::new(|fields, emit| {
        let power = if fields.flag("bDirtyPower") { Stat::DirtyPower } else { Stat::CleanPower };
        emit(plain(power, fields.saturating("bPower")));
        fields.id("PowerBonus").into_iter().for_each(|it| emit(given(Requirement::Bonus(it), plain(power, 1))));
    })
}

fn state_religion_happiness() -> Row {
    Row::new(|fields, emit| {
        let faces = by_sign(HAPPINESS, fields.saturating("iStateReligionHappiness"));
        fields.peek_id("ReligionType").into_iter().for_each(|it| emit(given(Requirement::OwnerFollows(it), faces)));
    })
}

fn extra_yield_thresholds() -> Row {
    Row::new(|fields, emit| {
        for (kind, threshold) in fields.yields("ExtraYieldThresholds").iter().filter(|&(_, threshold)| threshold > 0) {
            emit(plain(Keyed::ExtraYieldFrom(kind, threshold), 1));
        }
    })
}

fn free_promotions() -> Row {
    Row::new(|fields, emit| {
        let promotions = fields.ids("FreePromotions");
        for class in fields.ids("FreePromotionUnitCombats") {
            promotions.iter().for_each(|&promotion| emit(plain(Keyed::CombatClassPromotion(class, promotion), 1)));
        }
    })
}
