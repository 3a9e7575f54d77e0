//! A trait's fields. They act in every city, unless the row says otherwise.

use super::super::cell::Cell;
use super::super::shapes::{List, by_era, flat, instant, keyed, keyed_by, lump, on, stat};

use crate::effect::{Effect, Keyed, Occasion, Requirement, Stat, Tally, TileKind};

pub(super) fn rows() -> List {
    let for_tile = |occasion: fn(TileKind) -> Occasion| lump(true, move |cell| cell.tile().map(occasion));
    let route_end = |occasion, column: &'static str| {
        by_era(occasion).and(move |cell: Cell, effect| Some(Effect { amount: cell.number(column)?, ..effect }))
    };
    vec![
        ("YieldChanges", flat()),
        ("YieldChangesStrategicResources", on(TileKind::Strategic)),
        ("YieldChangesPerTradePartner", flat().per(Tally::TradePartners, 1).once()),
        ("YieldFromOwnPantheon", flat().when(Requirement::AtLeast(Tally::Beliefs, 1))),
        ("YieldFromTilePurchase", by_era(Occasion::TileBought)),
        ("YieldFromTileEarn", by_era(Occasion::BorderGrowth)),
        ("YieldFromTileSettle", for_tile(Occasion::TileSettled)),
        ("YieldFromTileConquest", for_tile(Occasion::TileConquered)),
        ("YieldFromTileCultureBomb", for_tile(Occasion::TileClaimed)),
        ("YieldFromTileStealCultureBomb", for_tile(Occasion::TileSeized)),
        ("YieldFromHistoricEvent", flat().per(Tally::HistoricEvents, 1).once()),
        ("GreatPersonBornYield", lump(true, |cell| Some(Occasion::GreatPersonBorn(Some(cell.unit_class()?)))).once()),
        ("YieldFromKills", instant(Occasion::Kill).once()),
        ("TradeRouteEndYield", route_end(Occasion::HomeRouteEnded, "YieldDomestic")),
        ("TradeRouteEndYield", route_end(Occasion::ForeignRouteEnded, "YieldInternational")),
        ("FreePromotionUnitCombats", keyed_by(|cell| Some(Keyed::CombatClassPromotion(cell.id()?, cell.id()?)))),
        ("FreePromotionUnitClass", keyed_by(|cell| Some(Keyed::UnitClassPromotion(cell.id()?, cell.id()?)))),
        ("UnitCombatProductionCostModifiers", keyed(Keyed::CombatClassProduction).and(cheaper)),
        ("FreeResourceFirstXCities", keyed(Keyed::SuppliesBonus)),
        ("LevelExperienceModifier", stat(Stat::LevelExperience)),
        ("MaxGlobalBuildingProductionModifier", stat(Stat::WorldWonderProduction)),
        ("MaxTeamBuildingProductionModifier", stat(Stat::TeamWonderProduction)),
        ("MaxPlayerBuildingProductionModifier", stat(Stat::NationalWonderProduction)),
        ("WonderProductionModGA", stat(Stat::WorldWonderProduction).when(Requirement::GoldenAge)),
        ("CityStateBonusModifier", stat(Stat::CityStateYields)),
        (
            "CityStateFriendshipModifier",
            stat(Stat::InfluenceDecay).and(|_, it| Some(Effect { amount: -it.amount / 2, ..it })),
        ),
        ("PlotCultureCostModifier", stat(Stat::BorderCost)),
        ("ExtraFoundedCityTerritoryClaimRange", stat(Stat::NewCityTiles)),
        ("GoldenAgeDurationModifier", stat(Stat::GoldenAgeLength)),
        ("GoldenAgeCombatModifier", stat(Stat::UnitStrength).when(Requirement::GoldenAge)),
        ("AllianceCSStrength", stat(Stat::UnitStrength).per(Tally::Allies, 1)),
        ("ExtraEmbarkMoves", stat(Stat::EmbarkedMoves)),
        ("EmbarkedAllWater", stat(Stat::Embarks)),
        ("EmbarkedAllWater", stat(Stat::EmbarksOnOcean)),
        ("FreeSocialPoliciesPerEra", stat(Stat::PoliciesPerEra)),
        ("ExtraTenetsFirstAdoption", stat(Stat::FreeTenets)),
        ("NumTradeRoutesModifier", stat(Stat::RouteSlots)),
        ("NoConnectionUnhappiness", stat(Stat::NoIsolation)),
        ("NoAnnexing", stat(Stat::NoAnnexing)),
        ("WLTKDUnhappinessNeedsMod", stat(Stat::AllNeeds).when(Requirement::Festival)),
        ("ReducePuppetPenalties", stat(Stat::PuppetYields)),
        ("BonusReligiousBelief", stat(Stat::ExtraBeliefs)),
        ("StartsWithPantheon", stat(Stat::FreePantheon)),
    ]
}

/// A cut in the cost, as the speed that has the same result.
fn cheaper(cell: Cell, effect: Effect) -> Option<Effect> {
    let requires = cell.number("IsGoldenAgeOnly").filter(|&it| it != 0).map(|_| Requirement::GoldenAge);
    Some(Effect { amount: 10_000 / (100 + effect.amount).max(1) - 100, requires, ..effect })
}
