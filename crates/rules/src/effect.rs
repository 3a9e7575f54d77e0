//! The closed set of things that a building, civic, trait, tech or project can do.
//!
//! Importers translate fields into [`Effect`]s. The game sums them into [`Totals`] when a source changes, and the AI
//! values a thing by reading its list. Modifiers are percentages; a switch is on while its total is above zero.

use crate::*;
use serde::{Deserialize, Serialize};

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
    CoastalTradeRoutes,
    TradeRouteProfit,
    ForeignTradeRouteProfit,
    NoForeignTrade,

    GreatPeopleRate,
    StateReligionGreatPeopleRate,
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
    StateReligionBuildingProduction,
    StateReligionUnitProduction,
    HurryCost,
    Drafts,

    Experience,
    StateReligionExperience,
    LevelExperience,
    HealRate,
    BuildingDefense,
    ExtraDefense,
    BombardDefense,
    KeepsBarbariansOut,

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
    /// Learns each tech that this many met rivals know.
    TechShare,

    /// Points against corruption.
    Order,
    /// Luxuries give more happy faces.
    LuxuryMarket,
    AllowsCity,
    AllowsMetropolis,
    /// A city can have one building with this.
    SolePlant,

    /// Vox Populi's happy citizens of one city.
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum YieldStat {
    Flat,
    Modifier,
    PoweredModifier,
    CapitalModifier,
    SeaTiles,
    RiverTiles,
    FromTrade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CommerceStat {
    Flat,
    Modifier,
    CapitalModifier,
    PerSpecialist,
    PerStateReligionBuilding,
    /// Happy faces with this slider at 100%.
    SliderHappiness,
    SliderUnlocked,
}

/// An effect on, or conditional on, one record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Keyed {
    BonusHappiness(BonusId),
    BonusHealth(BonusId),
    BonusYieldModifier(BonusId, Yield),
    CleanPowerFrom(BonusId),
    DirtyPowerFrom(BonusId),
    BarsBonus(BonusId),
    /// A negative amount stands for the world size's number.
    SuppliesBonus(BonusId),
    BuildingHappiness(BuildingClassId),
    BuildingHealth(BuildingClassId),
    FreeBuilding(BuildingClassId),
    WaivesBuilding(SpecialBuildingId),
    FeatureHappiness(FeatureId),
    SpecialistSlots(SpecialistId),
    UnlimitedSpecialist(SpecialistId),
    FreeSpecialist(SpecialistId),
    SpecialistYield(SpecialistId, Yield),
    SpecialistPerImprovement(ImprovementId),
    ImprovementYield(ImprovementId, Yield),
    /// Tiles that yield at least the given amount yield more.
    ExtraYieldFrom(Yield, i32),
    GreatPeoplePoints(UnitClassId),
    FreePromotion(PromotionId),
    CombatClassPromotion(CombatClassId, PromotionId),
    CombatClassExperience(CombatClassId),
    DomainExperience(Domain),
    DomainProduction(Domain),
    DomainMoves(Domain),
    RouteCost(RouteId),
    TerrainTrade(TerrainId),
    AllowsHurry(HurryId),
    OpensCivics(CivicCategoryId),
    Shrine(ReligionId),
    ReligionInfluence(ReligionId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    Stat(Stat),
    Yield(YieldStat, Yield),
    Commerce(CommerceStat, Commerce),
    Keyed(Keyed),
}

impl From<Stat> for Effect {
    fn from(stat: Stat) -> Self {
        Self::Stat(stat)
    }
}

impl From<Keyed> for Effect {
    fn from(keyed: Keyed) -> Self {
        Self::Keyed(keyed)
    }
}

/// What one record does: effects with their amounts, none of them zero.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Effects(Vec<(Effect, i32)>);

impl Effects {
    pub fn push(&mut self, effect: impl Into<Effect>, amount: i32) {
        if amount != 0 {
            self.0.push((effect.into(), amount));
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Effect, i32)> + '_ {
        self.0.iter().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn amount(&self, wanted: impl Into<Effect>) -> i32 {
        let wanted = wanted.into();
        self.iter().filter(|(effect, _)| *effect == wanted).map(|(_, amount)| amount).sum()
    }
}

const STATS: usize = Stat::TradeRange as usize + 1;
const YIELD_STATS: usize = YieldStat::FromTrade as usize + 1;
const COMMERCE_STATS: usize = CommerceStat::SliderUnlocked as usize + 1;

/// The sum of many effects, laid out for lookup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    #[serde(with = "saved::ByName::<Stat>")]
    stats: [i32; STATS],
    #[serde(with = "saved::ByName::<YieldStat>")]
    yields: [Yields; YIELD_STATS],
    #[serde(with = "saved::ByName::<CommerceStat>")]
    commerces: [Commerces; COMMERCE_STATS],
    keyed: Vec<(Keyed, i32)>,
}

impl Default for Totals {
    fn default() -> Self {
        Self { stats: [0; STATS], yields: Default::default(), commerces: Default::default(), keyed: Vec::new() }
    }
}

impl Totals {
    /// Becomes a copy of `other` without giving up its own storage.
    pub fn reset_to(&mut self, other: &Self) {
        self.stats = other.stats;
        self.yields = other.yields;
        self.commerces = other.commerces;
        self.keyed.clone_from(&other.keyed);
    }

    #[inline]
    pub fn add(&mut self, effect: impl Into<Effect>, amount: i32) {
        match effect.into() {
            Effect::Stat(stat) => self.stats[stat as usize] += amount,
            Effect::Yield(stat, kind) => self.yields[stat as usize][kind] += amount,
            Effect::Commerce(stat, kind) => self.commerces[stat as usize][kind] += amount,
            Effect::Keyed(keyed) => self.keyed.push((keyed, amount)),
        }
    }

    pub fn add_all(&mut self, effects: &Effects) {
        effects.iter().for_each(|(effect, amount)| self.add(effect, amount));
    }

    #[inline]
    pub fn has(&self, stat: Stat) -> bool {
        self[stat] > 0
    }

    /// The keyed effects, one entry for each source.
    #[inline]
    pub fn keyed(&self) -> &[(Keyed, i32)] {
        &self.keyed
    }

    #[inline]
    pub fn amount(&self, wanted: Keyed) -> i32 {
        self.keyed.iter().filter(|(keyed, _)| *keyed == wanted).map(|(_, amount)| amount).sum()
    }
}

macro_rules! indexed_by {
    ($($stat:ty => $field:ident: $value:ty),*) => {$(
        impl std::ops::Index<$stat> for Totals {
            type Output = $value;

            #[inline]
            fn index(&self, stat: $stat) -> &$value {
                &self.$field[stat as usize]
            }
        }

        impl std::ops::IndexMut<$stat> for Totals {
            #[inline]
            fn index_mut(&mut self, stat: $stat) -> &mut $value {
                &mut self.$field[stat as usize]
            }
        }
    )*};
}

indexed_by!(Stat => stats: i32, YieldStat => yields: Yields, CommerceStat => commerces: Commerces);
