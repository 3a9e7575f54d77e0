//! What a yield can be given for: a kind of tile, an event, a great work or a trade route.

use crate::domain::Domain;
use crate::ids::{BonusId, FeatureId, ImprovementId, TerrainId, UnitClassId};
use crate::yields::Yield;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    /// Each such tile yields it.
    Tile(TileKind, TileState),
    /// In hundredths, for each such tile that is worked. Mountains count unworked.
    Worked(TileKind, TileState),
    /// A lump. Where the event has a size, such as a price or a strength, the amount is a percent of that.
    Event(Occasion),
    /// The same, times the player's era, counted from 0 and at least 1.
    EventByEra(Occasion),
    /// A percent of another of the city's yields.
    ShareOf(Yield),
    /// A percent of the culture of its wonders and improvements.
    Landmarks,
    /// In hundredths, for each citizen who works a tile.
    Laborer,
    /// For each great work of a kind, or of any.
    Work(Option<WorkKind>),
    /// In hundredths, on each route that it sends abroad by land or by sea.
    RouteAbroad(Domain),
    /// On each route that it sends to another of its owner's cities.
    RouteAtHome,
    /// In hundredths, for the owners of the routes that come to it from abroad.
    Visitor,
    /// For each such route, to the city itself.
    Host,
    /// Points on the percent at which a process turns production into the yield.
    Process,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TileKind {
    Bonus(BonusId),
    Improvement(ImprovementId),
    Feature(FeatureId),
    Terrain(TerrainId),
    Land,
    Hills,
    Peak,
    River,
    Sea,
    Lake,
    SeaBonus,
    Luxury,
    Strategic,
    NaturalWonder,
    City,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TileState {
    #[default]
    Any,
    Improved,
    WithBonus,
    /// It has neither a feature nor an improvement.
    Bare,
}

/// An event that can bring a lump of yields. A class of `None` stands for every great person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    Birth,
    /// A birth, sized by the city's rate of the yield.
    Growth,
    BorderGrowth,
    TileBought,
    /// For each such tile that comes with a new city, a conquered one, or a great person's improvement.
    TileSettled(TileKind),
    TileConquered(TileKind),
    TileClaimed(TileKind),
    /// The last of those, where the tile was a rival's.
    TileSeized(TileKind),
    Construction,
    Wonder,
    /// These three are sized by the price.
    UnitTrained,
    Purchase,
    FaithPurchase,
    CityFounded,
    CityConquered,
    Tech,
    Policy,
    Era,
    /// Sized by the strength of the fallen unit.
    Kill,
    Victory,
    UnitLost,
    Pillage,
    GreatPersonBorn(Option<UnitClassId>),
    GreatPersonSpent(Option<UnitClassId>),
    HomeRouteEnded,
    ForeignRouteEnded,
    GoldenAge,
    Festival,
    /// A city takes up the religion.
    Conversion,
    /// A missionary preaches at home, or abroad.
    Preaching,
    PreachingAbroad,
    ResolutionPassed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WorkKind {
    Art,
    Artifact,
    Writing,
    Music,
}

impl WorkKind {
    pub const ALL: [Self; 4] = [Self::Art, Self::Artifact, Self::Writing, Self::Music];

    /// The kind of slot that holds it. Art and artifacts share one.
    pub fn slot(self) -> Self {
        if self == Self::Artifact { Self::Art } else { self }
    }
}

/// What is counted for a city at the end of its owner's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tally {
    /// Of its majority religion.
    Followers,
    OtherFollowers,
    Religions,
    Wonders,
    Buildings,
    Tiles,
    Works,
    Themes,
    Specialists,
    /// Those that start in it.
    Routes,
    /// These two are 0 or 1.
    Garrison,
    Connection,
    /// Its rates of two yields.
    Science,
    Gold,
    /// This and the rest are its owner's.
    Population,
    Cities,
    Allies,
    Friends,
    AllRoutes,
    TradePartners,
    Policies,
    Branches,
    Beliefs,
    Luxuries,
    Monopolies,
    Soldiers,
    AllWorks,
    AllWonders,
    Era,
    GoldenAges,
    HistoricEvents,
    /// Those that the game began with.
    CityStates,
    Wars,
    Capitals,
    Votes,
    KnownPantheons,
    /// These count the world's followers of its owner's religion.
    FollowingCities,
    ForeignCities,
    AllFollowers,
    ForeignFollowers,
    CityStateFollowers,
    /// In percent of the world's people, for the map's size.
    FollowerShare,
}

impl Tally {
    pub const COUNT: usize = Self::FollowerShare as usize + 1;
}

/// What comes once, with the building, policy or tech that gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gift {
    Unit(UnitClassId),
    Building(crate::ids::BuildingClassId),
    Yield(Yield),
    /// For each citizen of the city, or each tech known, as if the source had been there all along.
    PerCitizen(Yield),
    PerTech(Yield),
    Work(WorkKind),
    Techs,
    Policies,
    GreatPeople,
    /// Those of a golden age, and of a festival.
    GoldenTurns,
    FestivalTurns,
    Citizens,
    CitizensEverywhere,
    /// With every city-state.
    Influence,
    Reformation,
}
