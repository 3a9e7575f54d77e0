//! A game of two majors and four city-states in which nothing happens unless a test asks for it. Its level is King,
//! which is nobody's own row but the human's.

pub use crate::play::*;
use std::sync::LazyLock;

/// On squares and with stacks, where a test's units go most easily. `hexes` has the built-in's own ways.
const LAND: &str = "
    define.GRID_SYSTEM=squares define.STACKING_SYSTEM=stacks define.MOVEMENT_SYSTEM=ships define.BORDER_SYSTEM=culture
    define.COMBAT_SYSTEM=rounds define.MIN_CITY_RANGE=2
    terrain.Yields= terrain.RiverYieldChange= terrain.iDefense=0 terrain.iBuildModifier=0 terrain.bFound=1
    feature.YieldChanges= feature.RiverYieldChange= feature.iDefense=0 feature.iMovement=1 bonus.YieldChanges=
    bonus.iHappiness=0 IMPROVEMENT_RUINS.iTilesPerGoody=0 IMPROVEMENT_BARBARIAN_CAMP.iDefenseModifier=0
    yield.iHillsChange=0 yield.iLakeChange=0 yield.iMinCity=0 SPECIALIST_LABORER.Yields=
    BUILDING_PALACE.YieldChanges= BUILDING_PALACE.CommerceChanges= BUILDING_PALACE.iDefense=0 leader.Traits=
    civilization.FreeTechs=TECH_ATLAS civilization.FreeBuildingClasses=BUILDINGCLASS_PALACE,BUILDINGCLASS_HALL
    CIVILIZATION_BARBARIAN.Units=UNITCLASS_STRIKER:NONE,UNITCLASS_GUARD:NONE
    ERA_ANCIENT.StartingDefenseUnits=0 ERA_ANCIENT.StartingExploreUnits=0
    unit.iMoves=500 unit.bCanMoveImpassable=1 unit.bRivalTerritory=1 BUILD_ROAD.PrereqTech=NONE
    define.FOOD_CONSUMPTION_PER_POPULATION=0 define.INITIAL_GOLD_PER_UNIT_TIMES_100=0 define.CITY_SIZE_NEED_MODIFIER=0
    define.HILLS_EXTRA_DEFENSE=0 define.RIVER_ATTACK_MODIFIER=0 define.FORTIFY_MODIFIER_PER_TURN=0
    define.TECH_NEED_MODIFIER_PERCENT_RESEARCHED=0 define.BARBARIAN_CAMP_FOG_TILES=0 define.BARBARIAN_FREE_TECH_PERCENT=0
    define.BARBARIAN_RELEASE_TURN_RAND=0 define.BARBARIAN_SPAWN_DELAY_FROM_ENCAMPMENT_RAND=0
    define.BARBARIAN_CAMP_COASTAL_SPAWN_ROLL=0";

const LEVELS: &str = "
    level.StartingLocPercent=50 level.HappinessDefault=0 level.HappinessDefaultCapital=0 level.PopulationUnhappinessMod=0
    level.ProductionFreeUnits=50 level.ProductionFreeUnitsPerCity=0 level.ProductionFreeUnitsPopulationPercent=0
    level.BarbarianBonus=0 level.AIBarbarianBonus=0 level.ResistanceCap=0 level.EarliestBarbarianReleaseTurn=0
    level.StartingMinorDefenseUnits=0 level.AIStartingDefenseUnits=0 level.AIWorkRateModifier=0 level.AIFreeXP=0
    level.AIFreeXPPercent=0 level.AIConstructPercent=100 level.AITrainPercent=100 level.AIBuildingCostPercent=100
    level.AIUnitCostPercent=100 level.AIUnitSupplyPercent=0 level.AIUnitUpgradePercent=100 level.AIPerEraModifier=0
    level.DifficultyBonusBase=0 level.DifficultyBonusA=100 level.DifficultyBonusB=0 level.DifficultyBonusC=0";

pub const CAMPS: &str = "define.BARBARIAN_CAMP_FOG_TILES=10";
pub const BIG_CITIES: &str = "ERA_ANCIENT.FreePopulation=19";

/// The props with bare land, and the built-in's levels.
pub static BARE: LazyLock<Source> = LazyLock::new(|| {
    overridden(regent_formats::load(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/vp/props.toml"), &[]).unwrap(), LAND)
});

static PLAIN: LazyLock<Source> = LazyLock::new(|| overridden(BARE.clone(), LEVELS));

pub fn game(overrides: &str) -> Play {
    on(&overridden(PLAIN.clone(), overrides))
}

pub fn on(source: &Source) -> Play {
    Play::on(source, 1, |settings, rules| settings.scale.level = rules.levels.find("king").unwrap())
}

/// The built-in as it is, but for the overrides.
pub fn builtin(overrides: &str) -> Ruleset {
    static SOURCE: LazyLock<Source> = LazyLock::new(|| regent_formats::load("vp", &[]).unwrap());
    compile(&overridden(SOURCE.clone(), overrides)).unwrap().rules
}

pub fn city_state() -> PlayerId {
    PlayerId::new(2)
}

/// Both majors have founded their capitals. The human's is first.
pub fn settled(overrides: &str) -> (Play, [CityId; 2]) {
    let mut play = game(overrides);
    let capitals = [human(), ai()].map(|player| play.found(player));
    (play, capitals)
}

impl Play {
    pub fn policy(&self, name: &str) -> PolicyId {
        self.rules.policies.find(name).unwrap()
    }

    /// The turn on which it first holds.
    #[track_caller]
    pub fn wait_until(&mut self, holds: impl Fn(&Self) -> bool) -> i32 {
        while !holds(self) {
            assert!(self.game.turn() < 100, "it never came to that");
            self.pass(1);
        }
        self.game.turn()
    }

    /// Waits for a camp, and brings the player's striker beside it.
    pub fn approach_camp(&mut self, player: PlayerId) -> (UnitId, TileId) {
        self.wait_until(|play| !play.player(play.barbarians()).units.is_empty());
        let striker = self.first(player, "striker");
        (striker, self.visit_barbarian(striker))
    }

    /// Puts the player's worker to a road beside its capital.
    pub fn start_road(&mut self, player: PlayerId) -> TileId {
        let worker = self.first(player, "worker");
        let home = self.capital(player).tile;
        let tile = self.visit(worker, home);
        self.act(worker, UnitCommand::Work(self.rules.builds.find("road").unwrap())).unwrap();
        tile
    }
}
