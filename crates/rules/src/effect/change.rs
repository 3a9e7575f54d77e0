//! What an effect can change. Modifiers are percentages, and a switch is on while its total is above zero.

use super::basis::{Basis, Gift};
use crate::domain::Domain;
use crate::ids::{
    BonusId, BuildingClassId, CivicCategoryId, CombatClassId, CorporationId, EraId, HurryId, ImprovementId,
    PromotionId, PropertyId, ReligionId, RouteId, SpecialBuildingId, SpecialistId, TerrainId, UnitClassId,
};
use crate::yields::Yield;
use serde::{Deserialize, Serialize};
use std::hash::Hash;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    Happiness,
    Unhappiness,
    StateReligionHappiness,
    OtherReligionHappiness,
    HappinessPerGarrison,
    LargestCityHappiness,
    NoUnhappiness,
    WarWeariness,
    EnemyWarWeariness,
    HurryAnger,
    Health,
    Unhealth,
    BuildingUnhealth,
    NoPopulationUnhealth,
    NoBuildingUnhealth,
    FoodKept,
    CleanPower,
    DirtyPower,

    Maintenance,
    DistanceMaintenance,
    CityCountMaintenance,
    GovernmentCenter,
    CivicUpkeep,
    FreeUnits,
    FreeUnitsPerPopulation,
    FreeMilitaryUnits,
    FreeMilitaryUnitsPerPopulation,
    GoldPerUnit,
    GoldPerMilitaryUnit,
    TradeRoutes,
    TradeRouteProfit,
    ForeignTradeRouteProfit,
    NoForeignTrade,

    GreatPeopleRate,
    GreatGeneralRate,
    DomesticGreatGeneralRate,
    FreeSpecialists,
    GoldenAgeLength,
    AnarchyLength,
    AllowsStateReligion,
    NoOtherReligionSpread,

    MilitaryProduction,
    MilitaryFromFood,
    SpaceProduction,
    WorldWonderProduction,
    TeamWonderProduction,
    NationalWonderProduction,
    BuildingProduction,
    UnitProduction,
    HurryCost,
    Drafts,

    Experience,
    LevelExperience,
    HealRate,
    BuildingDefense,
    ExtraDefense,
    BombardDefense,
    KeepsBarbariansOut,
    Capture,
    CaptureResistance,
    /// On the experience from a fight on the owner's land.
    HomeExperience,
    /// Added to every leader's attitude to the owner.
    Attitude,
    /// On the experience of units that are trained at a seat of government, and in a holy city.
    CapitalExperience,
    StateHolyCityExperience,
    OtherHolyCityExperience,
    ConversionAnarchy,
    /// Points on a missionary's chance.
    StateReligionSpread,
    OtherReligionSpread,
    UpgradesAnywhere,
    /// The share of their hit points that enemies beside the city may lose in a turn.
    AdjacentDamage,
    LeastDefense,
    /// It comes off the penalty for attacking the city across a river.
    RiverCrossing,
    DynamicDefense,
    Insidiousness,
    Investigation,
    /// Further looks that a bomber takes for a building to hit.
    RaidTries,

    WorkerSpeed,
    ImprovementGrowth,
    ChopProduction,
    WorksWater,
    SpreadsIrrigation,
    FarmsWithoutWater,
    Bridges,
    RiverTrade,
    FarSightAtSea,
    RevealsMap,
    OpenBorders,
    TechTrading,
    GoldTrading,
    MapTrading,
    Pacts,
    Alliances,
    Vassals,
    CorporationMaintenance,
    NoCorporations,
    NoForeignCorporations,
    EspionageDefense,
    AirCapacity,
    /// Units that the city can fly out each turn.
    Airlift,
    AirDamage,
    NukeDamage,
    NukeInterception,
    NoNukes,
    /// One of the city's buildings may blow up.
    MeltdownRisk,
    /// Trade routes need no open borders.
    FreeTrade,
    /// Learns each tech that this many met rivals know.
    TechShare,

    /// Points against corruption.
    CorruptionResistance,
    /// Luxuries give more happy faces.
    LuxuryMarket,
    AllowsCity,
    AllowsMetropolis,
    /// A city can have one building with this.
    SolePlant,
    /// The empire bears a quarter more cities before corruption rises.
    MoreOptimalCities,
    /// Anarchy between two governments is as short as it can be.
    ShortAnarchy,
    /// Units rise in rank twice as often.
    FasterRanks,
    /// Free techs on entering an era.
    TechsPerEra,
    NoHostileHuts,

    /// The happy citizens of one city, where mood comes from needs.
    LocalHappiness,
    GoldUpkeep,
    DistressNeed,
    PovertyNeed,
    IlliteracyNeed,
    BoredomNeed,
    Supply,
    SupplyPerPopulation,
    /// In hundredths, as is the next.
    SciencePerPopulation,
    CulturePerPopulation,
    GoldenAgePoints,
    TradeRange,
    /// On the food that a city stores.
    GrowthRate,
    /// What a specialist eats beyond the usual.
    SpecialistFood,
    BorderCost,
    BorderRate,
    TilePrice,
    NewCityPopulation,
    NewCityTiles,
    PolicyCost,
    /// Wonders need this many policies fewer.
    WonderPolicies,
    PoliciesPerEra,
    FreeTenets,
    GoldenAgeCost,
    GoldenAgeFromHappiness,
    UnitPrice,
    BuildingPrice,
    /// Points on the share of a building's cost that gold takes off.
    Investment,
    FaithPrice,
    UpgradePrice,
    UnitUpkeep,
    BuildingUpkeep,
    RouteUpkeep,
    ConnectionGold,
    /// Points on the share of its yields that a puppet keeps.
    PuppetYields,
    /// These five are citizens who are not unhappy after all.
    DistressRelief,
    PovertyRelief,
    IlliteracyRelief,
    BoredomRelief,
    UnrestRelief,
    ContentSpecialists,
    NoIsolation,
    EndsOccupation,
    NoAnnexing,
    AllNeeds,
    /// On the part of the needs that comes from the empire's size.
    EmpireSizeNeed,
    /// The empire's, which is dealt out to its cities.
    SharedHappiness,
    /// Points on a monopoly's yields, and on its percentages.
    MonopolyYields,
    MonopolyPercents,
    StrategicQuantity,
    /// In hundredths.
    CityStrength,
    CityStrengthModifier,
    CityHitPoints,
    DamageReduction,
    /// How much farther than one tile the city shoots.
    StrikeRange,
    StrikeStrength,
    IndirectStrike,
    UnitStrength,
    AgainstBarbarians,
    CombatExperience,
    HomeHealing,
    Embarks,
    EmbarksOnOcean,
    EmbarkedMoves,
    /// At 1 a city is embarked from for one move, and at 2 for a tenth.
    Quays,
    Pressure,
    PressureRange,
    /// On the pressure of other religions than its majority.
    ConversionRate,
    MissionaryStrength,
    MissionarySpreads,
    ProphetCost,
    ExtraBeliefs,
    BuysAnyGreatPerson,
    FreePantheon,
    WorkTourism,
    ThemeYields,
    /// Points on the tourism toward a rival with whom the player has that in common.
    TourismByRoute,
    TourismByBorders,
    TourismByReligion,
    TourismByIdeology,
    TourismByFoe,
    TourismByMood,
    /// These are the turns of culture and tourism by which an event is sized.
    EventTourism,
    LandRouteTourism,
    SeaRouteTourism,
    CityStateRouteTourism,
    DigTourism,
    GoldenAgeTourism,
    Votes,
    OpensCongress,
    MissionInfluence,
    RestingInfluence,
    InfluenceDecay,
    CityStateYields,
    /// With every city-state, when a great person is spent.
    GreatPersonInfluence,
    RouteSlots,
    RouteTurns,
    HomeRouteProfit,
    FoodRoutes,
    ProductionRoutes,
    DiscoveryYield,
    EngineeringYield,
    TradeMissionYield,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum YieldStat {
    Flat,
    Modifier,
    SeaTiles,
    RiverTiles,
    FromTrade,
    PerSpecialist,
    PerStateReligionBuilding,
    /// Happy faces with this slider at 100%.
    SliderHappiness,
    SliderUnlocked,
}

/// A change that concerns one record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Keyed {
    BarsBonus(BonusId),
    /// A negative amount stands for the world size's number.
    SuppliesBonus(BonusId),
    FreeBuilding(BuildingClassId),
    WaivesBuilding(SpecialBuildingId),
    SpecialistSlots(SpecialistId),
    UnlimitedSpecialist(SpecialistId),
    FreeSpecialist(SpecialistId),
    SpecialistYield(SpecialistId, Yield),
    ImprovementYield(ImprovementId, Yield),
    /// Tiles that yield at least the given amount yield more.
    ExtraYieldFrom(Yield, i32),
    GreatPeoplePoints(UnitClassId),
    FreePromotion(PromotionId),
    CombatClassPromotion(CombatClassId, PromotionId),
    CombatClassExperience(CombatClassId),
    CombatClassHealing(CombatClassId),
    DomainExperience(Domain),
    DomainProduction(Domain),
    DomainMoves(Domain),
    RouteCost(RouteId),
    TerrainTrade(TerrainId),
    AllowsHurry(HurryId),
    OpensCivics(CivicCategoryId),
    Shrine(ReligionId),
    Headquarters(CorporationId),
    ReligionInfluence(ReligionId),
    /// Added to a city's value of the property each turn.
    PropertyIncome(PropertyId),
    /// A percentage on the food needed to grow. Those of several sources are multiplied, so each is kept apart.
    GrowthThreshold,
    CombatClassProduction(CombatClassId),
    UnitClassProduction(UnitClassId),
    BuildingClassProduction(BuildingClassId),
    UnitClassPromotion(UnitClassId, PromotionId),
    /// Each unit that may have it does.
    EmpirePromotion(PromotionId),
    GreatPersonRate(UnitClassId),
    BuysWithFaith(BuildingClassId),
    HiresWithFaith(UnitClassId),
    /// Soldiers of the era.
    RecruitsWithFaith(EraId),
    /// On the copies that a tile gives.
    BonusQuantity(BonusId),
    /// Tiles on the reach of routes, and then a percentage.
    RouteReach(Domain),
    RouteRange(Domain),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Change {
    Stat(Stat),
    Yield(YieldStat, Yield),
    Keyed(Keyed),
    For(Basis, Yield),
    Gift(Gift),
}

impl From<Stat> for Change {
    fn from(stat: Stat) -> Self {
        Self::Stat(stat)
    }
}

impl From<Keyed> for Change {
    fn from(keyed: Keyed) -> Self {
        Self::Keyed(keyed)
    }
}

impl Stat {
    pub const COUNT: usize = Self::TradeMissionYield as usize + 1;
}

impl YieldStat {
    pub const COUNT: usize = Self::SliderUnlocked as usize + 1;
}
