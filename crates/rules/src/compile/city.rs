//! Reads buildings, projects, specialists and the ways to hurry.

use super::effects::EffectReader;
use super::reader::Fields;
use crate::*;

pub(super) fn specialist(fields: Fields) -> Specialist {
    Specialist {
        yields: fields.yields("Yields"),
        commerce: fields.commerces("Commerces"),
        great_person: fields.id("GreatPeopleUnitClass"),
        great_people_points: fields.effect("iGreatPeopleRateChange"),
        experience: fields.int("iExperience"),
    }
}

pub(super) fn hurry(fields: Fields) -> Hurry {
    Hurry {
        name: fields.name(),
        gold_per_hammer: fields.int("iGoldPerProduction"),
        hammers_per_citizen: fields.int("iProductionPerPopulation"),
        angers: fields.flag("bAnger"),
    }
}

pub(super) fn process(fields: Fields) -> Process {
    Process { tech: fields.id("TechPrereq"), percents: fields.commerces("ProductionToCommerceModifiers") }
}

pub(super) fn project(fields: Fields) -> Project {
    let least = fields.amounts::<VictoryId>("VictoryMinThresholds");
    let delay_percent = fields.int("iVictoryDelayPercent");
    let risk_percent = fields.int("iSuccessRate");
    let part = fields.amounts("VictoryThresholds").into_iter().find(|&(_, full)| full > 0).map(|(victory, full)| {
        Part { victory, full, least: lookup(&least, victory).unwrap_or(full), delay_percent, risk_percent }
    });
    Project {
        name: fields.name(),
        cost: fields.int("iCost"),
        limits: fields.limits(),
        tech: fields.id("TechPrereq"),
        needs_victory: fields.id("VictoryPrereq"),
        needs_anyone: fields.id("AnyonePrereqProject"),
        needs_own: fields.amounts("PrereqProjects"),
        bonus_modifiers: fields.amounts("BonusProductionModifiers"),
        spaceship: fields.flag("bSpaceship"),
        part,
        unlocks_buildings: fields.id("EveryoneSpecialBuilding"),
        effects: EffectReader::new(fields).stats(&[("iTechShare", Stat::TechShare)]).finish(),
    }
}

pub(super) fn building_class(fields: Fields) -> BuildingClass {
    BuildingClass {
        limits: fields.limits(),
        extra_instances: fields.int("iExtraPlayerInstances"),
        outside_city_limit: fields.flag("bNoLimit"),
        default: fields.id("DefaultBuilding"),
    }
}

pub(super) fn building(fields: Fields) -> Building {
    let special: Option<SpecialBuildingId> = fields.id("SpecialBuildingType");
    // A building shares the techs and trait bonuses of its special kind.
    let kind = special.map(|special| fields.reader.record(special));
    let both = || [fields].into_iter().chain(kind);
    Building {
        name: fields.name(),
        class: fields.required("BuildingClass"),
        cost: fields.int("iCost"),
        hurry_modifier: fields.int("iHurryCostModifier"),
        needs: building_needs(fields, kind),
        special,
        obsolete_techs: both().filter_map(|record| record.id("ObsoleteTech")).collect(),
        free_from_era: fields.id("FreeStartEra"),
        religion: fields.id("ReligionType"),
        trait_modifiers: both().flat_map(|record| record.amounts("ProductionTraits")).collect(),
        bonus_modifiers: fields.amounts("BonusProductionModifiers"),
        capital: fields.flag("bCapital"),
        never_captured: fields.flag("bNeverCapture"),
        capture_percent: fields.int("iConquestProb"),
        power: fields.effect("iPower"),
        asset: fields.int("iAsset"),
        assembly: fields.id("DiploVoteType"),
        ai_weight: fields.int("iAIWeight"),
        flavors: fields.flavors(),
        commerce: fields.commerces("CommerceChanges"),
        lasting_commerce: fields.commerces("ObsoleteSafeCommerceChanges"),
        doubles_after_years: fields.commerces("CommerceChangeDoubleTimes"),
        builder_only: fields.commerces("CommerceChangeOriginalOwners"),
        state_religion_happiness: fields.saturating("iStateReligionHappiness"),
        trait_happiness: fields.amounts("HappinessTraits"),
        city_effects: city_effects(fields),
        landmass_effects: EffectReader::new(fields)
            .stats(&[
                ("iAreaFreeSpecialist", Stat::FreeSpecialists),
                ("bAreaCleanPower", Stat::CleanPower),
                ("bBorderObstacle", Stat::KeepsBarbariansOut),
            ])
            .mood("iAreaHappiness", "iAreaHealth")
            .finish(),
        empire_effects: empire_effects(fields),
        starts_golden_age: fields.flag("bGoldenAge"),
        free_techs: fields.tech_count("iFreeTechs"),
        population_everywhere: fields.count("iGlobalPopulationChange"),
    }
}

fn building_needs(fields: Fields, kind: Option<Fields>) -> BuildingNeeds {
    let own_techs = fields.id("PrereqTech").into_iter().chain(fields.ids("TechTypes"));
    BuildingNeeds {
        techs: own_techs.chain(kind.and_then(|kind| kind.id("TechPrereq"))).collect(),
        bonus: fields.id("Bonus"),
        one_bonus: fields.ids("PrereqBonuses"),
        religion: fields.id("PrereqReligion"),
        holy_city: fields.id("HolyCity"),
        state_religion: fields.id("StateReligion"),
        any_state_religion: fields.flag("bStateReligion"),
        victory: fields.id("VictoryPrereq"),
        unlocking: kind.is_some_and(|kind| !kind.flag("bValid")),
        latest_start_era: fields.id("MaxStartEra"),
        in_city: fields.ids("BuildingClassNeededs"),
        in_empire: fields.amounts("PrereqBuildingClasses"),
        coast: fields.flag("bWater"),
        river: fields.flag("bRiver"),
        min_area: fields.int("iMinAreaSize"),
        min_latitude: fields.int("iMinLatitude"),
        max_latitude: fields.int_or("iMaxLatitude", 90),
        cities: fields.int("iCitiesPrereq"),
        teams: fields.int("iTeamsPrereq"),
        unit_level: fields.int("iLevelPrereq"),
        left_out: fields.is_set("FoundsCorporation") || fields.is_set("PrereqCorporation"),
    }
}

const CITY_STATS: &[(&str, Stat)] = &[
    ("iHurryAngerModifier", Stat::HurryAnger),
    ("bGovernmentCenter", Stat::GovernmentCenter),
    ("bNoUnhappiness", Stat::NoUnhappiness),
    ("bNoUnhealthyPopulation", Stat::NoPopulationUnhealth),
    ("bBuildingOnlyHealthy", Stat::NoBuildingUnhealth),
    ("iGreatPeopleRateModifier", Stat::GreatPeopleRate),
    ("iExperience", Stat::Experience),
    ("iFoodKept", Stat::FoodKept),
    ("iFreeSpecialist", Stat::FreeSpecialists),
    ("iMaintenanceModifier", Stat::Maintenance),
    ("iWarWearinessModifier", Stat::WarWeariness),
    ("iHealRateChange", Stat::HealRate),
    ("iMilitaryProductionModifier", Stat::MilitaryProduction),
    ("iSpaceProductionModifier", Stat::SpaceProduction),
    ("iTradeRoutes", Stat::TradeRoutes),
    ("iTradeRouteModifier", Stat::TradeRouteProfit),
    ("iForeignTradeRouteModifier", Stat::ForeignTradeRouteProfit),
    ("iDefense", Stat::BuildingDefense),
    ("iBombardDefense", Stat::BombardDefense),
];

fn city_effects(fields: Fields) -> Effects {
    let dirty = fields.flag("bDirtyPower");
    EffectReader::new(fields)
        .stats(CITY_STATS)
        .stats(&[("bPower", if dirty { Stat::DirtyPower } else { Stat::CleanPower })])
        .reference("PowerBonus", if dirty { Keyed::DirtyPowerFrom } else { Keyed::CleanPowerFrom }, 1)
        .signed("iHappiness", Stat::Happiness, Stat::Unhappiness)
        .signed("iHealth", Stat::Health, Stat::BuildingUnhealth)
        .reference("NoBonus", Keyed::BarsBonus, 1)
        .reference("FreeBonus", Keyed::SuppliesBonus, fields.resource_count("iNumFreeBonuses"))
        .reference("FreePromotion", Keyed::FreePromotion, 1)
        .reference("GlobalReligionCommerce", Keyed::Shrine, 1)
        .reference("GreatPeopleUnitClass", Keyed::GreatPeoplePoints, fields.effect("iGreatPeopleRateChange"))
        .yields("YieldChanges", YieldStat::Flat)
        .yields("YieldModifiers", YieldStat::Modifier)
        .yields("PowerYieldModifiers", YieldStat::PoweredModifier)
        .yields("SeaPlotYieldChanges", YieldStat::SeaTiles)
        .yields("RiverPlotYieldChanges", YieldStat::RiverTiles)
        .commerces("CommerceModifiers", CommerceStat::Modifier)
        .commerces("CommerceHappinesses", CommerceStat::SliderHappiness)
        .keyed("ReligionChanges", Keyed::ReligionInfluence)
        .keyed("SpecialistCounts", Keyed::SpecialistSlots)
        .keyed("FreeSpecialistCounts", Keyed::FreeSpecialist)
        .keyed("ImprovementFreeSpecialists", Keyed::SpecialistPerImprovement)
        .keyed("BonusHealthChanges", Keyed::BonusHealth)
        .keyed("BonusHappinessChanges", Keyed::BonusHappiness)
        .keyed("UnitCombatFreeExperiences", Keyed::CombatClassExperience)
        .keyed_yields("BonusYieldModifiers", Keyed::BonusYieldModifier)
        .by_domain("DomainFreeExperiences", Keyed::DomainExperience)
        .by_domain("DomainProductionModifiers", Keyed::DomainProduction)
        .finish()
}

const EMPIRE_STATS: &[(&str, Stat)] = &[
    ("iGreatGeneralRateModifier", Stat::GreatGeneralRate),
    ("iDomesticGreatGeneralRateModifier", Stat::DomesticGreatGeneralRate),
    ("iGlobalGreatPeopleRateModifier", Stat::GreatPeopleRate),
    ("iAnarchyModifier", Stat::AnarchyLength),
    ("iGoldenAgeModifier", Stat::GoldenAgeLength),
    ("iGlobalHurryModifier", Stat::HurryCost),
    ("iGlobalExperience", Stat::Experience),
    ("iGlobalFreeSpecialist", Stat::FreeSpecialists),
    ("iGlobalWarWearinessModifier", Stat::WarWeariness),
    ("iEnemyWarWearinessModifier", Stat::EnemyWarWeariness),
    ("iWorkerSpeedModifier", Stat::WorkerSpeed),
    ("iGlobalSpaceProductionModifier", Stat::SpaceProduction),
    ("iCoastalTradeRoutes", Stat::CoastalTradeRoutes),
    ("iGlobalTradeRoutes", Stat::TradeRoutes),
    ("iAllCityDefense", Stat::ExtraDefense),
];

fn empire_effects(fields: Fields) -> Effects {
    EffectReader::new(fields)
        .stats(EMPIRE_STATS)
        .mood("iGlobalHappiness", "iGlobalHealth")
        .reference("FreeBuilding", Keyed::FreeBuilding, 1)
        .reference("CivicOption", Keyed::OpensCivics, 1)
        .yields("GlobalSeaPlotYieldChanges", YieldStat::SeaTiles)
        .yields("GlobalYieldModifiers", YieldStat::Modifier)
        .commerces("GlobalCommerceModifiers", CommerceStat::Modifier)
        .commerces("SpecialistExtraCommerces", CommerceStat::PerSpecialist)
        .commerces("StateReligionCommerces", CommerceStat::PerStateReligionBuilding)
        .commerces("CommerceFlexibles", CommerceStat::SliderUnlocked)
        .keyed("BuildingHappinessChanges", Keyed::BuildingHappiness)
        .keyed_yields("SpecialistYieldChanges", Keyed::SpecialistYield)
        .finish()
}
