//! Arranges a game of blank leaders who have met: a human, the AI under test, and up to two more AIs.
//!
//! Each has one city, 10,000 gold and 1,000 power, and may trade anything. The capitals are ports on one sea, far apart.

use crate::prelude::*;
use std::sync::LazyLock;

const SEATS: [&str; 4] = ["HUMAN", "AI", "THIRD", "FOURTH"];

const COMMON: &str = "
    level.iGold=10000 level.iAttitudeChange=0 level.iNoTechTradeModifier=0 level.iTechTradeKnownModifier=0
    level.iAIDeclareWarProb=100 define.BASE_RELIGION_ANARCHY_LENGTH=0 define.BASE_CIVIC_ANARCHY_LENGTH=0
    define.BASE_RESEARCH_RATE=0 define.REVOLT_TEST_PROB=0 define.PEACE_TREATY_LENGTH=10 civic.iAnarchyLength=0
    BUILDING_PALACE.iPower=0 TECH_DRILL.bTrade=1 UNIT_ELITE.BonusType=BONUS_FLINT
    BONUS_AMBER.iHappiness=1 BONUS_MUSK.iHappiness=1 BONUS_HERBS.iHealth=1";

pub static CAST: LazyLock<Source> = LazyLock::new(|| overridden(plain("tests/leaders/cast.toml"), COMMON));

pub fn third() -> PlayerId {
    PlayerId::new(2)
}

pub fn fourth() -> PlayerId {
    PlayerId::new(3)
}

#[derive(Clone)]
pub struct Setup {
    overrides: String,
    /// The override under test, which no other may hide.
    pub last_override: String,
    players: usize,
    options: Vec<GameOption>,
    victories: Vec<VictoryKind>,
    map: MapKind,
    is_crowded: bool,
    seed: u64,
}

pub fn setup() -> Setup {
    let blank = Setup {
        overrides: String::new(),
        last_override: String::new(),
        players: 3,
        options: Vec::new(),
        victories: Vec::new(),
        map: MapKind::Pangaea,
        is_crowded: false,
        seed: 1,
    };
    (0..SEATS.len()).map(PlayerId::new).fold(blank, |setup, player| {
        let buildings =
            format!("FreeBuildingClasses=BUILDINGCLASS_PALACE,BUILDINGCLASS_{}_HALL", SEATS[player.index()]);
        setup.civ(player, &buildings).knows(player, "").cities(player, 1)
    })
}

impl Setup {
    pub fn with(mut self, overrides: &str) -> Self {
        self.overrides = format!("{} {overrides}", self.overrides);
        self
    }

    fn record(self, record: String, fields: &str) -> Self {
        fields.split_whitespace().fold(self, |setup, field| setup.with(&format!("{record}.{field}")))
    }

    pub fn leader(self, player: PlayerId, fields: &str) -> Self {
        self.record(format!("LEADER_{}", SEATS[player.index()]), fields)
    }

    pub fn civ(self, player: PlayerId, fields: &str) -> Self {
        self.record(format!("CIVILIZATION_{}", SEATS[player.index()]), fields)
    }

    pub fn hall(self, player: PlayerId, fields: &str) -> Self {
        self.record(format!("BUILDING_{}_HALL", SEATS[player.index()]), fields)
    }

    pub fn power(self, player: PlayerId, power: i32) -> Self {
        self.hall(player, &format!("iPower={power}"))
    }

    /// Techs are written as `POETRY RIDDLES`.
    pub fn knows(self, player: PlayerId, techs: &str) -> Self {
        let techs: String = techs.split_whitespace().map(|tech| format!(",TECH_{tech}")).collect();
        self.civ(player, &format!("FreeTechs=TECH_ATLAS,TECH_ENVOYS{techs}"))
    }

    /// Units are written as `SETTLER:2,STRIKER:1`. Each settler founds a city at the start.
    pub fn units(self, player: PlayerId, units: &str) -> Self {
        self.civ(player, &format!("FreeUnitClasses=UNITCLASS_ENVOY:1,UNITCLASS_{}", units.replace(',', ",UNITCLASS_")))
    }

    pub fn cities(self, player: PlayerId, count: i32) -> Self {
        self.units(player, &format!("SETTLER:{count}"))
    }

    /// It has one of the resource to keep and one to spare.
    pub fn supplies(self, player: PlayerId, bonus: &str) -> Self {
        // A building supplies one at most, so the second comes from another.
        let spare = ["HALL", "TOWER", "MARVEL"][player.index()];
        let halls = format!("BUILDINGCLASS_{}_HALL,BUILDINGCLASS_{spare}", SEATS[player.index()]);
        let supply = format!("FreeBonus=BONUS_{bonus} iNumFreeBonuses=1");
        self.civ(player, &format!("FreeBuildingClasses=BUILDINGCLASS_PALACE,{halls}"))
            .hall(player, &supply)
            .record(format!("BUILDING_{spare}"), &supply)
    }

    pub fn runs_council(self, player: PlayerId) -> Self {
        self.civ(player, "InitialCivics=CIVIC_COUNCIL,CIVIC_CUSTOM,CIVIC_KINSHIP,CIVIC_BARTER,CIVIC_FOLK_BELIEF")
    }

    /// Its capital opens an assembly that meets once.
    pub fn hosts_assembly(self, player: PlayerId) -> Self {
        self.hall(player, "DiploVoteType=DIPLOVOTE_WORLD_ASSEMBLY").with("DIPLOVOTE_WORLD_ASSEMBLY.iVoteInterval=1000")
    }

    /// The AI is Annoyed until a term lifts it, and sells its map only when Pleased.
    pub fn aloof(self) -> Self {
        self.leader(ai(), "iBaseAttitude=-9 MapRefuseAttitudeThreshold=ATTITUDE_CAUTIOUS")
    }

    /// Strong and large enough for a blank leader to submit to.
    pub fn overlord(self, player: PlayerId) -> Self {
        self.power(player, 10_000).cities(player, 4)
    }

    pub fn players(self, players: usize) -> Self {
        Self { players, ..self }
    }

    pub fn option(mut self, option: GameOption) -> Self {
        self.options.push(option);
        self
    }

    pub fn victory(mut self, victory: VictoryKind) -> Self {
        self.victories.push(victory);
        self
    }

    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    pub fn map(self, map: MapKind) -> Self {
        Self { map, ..self }
    }

    /// The others settle round the AI, inland, and become its land targets.
    pub fn crowded(self) -> Self {
        let wide_borders = "BUILDING_PALACE.ObsoleteSafeCommerceChanges=0,0,20000";
        Self {
            is_crowded: true,
            ..self.with(wide_borders).with("WORLDSIZE_DUEL.iGridWidth=16 WORLDSIZE_DUEL.iGridHeight=10")
        }
    }

    /// Nobody has moved yet.
    pub fn unsettled(&self) -> Play {
        let source = overridden(CAST.clone(), &format!("{} {}", self.overrides, self.last_override));
        let mut play = Play::on(&source, self.seed, |settings, rules| {
            let leaders =
                SEATS[..self.players].iter().map(|seat| rules.leaders.find(&format!("LEADER_{seat}")).unwrap());
            settings.players = self.players;
            settings.leaders = leaders.collect();
            settings.map = self.map;
            settings.options = self.options.clone();
            settings.victories = self.victories.clone();
        });
        play.game.keep_journal();
        play
    }

    /// Plays to turn 5, by when borders and ranks have been surveyed.
    pub fn start(&self) -> Play {
        self.start_after(|_| {})
    }

    pub fn start_after(&self, first_orders: impl FnOnce(&mut Play)) -> Play {
        let mut play = self.unsettled();
        let players = (0..self.players).map(PlayerId::new);
        first_orders(&mut play);
        let heartland = self.is_crowded.then(|| play.heartland());
        players.clone().for_each(|player| play.settle(player, heartland));
        players.clone().for_each(|player| play.visit_rivals(player));
        play.wait(5 - play.game.turn());
        for other in players.filter(|&other| other != ai()) {
            let frontier = play.view(ai()).rival(other).expect("all have met").frontier;
            assert_eq!(frontier.is_land_target(), self.is_crowded, "the map does not suit: {frontier:?}");
        }
        play
    }
}
