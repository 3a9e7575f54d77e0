//! A game of two in which nothing happens unless a test asks for it: tiles yield nothing, people eat nothing, nothing
//! costs upkeep, and units cross the map in a turn.

use regent_rules::source::Kind;
use std::collections::VecDeque;
use std::sync::LazyLock;

pub use regent_game::*;
pub use regent_rules::*;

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

static PLAIN_RULES: LazyLock<Source> = LazyLock::new(|| plain("tests/rules/props.toml"));

/// The props, or a ruleset that extends them, by its path in the crate under test.
pub fn plain(path: &str) -> Source {
    overridden(regent_formats::load(&format!("{}/{path}", env!("CARGO_MANIFEST_DIR")), &[]).unwrap(), PLAIN)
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

pub fn human() -> PlayerId {
    PlayerId::new(0)
}

pub fn ai() -> PlayerId {
    PlayerId::new(1)
}

pub fn rival_of(player: PlayerId) -> PlayerId {
    if player == human() { ai() } else { human() }
}

pub struct Play {
    pub game: Game<'static>,
    pub rules: &'static Ruleset,
}

impl Play {
    /// On Prince, which is neither the AI's own level nor the barbarians'.
    pub fn new(overrides: &str) -> Self {
        Self::at(overrides, |_| {})
    }

    pub fn at(overrides: &str, adjust: impl FnOnce(&mut Settings)) -> Self {
        Self::on(&overridden(PLAIN_RULES.clone(), overrides), 1, |settings, _| adjust(settings))
    }

    pub fn on(source: &Source, seed: u64, adjust: impl FnOnce(&mut Settings, &Ruleset)) -> Self {
        let rules: &'static Ruleset = Box::leak(Box::new(compile(source).unwrap().rules));
        let mut settings = Settings { map: MapKind::Pangaea, players: 2, ..Settings::standard(rules) };
        settings.scale.level = rules.levels.find("prince").unwrap();
        settings.scale.world = rules.worlds.find("duel").unwrap();
        adjust(&mut settings, rules);
        Self { game: Game::new(rules, &settings, seed).unwrap(), rules }
    }

    /// A game in which the human has just founded its capital.
    pub fn with_capital(overrides: &str) -> (Self, CityId) {
        let mut play = Self::new(overrides);
        let capital = play.found(human());
        (play, capital)
    }

    pub fn view(&self, player: PlayerId) -> View<'_, 'static> {
        self.game.view(player)
    }

    pub fn player(&self, id: PlayerId) -> &Player {
        &self.game.players()[id]
    }

    pub fn barbarians(&self) -> PlayerId {
        self.game.players().ids().next_back().unwrap()
    }

    #[track_caller]
    pub fn city(&self, id: CityId) -> &City {
        self.game.players().ids().find_map(|player| self.view(player).city(id)).expect("the city stands")
    }

    pub fn living(&self, id: UnitId) -> Option<&Unit> {
        self.game.players().ids().find_map(|player| self.view(player).unit(id))
    }

    #[track_caller]
    pub fn unit(&self, id: UnitId) -> &Unit {
        self.living(id).expect("the unit lives")
    }

    pub fn units(&self, player: PlayerId, kind: &str) -> Vec<UnitId> {
        let kind = self.rules.units.find(kind).unwrap();
        self.view(player).units().filter(|unit| unit.kind == kind).map(|unit| unit.id).collect()
    }

    #[track_caller]
    pub fn first(&self, player: PlayerId, kind: &str) -> UnitId {
        *self.units(player, kind).first().expect(kind)
    }

    pub fn land(&self, tile: TileId) -> Land {
        *self.view(human()).land(tile).expect("the atlas shows the map")
    }

    pub fn owner(&self, tile: TileId) -> Option<PlayerId> {
        let holds =
            |&player: &PlayerId| self.view(player).sees(tile) && self.view(player).surface(tile).owner == Some(player);
        self.game.players().ids().find(holds)
    }

    pub fn distance(&self, one: TileId, other: TileId) -> i32 {
        self.view(human()).grid().distance(one, other)
    }

    pub fn tech(&self, name: &str) -> TechId {
        self.rules.techs.find(name).unwrap()
    }

    /// A unit, building or project by its short name.
    pub fn order(&self, name: &str) -> Order {
        let (unit, building) = (self.rules.units.find(name), self.rules.buildings.find(name));
        let project = self.rules.projects.find(name).map(Order::Project);
        unit.map(Order::Unit).or(building.map(Order::Building)).or(project).unwrap()
    }

    pub fn hammers(&self, city: CityId, order: &str) -> i32 {
        self.city(city).hammers_in(self.order(order))
    }

    fn end_turn(&mut self) {
        assert_eq!(self.game.outcome(), None, "the game is over");
        self.game.end_turn();
        self.game.audit().unwrap();
    }

    /// Plays on to the start of the human's turn, that many times.
    pub fn pass(&mut self, turns: i32) {
        let until = self.game.turn() + turns;
        while self.game.turn() < until {
            self.end_turn();
        }
    }

    /// A figure after each of the next turns.
    pub fn track<T, const TURNS: usize>(&mut self, figure: impl Fn(&Self) -> T) -> [T; TURNS] {
        std::array::from_fn(|_| {
            self.pass(1);
            figure(self)
        })
    }

    /// Sends a command once it is the player's turn. Those before it end theirs.
    pub fn send(&mut self, player: PlayerId, command: Command) -> Result<(), Refusal> {
        while self.game.active() != player {
            self.end_turn();
        }
        self.game.seat().send(&command)
    }

    pub fn act(&mut self, unit: UnitId, command: UnitCommand) -> Result<(), Refusal> {
        self.send(self.unit(unit).owner, Command::Unit(unit, command))
    }

    pub fn govern(&mut self, city: CityId, command: CityCommand) -> Result<(), Refusal> {
        self.send(self.city(city).owner, Command::City(city, command))
    }

    #[track_caller]
    pub fn produce(&mut self, city: CityId, order: &str) {
        self.govern(city, CityCommand::Produce(self.order(order))).unwrap();
    }

    /// Founds a city where the player's first settler stands.
    #[track_caller]
    pub fn found(&mut self, player: PlayerId) -> CityId {
        self.act(self.first(player, "settler"), UnitCommand::Found).unwrap();
        *self.player(player).cities.last().unwrap()
    }

    /// Founds a city on the nearest free site that suits.
    #[track_caller]
    pub fn found_where(&mut self, player: PlayerId, suits: impl Fn(&Self, TileId) -> bool) -> CityId {
        self.go(self.first(player, "settler"), |play, tile| {
            let view = play.view(player);
            let mut cities = play.game.players().ids().flat_map(|player| play.view(player).cities());
            let is_clear = cities.all(|city| view.grid().step_distance(city.tile, tile) > 2);
            let is_open = view.surface(tile).feature.is_none() && play.land(tile).relief != Relief::Peak;
            is_clear && is_open && play.owner(tile).is_none() && suits(play, tile)
        });
        self.found(player)
    }

    #[track_caller]
    pub fn found_from(&mut self, player: PlayerId, city: CityId, distance: i32) -> CityId {
        self.found_where(player, |play, tile| play.distance(play.city(city).tile, tile) == distance)
    }

    /// Moves a unit to the nearest tile that suits, around other players' units and cities.
    #[track_caller]
    pub fn go(&mut self, id: UnitId, suits: impl Fn(&Self, TileId) -> bool) -> TileId {
        let (unit, grid) = (self.unit(id), self.view(human()).grid());
        let at_sea = self.rules.units[unit.kind].domain == Domain::Sea;
        let mut came_from: Table<TileId, Option<TileId>> = grid.tiles().map(|_| None).collect();
        let others = self.game.players().ids().filter(|&other| other != unit.owner).map(|other| self.view(other));
        let taken: Vec<TileId> =
            others.flat_map(|it| it.units().map(|unit| unit.tile).chain(it.cities().map(|city| city.tile))).collect();
        let mut open = VecDeque::from([unit.tile]);
        let goal = loop {
            let tile = open.pop_front().expect("a tile in reach suits");
            if suits(self, tile) {
                break tile;
            }
            for next in grid.neighbours(tile).filter(|next| *next != unit.tile && !taken.contains(next)) {
                if self.land(next).is_water() == at_sea && came_from[next].is_none() {
                    came_from[next] = Some(tile);
                    open.push_back(next);
                }
            }
        };
        let back: Vec<TileId> = std::iter::successors(Some(goal), |&tile| came_from[tile]).collect();
        back.into_iter().rev().skip(1).for_each(|step| self.act(id, UnitCommand::Move(step)).unwrap());
        goal
    }

    /// Brings a unit beside the tile, and declares war on the other player if they are at peace.
    #[track_caller]
    pub fn confront(&mut self, unit: UnitId, target: TileId) {
        let owner = self.unit(unit).owner;
        self.go(unit, |play, tile| play.distance(tile, target) == 1);
        if !self.player(owner).enemies.contains(rival_of(owner)) {
            self.send(owner, Command::DeclareWar(rival_of(owner))).unwrap();
        }
    }

    #[track_caller]
    pub fn attack(&mut self, unit: UnitId, target: TileId) {
        self.confront(unit, target);
        self.act(unit, UnitCommand::Move(target)).unwrap();
    }

    #[track_caller]
    pub fn odds(&self, attacker: UnitId, target: TileId) -> i32 {
        let attacker = self.unit(attacker);
        self.view(attacker.owner).odds(attacker, target).expect("a defender is in sight").win_percent
    }
}
