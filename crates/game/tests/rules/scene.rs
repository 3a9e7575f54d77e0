//! Arranges a game on the props and on `modern.toml`, in which each player has units, buildings and techs of its own.

pub use crate::play::*;
use regent_rules::formula::combat::Fighter;
use regent_rules::saved::Census;
use std::sync::LazyLock;

/// Each seat's civilization and leader.
const SEATS: [(&str, &str); 4] =
    [("AMERICA", "WASHINGTON"), ("ARABIA", "SALADIN"), ("AZTEC", "MONTEZUMA"), ("CHINA", "QIN_SHI_HUANG")];

/// Any two may deal, a change of civics or religion is free, and a worker raises a fort in a turn.
const EASY: &str = "
    TECH_ATLAS.bOpenBordersTrading=1 TECH_ATLAS.bVassalTrading=1 TECH_ATLAS.bPermanentAllianceTrading=1
    define.PEACE_TREATY_LENGTH=0 define.REVOLT_TEST_PROB=0 define.BASE_RELIGION_ANARCHY_LENGTH=0
    define.BASE_CIVIC_ANARCHY_LENGTH=0 civic.iAnarchyLength=0 define.WE_LOVE_THE_KING_POPULATION_MIN_POPULATION=1000
    UNIT_WORKER.Builds=BUILD_FELL,BUILD_FORT BUILD_FORT.PrereqTech= BUILD_FORT.iTime=1 feature.bNoImprovement=0";

pub static MODERN: LazyLock<Source> = LazyLock::new(|| {
    let [props, modern] = ["props", "modern"].map(|it| format!("{}/tests/rules/{it}.toml", env!("CARGO_MANIFEST_DIR")));
    regent_formats::load(&modern, &[props]).unwrap()
});

static PLAIN_MODERN: LazyLock<Source> = LazyLock::new(|| overridden(made_plain(MODERN.clone()), EASY));

pub fn third() -> PlayerId {
    PlayerId::new(2)
}

pub fn fourth() -> PlayerId {
    PlayerId::new(3)
}

#[derive(Clone)]
pub struct Scene {
    overrides: String,
    players: usize,
    teams: Vec<usize>,
    options: Vec<GameOption>,
    victories: Vec<VictoryKind>,
    map: MapKind,
    level: &'static str,
    start_era: &'static str,
    nomads: PlayerSet,
    is_coastal: bool,
}

/// Two players, and no way to win.
pub fn scene(overrides: &str) -> Scene {
    Scene {
        overrides: overrides.into(),
        players: 2,
        teams: Vec::new(),
        options: Vec::new(),
        victories: Vec::new(),
        map: MapKind::Pangaea,
        level: "prince",
        start_era: "ancient",
        nomads: PlayerSet::default(),
        is_coastal: false,
    }
}

impl Scene {
    pub fn with(self, overrides: &str) -> Self {
        Self { overrides: format!("{} {overrides}", self.overrides), ..self }
    }

    pub fn players(self, players: usize) -> Self {
        Self { players, ..self }
    }

    pub fn teams(self, teams: &[usize]) -> Self {
        Self { teams: teams.into(), ..self }
    }

    pub fn option(self, option: GameOption) -> Self {
        Self { options: vec![option], ..self }
    }

    pub fn victory(self, victory: VictoryKind) -> Self {
        Self { victories: vec![victory], ..self }
    }

    pub fn map(self, map: MapKind) -> Self {
        Self { map, ..self }
    }

    pub fn level(self, level: &'static str) -> Self {
        Self { level, ..self }
    }

    pub fn start_era(self, start_era: &'static str) -> Self {
        Self { start_era, ..self }
    }

    /// The player founds no city.
    pub fn nomad(self, player: PlayerId) -> Self {
        Self { nomads: self.nomads.with(player), ..self }
    }

    /// Every capital is a port, and trade passes over the sea.
    pub fn coastal(self) -> Self {
        Self { is_coastal: true, ..self.with("TECH_ATLAS.TerrainTrades=TERRAIN_COAST,TERRAIN_OCEAN") }
    }

    pub fn civ(self, player: PlayerId, field: &str) -> Self {
        self.with(&format!("CIVILIZATION_{}.{field}", SEATS[player.index()].0))
    }

    /// Beside a settler, unless they are listed. They are written as `GUARD:2,SPY:1`.
    pub fn units(self, player: PlayerId, units: &str) -> Self {
        let units = units.replace(',', ",UNITCLASS_");
        self.civ(player, &format!("FreeUnitClasses=UNITCLASS_SETTLER:1,UNITCLASS_{units}"))
    }

    /// In its capital, beside the palace and the hall.
    pub fn owns(self, player: PlayerId, buildings: &str) -> Self {
        let buildings = format!("PALACE,HALL,{buildings}").replace(',', ",BUILDINGCLASS_");
        self.civ(player, &format!("FreeBuildingClasses=BUILDINGCLASS_{buildings}"))
    }

    pub fn knows(self, player: PlayerId, techs: &str) -> Self {
        self.civ(player, &format!("FreeTechs=TECH_ATLAS,TECH_{}", techs.replace(',', ",TECH_")))
    }

    /// Nobody has moved yet.
    pub fn unsettled(&self) -> Play {
        let mut play = Play::on(&overridden(PLAIN_MODERN.clone(), &self.overrides), 1, |settings, rules| {
            let leader = |(_, leader): &(&str, &str)| rules.leaders.find(&format!("LEADER_{leader}")).unwrap();
            settings.map = self.map;
            settings.players = self.players;
            settings.leaders = SEATS[..self.players].iter().map(leader).collect();
            settings.teams = self.teams.clone();
            settings.options = self.options.clone();
            settings.victories = self.victories.clone();
            settings.scale.level = rules.levels.find(self.level).unwrap();
            settings.scale.start_era = rules.eras.find(self.start_era).unwrap();
        });
        play.game.keep_journal();
        play
    }

    /// Each player founds its capital, and the second turn begins.
    pub fn start(&self) -> Play {
        let mut play = self.unsettled();
        for player in (0..self.players).map(PlayerId::new) {
            match (self.nomads.contains(player), self.is_coastal) {
                (true, _) => {}
                (false, true) => _ = play.found_where(player, Play::is_port),
                (false, false) => _ = play.found(player),
            }
            play.game.end_turn();
        }
        play.wait(1);
        play
    }
}

impl Play {
    /// A copy, on which to try one of several things.
    pub fn fork(&self) -> Self {
        Self { game: self.game.clone(), rules: self.rules }
    }

    #[track_caller]
    pub fn audit(&self) {
        self.game.audit().unwrap();
    }

    /// Checks that the game goes on alike after a save.
    #[track_caller]
    pub fn check_save(&self) {
        let game = self.game.save().resume(self.rules, self.game.settings().clone(), &Census::default()).unwrap();
        let mut games = [self.fork(), Self { game, rules: self.rules }];
        games.iter_mut().for_each(|play| play.wait(2));
        assert_eq!(games[0].game.hash(), games[1].game.hash());
    }

    /// As `pass`, but audits only at the end, and stops when the game does.
    #[track_caller]
    pub fn wait(&mut self, turns: i32) {
        let until = self.game.turn() + turns;
        while self.game.turn() < until && self.game.outcome().is_none() {
            self.game.end_turn();
        }
        self.audit();
    }

    /// A figure after each of the next turns.
    pub fn watch<T, const TURNS: usize>(&mut self, figure: impl Fn(&Self) -> T) -> [T; TURNS] {
        std::array::from_fn(|_| {
            self.wait(1);
            figure(self)
        })
    }

    #[track_caller]
    pub fn must(&mut self, unit: UnitId, command: UnitCommand) {
        self.act(unit, command).unwrap();
        self.audit();
    }

    /// Whether the unit could do it now.
    pub fn may(&self, unit: UnitId, command: UnitCommand) -> Result<(), Refusal> {
        self.view(self.unit(unit).owner).check(&Command::Unit(unit, command))
    }

    /// Takes a unit onto a tile, though another's city or units are there.
    #[track_caller]
    pub fn enter(&mut self, unit: UnitId, tile: TileId) {
        if self.unit(unit).tile != tile {
            self.visit(unit, tile);
            self.act(unit, UnitCommand::Move(tile)).unwrap();
        }
    }

    /// A unit of one player looks at another's capital, so that they meet.
    #[track_caller]
    pub fn call_on(&mut self, unit: UnitId, other: PlayerId) {
        self.visit(unit, self.capital(other).tile);
    }

    #[track_caller]
    pub fn agree(&mut self, from: PlayerId, to: PlayerId, deal: Deal) {
        self.send(from, Command::Propose { to, deal, contact: None }).unwrap();
        let offer = self.view(to).offers().last().unwrap().serial;
        self.game.seat_of(to).send(&Command::Answer { offer, accept: true }).unwrap();
        self.audit();
    }

    #[track_caller]
    pub fn submit(&mut self, vassal: PlayerId, master: PlayerId) {
        self.agree(master, vassal, Deal::swap([], [Item::Vassalage]));
    }

    #[track_caller]
    pub fn adopt(&mut self, player: PlayerId, civic: &str) {
        self.send(player, Command::Revolution(vec![self.rules.civics.find(civic).unwrap()])).unwrap();
    }

    pub fn religion(&self, name: &str) -> ReligionId {
        self.rules.religions.find(name).unwrap()
    }

    /// One of the player's Hindu missionaries converts the city on the tile.
    #[track_caller]
    pub fn preach(&mut self, player: PlayerId, tile: TileId) {
        let missionary = self.first(player, "hindu_missionary");
        self.enter(missionary, tile);
        self.act(missionary, UnitCommand::Spread(self.religion("hinduism"))).unwrap();
    }

    /// Its capital takes up Hinduism, and so does its state.
    #[track_caller]
    pub fn convert(&mut self, player: PlayerId) {
        self.preach(player, self.capital(player).tile);
        self.send(player, Command::Convert(Some(self.religion("hinduism")))).unwrap();
    }

    /// The player's first unit of that kind raises the building where it stands.
    pub fn raise(&mut self, player: PlayerId, unit: &str, building: &str) -> Result<(), Refusal> {
        let building = self.rules.buildings.find(building).unwrap();
        self.act(self.first(player, unit), UnitCommand::Give(Mission::Construct(building)))
    }

    /// Ships the player's settlers from its capital, a port, and founds their cities on another landmass.
    pub fn settle_overseas(&mut self, player: PlayerId) -> AreaId {
        let capital = self.capital(player);
        let (city, home) = (capital.id, self.land(capital.tile).area);
        let is_roomy = |area: &AreaId| *area != home && self.view(player).area_size(*area) > 50;
        let lands = self.game.world().map.land.values().filter(|land| !land.is_water());
        let area = lands.map(|land| land.area).find(is_roomy).expect("a second landmass");
        self.produce(city, "ferry");
        self.wait(2);
        let ferry = self.first(player, "ferry");
        let settlers = self.units(player, "settler");
        settlers.iter().for_each(|&settler| self.board(settler, ferry).unwrap());
        let beach = self.sail_to(ferry, |play, tile| play.land(tile).area == area && play.owner(tile).is_none());
        settlers.iter().for_each(|&settler| self.act(settler, UnitCommand::Move(beach)).unwrap());
        self.wait(1);
        settlers.iter().for_each(|_| _ = self.found_where(player, |_, _| true));
        area
    }

    pub fn fort(&self) -> UnitCommand {
        UnitCommand::Work(self.rules.builds.find("fort").unwrap())
    }

    /// Whether it is land that can take a fort.
    pub fn is_open(&self, tile: TileId) -> bool {
        matches!(self.land(tile).relief, Relief::Flat | Relief::Hills) && self.truth(tile).city.is_none()
    }

    /// The player's worker raises a fort on the nearest tile of that owner's.
    #[track_caller]
    pub fn fortify(&mut self, player: PlayerId, owner: Option<PlayerId>) -> TileId {
        let worker = self.first(player, "worker");
        let tile = self.go(worker, |play, tile| play.is_open(tile) && play.truth(tile).owner == owner);
        self.must(worker, self.fort());
        tile
    }

    /// What is on a tile, whoever sees it.
    pub fn truth(&self, tile: TileId) -> Surface {
        self.game.world().map.surface[tile]
    }

    pub fn stands_in(&self, building: &str, city: &City) -> bool {
        city.buildings().any(|it| Order::Building(it) == self.order(building))
    }

    pub fn can_order(&self, player: PlayerId, order: &str) -> bool {
        self.view(player).can_order(self.capital(player), self.order(order))
    }

    /// The hit points of the player's units of a kind, lowest first.
    pub fn health(&self, player: PlayerId, kind: &str) -> Vec<i32> {
        let mut health: Vec<i32> = self.units(player, kind).iter().map(|&unit| self.unit(unit).hit_points).collect();
        health.sort();
        health
    }

    pub fn relation(&self, player: PlayerId, other: PlayerId) -> &Relation {
        &self.player(player).relations[other]
    }

    /// The odds of a strength of 100 against an equal with that modifier.
    pub fn odds_at(&self, modifier: i32) -> i32 {
        let plain = Fighter { strength: 100, modifier: 0, hit_points: 100 };
        (100.0 * self.view(human()).formulas().duel(plain, Fighter { modifier, ..plain }).attacker_wins(100, 100, 0))
            as i32
    }
}
