//! A game as a save holds it: its true state under named fields, less the caches that loading works out again.
//!
//! Saves of every earlier release must open, so a new field of any saved type needs `#[serde(default)]`, and a renamed
//! one an alias. A city's standing is kept because others read it while it is stale.

use crate::city::Derived;
use crate::diplomacy::Session;
use crate::empire::Pace;
use crate::game::Faith;
use crate::map::Map;
use crate::prelude::*;
use regent_rules::saved::{Census, Limit};
use serde::de::Error;
use serde::{Deserializer, Serializer};
use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

/// Both conversions name every field of [`Game`], so one that is not listed here does not compile.
macro_rules! saved_fields {
    ($($(#[$attribute:meta])* $field:ident: $kind:ty),* $(,)?) => {
        #[derive(Serialize)]
        pub struct Saving<'a> {
            $($field: &'a $kind),*
        }

        #[derive(Deserialize)]
        pub struct SavedGame {
            $($(#[$attribute])* $field: $kind),*
        }

        impl Game<'_> {
            pub fn saving(&self) -> Saving<'_> {
                let Self { rules: _, settings: _, pace: _, journal: _, $($field),* } = self;
                Saving { $($field),* }
            }
        }

        impl SavedGame {
            fn into_game(self, rules: &Ruleset, settings: Settings) -> Game<'_> {
                let pace = Pace::new(rules, &settings, self.year);
                Game { rules, settings, pace, journal: None, $($field: self.$field),* }
            }
        }
    };
}

saved_fields! {
    seed: u64,
    turn: i32,
    first_turn: i32,
    year: i32,
    active: PlayerId,
    outcome: Option<Outcome>,
    map: Map,
    players: Table<PlayerId, Player>,
    living: PlayerSet,
    cities: Table<CityId, City>,
    units: Table<UnitId, Unit>,
    free_unit_slots: Vec<UnitId>,
    units_made: u32,
    offers: Vec<Offer>,
    agreements: Vec<Agreement>,
    serials: u32,
    sessions: Table<AssemblyId, Option<Session>>,
    elected: Option<PlayerId>,
    seats_ever: i32,
    best_land_strength: i32,
    tech_knowers: Table<TechId, PlayerSet>,
    religions: Table<ReligionId, Faith>,
    buildings_made: Table<BuildingClassId, i32>,
    unit_classes_made: Table<UnitClassId, i32>,
    projects_made: Table<ProjectId, i32>,
    circumnavigated: bool,
    horde_camps: Vec<TileId>,
    city_states: PlayerSet,
    release_turn: i32,
    need_medians: [i32; 4],
    camps: Vec<crate::vp::Camp>,
    cleared_camps: Vec<(TileId, i32)>,
    dig_sites: Vec<crate::vp::Site>,
    pillaged: Vec<(TileId, Option<ImprovementId>)>,
    unpaid_bonuses: Vec<(PlayerId, Trigger)>,
    awards: Vec<Award>,
    chronicle: Chronicle,
}

impl SavedGame {
    /// `census` is of all that was read with this game. The error says what is damaged.
    pub fn resume<'r>(self, rules: &'r Ruleset, settings: Settings, census: &Census) -> Result<Game<'r>, String> {
        let mut game = self.into_game(rules, settings);
        census.check(&game.limits())?;
        game.check_links()?;
        game.rebuild_caches();
        Ok(game)
    }
}

impl Game<'_> {
    /// How many there are of each thing that a save or a command can name.
    pub fn limits(&self) -> Vec<Limit> {
        macro_rules! of_rules {
            ($($table:ident),*) => { vec![$(Limit::of(&self.rules.$table)),*] };
        }
        let mut limits = of_rules!(
            eras,
            victories,
            assemblies,
            terrains,
            features,
            bonuses,
            improvements,
            routes,
            builds,
            techs,
            civic_categories,
            civics,
            religions,
            specialists,
            hurries,
            processes,
            projects,
            building_classes,
            buildings,
            promotions,
            unit_classes,
            units,
            leaders,
            civs
        );
        limits.extend([
            Limit::exactly::<TileId>(self.map.grid.tiles().len()),
            Limit::of(&self.map.areas),
            Limit::of(&self.players),
            Limit::of(&self.cities).growing(),
            Limit::of(&self.units).growing(),
            // These are only ever compared.
            Limit::exactly::<CombatClassId>(usize::MAX),
            Limit::exactly::<SpecialBuildingId>(usize::MAX),
        ]);
        limits.push(Limit::of(&self.rules.policies));
        limits
    }

    /// What a census cannot see: lists by player, and chains that would never end.
    fn check_links(&self) -> Result<(), String> {
        let players = self.players.len();
        let map = &self.map;
        let sets = self.players.values().flat_map(|it| [it.met, it.enemies, it.open_borders, it.pacts, it.vassals]);
        let sets = sets.chain([self.living]).chain(map.watchers.values().chain(map.occupants.values()).copied());
        let is_whole = |it: &Player| it.network.is_whole() && it.knowledge.columns.len() == map.grid.width as usize;
        let checks = [
            ((1..=PlayerSet::CAPACITY).contains(&players) && map.is_whole(players), "the map's culture"),
            (
                sets.fold(PlayerSet::default(), PlayerSet::joined).iter().all(|it| it.index() < players),
                "a set of players",
            ),
            (self.players.iter().all(|(id, player)| player.id == id && is_whole(player)), "a player"),
            (self.cities.iter().all(|(id, city)| city.id == id && city.culture.len() == players), "a city"),
            (self.units.iter().all(|(id, unit)| unit.id == id), "a unit"),
            (map.grid.tiles().all(|tile| self.units_at(tile).nth(self.units.len()).is_none()), "a tile's units"),
        ];
        checks.iter().find(|(holds, _)| !holds).map_or(Ok(()), |(_, what)| Err(format!("{what} does not fit the game")))
    }

    fn rebuild_caches(&mut self) {
        self.map.rebuild_caches(self.rules);
        for player in self.players.ids() {
            self.players[player].empire = self.sum_empire(player);
            self.players[player].network.rebuild_caches();
        }
        for id in self.cities.ids() {
            if self.cities[id].alive && !self.is_stale(&self.cities[id]) {
                let mut derived = Derived::new(self.rules);
                self.derive(&self.cities[id], &mut derived);
                self.cities[id].derived = derived;
            }
        }
        for player in self.players.ids() {
            self.players[player].city_power = self.sum_city_power(player);
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Size {
    width: i32,
    height: i32,
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Size { width: self.width, height: self.height }.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let Size { width, height } = Size::deserialize(from)?;
        let fits = width > 0 && height > 0 && i64::from(width) * i64::from(height) <= Settings::MOST_TILES;
        if fits { Ok(Self::new(width, height)) } else { Err(D::Error::custom("no map has that size")) }
    }
}

#[derive(Serialize, Deserialize)]
struct Wording<Text> {
    text: Text,
    terms: Vec<(Text, i32)>,
}

impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Self { text, terms } = self.clone();
        Wording { text, terms }.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Reason {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let Wording::<String> { text, terms } = Wording::deserialize(from)?;
        Ok(Self { text: intern(text), terms: terms.into_iter().map(|(what, value)| (intern(what), value)).collect() })
    }
}

/// Reasons are made of the program's own few phrases, so each is kept once for as long as it runs.
fn intern(phrase: String) -> &'static str {
    static PHRASES: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let mut phrases = PHRASES.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = phrases.get(phrase.as_str()).copied().unwrap_or_else(|| phrase.leak());
    phrases.insert(kept);
    kept
}
