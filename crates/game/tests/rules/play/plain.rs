//! Rules under which nothing happens unless a test asks for it: tiles yield nothing, people eat nothing, nothing costs
//! upkeep, and units cross the map in a turn.

use regent_rules::Source;
use regent_rules::source::Kind;

/// As for `--set`, but a table's name stands for each of its records.
const PLAIN: &str = "
    terrain.Yields= terrain.RiverYieldChange= terrain.iDefense=0 terrain.iBuildModifier=0 terrain.bFound=1
    feature.YieldChanges= feature.RiverYieldChange= feature.iDefense=0 feature.iMovement=1 feature.iGrowth=0
    feature.iHealthPercent=0 bonus.YieldChanges= bonus.iHappiness=0 bonus.iHealth=0 IMPROVEMENT_HUT.iTilesPerGoody=0
    yield.iHillsChange=0 yield.iLakeChange=0 yield.iMinCity=0 SPECIALIST_LABORER.Yields=
    BUILDING_PALACE.YieldChanges= BUILDING_PALACE.ObsoleteSafeCommerceChanges= BUILDING_PALACE.iHappiness=0
    define.FOOD_CONSUMPTION_PER_POPULATION=0 define.FRESH_WATER_HEALTH_CHANGE=0 define.NO_MILITARY_PERCENT_ANGER=0
    define.INITIAL_TRADE_ROUTES=0 define.INITIAL_AI_CITY_PRODUCTION=0 define.INITIAL_OUTSIDE_UNIT_GOLD_PERCENT=0
    define.HILLS_EXTRA_DEFENSE=0 define.RIVER_ATTACK_MODIFIER=0 define.FORTIFY_MODIFIER_PER_TURN=0
    leader.Traits= civic.Upkeep= civilization.Units= civilization.Buildings= civilization.FreeTechs=TECH_ATLAS
    civilization.FreeBuildingClasses=BUILDINGCLASS_PALACE,BUILDINGCLASS_HALL ERA_ANCIENT.iStartingExploreUnits=0
    unit.iMoves=500 unit.bCanMoveImpassable=1 unit.bRivalTerritory=1 UNIT_WORKER.Builds=BUILD_FELL
    world.iResearchPercent=100 world.iDistanceMaintenancePercent=100 world.iNumCitiesMaintenancePercent=100
    world.iColonyMaintenancePercent=100 world.iWarWearinessModifier=0 world.iMaxConscriptModifier=0
    world.iNumCitiesAnarchyPercent=0
    level.iResearchPercent=100 level.iGold=0 level.iFreeUnits=0 level.iUnitCostPercent=0 level.iInflationPercent=0
    level.iDistanceMaintenancePercent=0 level.iNumCitiesMaintenancePercent=0 level.iColonyMaintenancePercent=0
    level.iCivicUpkeepPercent=100 level.iHealthBonus=50 level.iHappyBonus=50 level.iFreeWinsVsBarbs=0
    level.FreeTechs= level.AIFreeTechs= level.iStartingLocPercent=0 level.iAIStartingUnitMultiplier=0
    level.iAIStartingDefenseUnits=0 level.iAIStartingWorkerUnits=0 level.iAIStartingExploreUnits=0
    level.iAIGrowthPercent=100 level.iAITrainPercent=100 level.iAIConstructPercent=100 level.iAICreatePercent=100
    level.iAIWorldTrainPercent=100 level.iAIWorldConstructPercent=100 level.iAIWorldCreatePercent=100
    level.iAICivicUpkeepPercent=100 level.iAIUnitCostPercent=100 level.iAIUnitSupplyPercent=100
    level.iAIUnitUpgradePercent=100 level.iAIInflationPercent=100 level.iAIWarWearinessPercent=100
    level.iAIWorkRateModifier=0 level.iAIPerEraModifier=0
    level.iAnimalBonus=0 level.iBarbarianBonus=0 level.iAIAnimalBonus=0 level.iAIBarbarianBonus=0
    level.iUnownedTilesPerGameAnimal=0 level.iUnownedTilesPerBarbarianUnit=0
    level.iUnownedWaterTilesPerBarbarianUnit=0 level.iBarbarianCityCreationProb=0";

/// The props, or a ruleset that extends them, by its path in the crate under test.
pub fn plain(path: &str) -> Source {
    made_plain(regent_formats::load(&format!("{}/{path}", env!("CARGO_MANIFEST_DIR")), &[]).unwrap())
}

pub fn made_plain(source: Source) -> Source {
    overridden(source, PLAIN)
}

pub fn overridden(mut source: Source, overrides: &str) -> Source {
    for setting in overrides.split_whitespace() {
        let (key, value) = setting.split_once('=').expect(setting);
        let (record, field) = key.split_once('.').expect(setting);
        let records = match Kind::ALL.iter().find(|kind| kind.name() == record) {
            Some(&kind) => source.table(kind).iter().map(|record| record.name.to_string()).collect(),
            None => vec![record.to_owned()],
        };
        records.iter().for_each(|record| source.set(&format!("{record}.{field}"), value).unwrap());
    }
    source
}

/// The override that starts each player with these units, written as `SETTLER:2,GUARD:1`.
pub fn army(units: &str) -> String {
    format!("civilization.FreeUnitClasses=UNITCLASS_{}", units.replace(',', ",UNITCLASS_"))
}
