//! A small game that a test steers, command by command.

mod ferries;
mod moves;
mod plain;
pub mod roles;

use std::sync::LazyLock;

pub use plain::*;
pub use regent_game::*;
pub use regent_rules::*;

static PLAIN_RULES: LazyLock<Source> = LazyLock::new(|| plain("tests/rules/props.toml"));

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

    pub fn capital(&self, player: PlayerId) -> &City {
        self.view(player).capital().unwrap()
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
        let unit = self.rules.units.find(name);
        let building = self.rules.buildings.find(name);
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

    #[track_caller]
    pub fn research(&mut self, player: PlayerId, tech: &str) {
        self.send(player, Command::Research(self.tech(tech))).unwrap();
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

    #[track_caller]
    pub fn odds(&self, attacker: UnitId, target: TileId) -> i32 {
        let attacker = self.unit(attacker);
        self.view(attacker.owner).odds(attacker, target).expect("a defender is in sight").win_percent
    }
}
