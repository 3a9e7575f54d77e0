//! The rules of Civilization III, played on the built-in with even land.

mod cities;
mod empire;
mod levels;

use crate::play::*;
use regent_rules::source::Kind;
use std::sync::LazyLock;

/// Every tile gives 2 food, a shield and a coin; nothing gives defence; and units cross the map in a turn.
const EVEN: &str = "
    terrain.food=2 terrain.shields=1 terrain.commerce=1 terrain.move_cost=1 terrain.defense_pct=0 terrain.resources=
    terrain.allows_cities=1 terrain.road_commerce=0 unit.moves=500 define.river_defense_pct=0
    define.fortified_defense_pct=0 civilization.traits= civilization.techs= leader.aggression=0
    civic.tile_penalty=0 civic.tech=NONE building.tech=NONE";

static EVEN_RULES: LazyLock<Source> = LazyLock::new(|| overridden(regent_formats::load("civ3", &[]).unwrap(), EVEN));

/// A game of three on Monarch, which has been made equal to Regent, the AI's own level. Everyone knows the map.
fn game(overrides: &str) -> Play {
    game_with(overrides, 1, |_| {})
}

fn game_with(overrides: &str, seed: u64, adjust: impl FnOnce(&mut Ruleset)) -> Play {
    let mut source = EVEN_RULES.clone();
    for field in &EVEN_RULES.record("Regent").unwrap().children {
        source.set(&format!("Monarch.{}", field.name), &field.text).unwrap();
    }
    let mut rules = compile(&overridden(source, overrides)).unwrap().rules;
    rules.civics.values_mut().for_each(|civic| civic.effects.push(Scope::Player, Stat::RevealsMap, 1));
    let plain = Ground { river_yields: Yields::default(), ..rules.terrains[rules.geography.lush].ground.clone() };
    rules.terrains.values_mut().for_each(|terrain| terrain.ground = plain.clone());
    rules.yields.lake = Yields::default();
    rules.features.values_mut().for_each(|feature| feature.ground = plain.clone());
    rules.units.values_mut().for_each(|unit| unit.enters_rival_land = true);
    rules.improvements.values_mut().for_each(|improvement| improvement.hut = None);
    adjust(&mut rules);
    let rules: &'static Ruleset = Box::leak(Box::new(rules));
    let mut settings = Settings { map: MapKind::Pangaea, players: 3, ..Settings::standard(rules) };
    settings.scale.level = rules.levels.find("monarch").unwrap();
    settings.scale.world = rules.worlds.find("tiny").unwrap();
    Play { game: Game::new(rules, &settings, seed).unwrap(), rules }
}

/// Gives each player this many more of a unit at the start.
fn with_units(kind: &'static str, count: i32) -> impl Fn(&mut Ruleset) {
    move |rules| {
        let class = rules.units[rules.units.find(kind).unwrap()].class;
        rules.civs.values_mut().for_each(|civ| civ.free_units.push((class, count)));
    }
}

fn level_fields() -> impl Iterator<Item = &'static str> {
    EVEN_RULES.table(Kind::Level)[0].children.iter().map(|field| field.name.as_str())
}

impl Play {
    /// Builds something with nothing else going on, and returns the turns that it took.
    fn build(&mut self, city: CityId, order: &str) -> i32 {
        let start = self.game.turn();
        self.produce(city, order);
        while self.city(city).order().is_some() {
            self.pass(1);
        }
        self.game.turn() - start
    }

    fn revolt(&mut self, player: PlayerId, government: &str) {
        self.send(player, Command::Revolution(vec![self.rules.civics.find(government).unwrap()])).unwrap();
    }

    /// Plays on until barbarians have a camp with only its guard, and returns its tile.
    fn await_camp(&mut self) -> TileId {
        for player in self.game.players().ids().take(3) {
            self.found(player);
            self.found_where(player, |_, _| true);
        }
        while self.player(self.barbarians()).units.is_empty() {
            self.pass(1);
        }
        self.view(self.barbarians()).units().next().unwrap().tile
    }
}
