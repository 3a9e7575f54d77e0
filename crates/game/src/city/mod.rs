//! A city: its people, its buildings and what it makes.

mod citizens;
mod civ3;
mod conquest;
mod costs;
mod culture;
mod defense;
mod founding;
mod great_people;
mod growth;
mod hurry;
mod maintenance;
mod mood;
mod orders;
mod output;
mod production;
mod revolt;
mod standing;

pub use citizens::Focus;
pub use output::Output;
pub(crate) use standing::Derived;

use crate::prelude::*;
use std::hash::{Hash, Hasher};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    Unit(UnitTypeId),
    Building(BuildingId),
    Project(ProjectId),
    Process(ProcessId),
}

#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
pub(crate) struct Built {
    pub building: BuildingId,
    pub builder: PlayerId,
    pub year: i32,
}

/// Hammers put into an order, and how long they have lain untouched.
#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
struct Stock {
    order: Order,
    hammers: i32,
    idle_turns: i32,
}

/// What a city loses when it changes hands.
#[derive(Clone, Debug, Default, Hash, Serialize, Deserialize)]
struct Stores {
    food: i32,
    food_kept: i32,
    stock: Vec<Stock>,
    overflow: i32,
    chopped: i32,
    great_people_points: i32,
    great_people_tally: Vec<(UnitClassId, i32)>,
    /// The players for whom it has revolted, once for each time.
    revolts: Vec<PlayerId>,
    whip_timer: i32,
    draft_timer: i32,
    drafted: bool,
    celebrating: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct City {
    pub id: CityId,
    pub owner: PlayerId,
    pub tile: TileId,
    pub(crate) alive: bool,
    pub acquired: i32,
    past_owners: PlayerSet,
    /// The one turn on which its new owner may raze it.
    razable_on: Option<i32>,
    pub population: i32,
    highest_population: i32,
    pub(crate) buildings: Vec<Built>,
    pub religions: IdSet<ReligionId>,
    /// Each player's, in hundredths.
    pub culture: Vec<i32>,
    /// Its culture level, which is how far its borders reach; 0 in resistance.
    pub reach: i32,
    /// The tiles in reach, each with its ring.
    pub(crate) claims: Vec<(TileId, i32)>,
    pub queue: Vec<Order>,
    stores: Stores,
    pub resistance: i32,
    pub defense_damage: i32,
    pub(crate) bombarded: bool,

    pub focus: Focus,
    /// A bit for each worked tile, in the order of [`Grid::near`].
    pub worked: u32,
    pub specialists: Table<SpecialistId, i32>,
    pub(crate) settled: Table<SpecialistId, i32>,
    /// What the citizens were last assigned for.
    assigned_for: Option<citizens::Circumstances>,

    /// As of the owner's last turn.
    pub bonuses: IdSet<BonusId>,
    pub trade_routes: i32,
    pub trade_profit: i32,
    pub founder: Option<PlayerId>,
    pub was_first_capital: bool,
    pub is_puppet: bool,
    pub approval: Approval,
    /// For each need, its yield in hundredths for each citizen, and the citizens whom the need makes unhappy.
    pub need_yields: [i32; 4],
    pub needy: [i32; 4],
    /// In hundredths, toward each kind.
    pub great_people_by_kind: Vec<(UnitClassId, i32)>,
    /// The landmarks and artifacts that it has from digs.
    pub finds: i32,
    pub output: Output,
    #[serde(skip)]
    pub(crate) derived: Derived,
    pub(crate) stale: bool,
}

impl City {
    fn new(game: &Game, owner: PlayerId, tile: TileId) -> Self {
        let rules = game.rules;
        let no_specialists = Table::filled(rules.specialists.len(), 0);
        Self {
            id: CityId::new(game.cities.len()),
            owner,
            tile,
            alive: true,
            acquired: game.turn,
            past_owners: PlayerSet::default(),
            razable_on: None,
            population: 0,
            highest_population: 0,
            buildings: Vec::new(),
            religions: IdSet::new(rules.religions.len()),
            culture: vec![0; game.players.len()],
            reach: 0,
            claims: Vec::new(),
            queue: Vec::new(),
            stores: Stores::default(),
            resistance: 0,
            defense_damage: 0,
            bombarded: false,
            focus: Focus::default(),
            worked: 0,
            specialists: no_specialists.clone(),
            settled: no_specialists,
            assigned_for: None,
            bonuses: IdSet::new(rules.bonuses.len()),
            trade_routes: 0,
            trade_profit: 0,
            founder: Default::default(),
            was_first_capital: Default::default(),
            is_puppet: Default::default(),
            approval: Default::default(),
            need_yields: Default::default(),
            needy: Default::default(),
            great_people_by_kind: Default::default(),
            finds: Default::default(),
            output: Output::default(),
            derived: Derived::new(rules),
            stale: true,
        }
    }

    pub fn order(&self) -> Option<Order> {
        self.queue.first().copied()
    }

    pub fn hammers_in(&self, order: Order) -> i32 {
        self.stores.stock.iter().find(|stock| stock.order == order).map_or(0, |stock| stock.hammers)
    }

    pub fn food(&self) -> i32 {
        self.stores.food
    }

    /// The turns until whips and drafts are forgotten.
    pub fn anger_turns(&self) -> i32 {
        self.stores.whip_timer.max(self.stores.draft_timer)
    }

    pub fn buildings(&self) -> impl Iterator<Item = BuildingId> {
        self.buildings.iter().map(|built| built.building)
    }

    /// Whether it has a building of the class, its own or one that a wonder gives.
    pub fn has(&self, class: BuildingClassId) -> bool {
        self.derived.classes.contains(class)
    }

    /// The sum of every effect on it, the empire's included.
    pub fn effects(&self) -> &Totals {
        &self.derived.effects
    }

    /// The tiles that are its to work, itself first, each with whether it is worked and what it yields.
    pub fn tiles<'c>(&'c self, grid: &'c Grid) -> impl Iterator<Item = (TileId, bool, Yields)> + 'c {
        crate::ids::bits(self.derived.workable.into()).filter_map(|index| {
            Some((grid.nth_near(self.tile, index)?, (self.worked >> index) & 1 == 1, self.derived.tile_yields[index]))
        })
    }

    pub(crate) fn hash_state(&self, state: &mut impl Hasher) {
        (self.owner, self.tile, self.alive, self.population, &self.buildings, &self.religions, &self.culture)
            .hash(state);
        (
            &self.queue,
            &self.stores,
            self.resistance,
            self.defense_damage,
            self.worked,
            &self.specialists,
            &self.settled,
        )
            .hash(state);
    }
}

impl Game<'_> {
    pub(crate) fn in_disorder(&self, city: &City) -> bool {
        city.resistance > 0 || self.players[city.owner].anarchy_turns > 0
    }

    #[inline]
    pub(crate) fn mark_stale(&mut self, city: Option<CityId>) {
        if let Some(city) = city {
            self.cities[city].stale = true;
        }
    }

    pub(crate) fn mark_all_stale(&mut self, player: PlayerId) {
        self.for_each_city(player, |game, city| game.cities[city].stale = true);
    }

    pub(crate) fn count_down_city(&mut self, id: CityId) {
        let defines = &self.rules.defines;
        let mut dice = self.dice(Draw::Celebration, self.cities[id].tile.index());
        let city = &mut self.cities[id];
        if !std::mem::take(&mut city.bombarded) {
            city.defense_damage = (city.defense_damage - defines.defense_heal.max(0)).max(0);
        }
        let stores = &mut city.stores;
        stores.whip_timer = (stores.whip_timer - 1).max(0);
        stores.draft_timer = (stores.draft_timer - 1).max(0);
        stores.drafted = false;
        let content = city.output.happiness >= 0 && city.output.health >= 0 && city.resistance == 0;
        stores.celebrating = content
            && city.population >= defines.celebration_min_population
            && dice.below(defines.celebration_rand) < city.population;
        if city.resistance > 0 {
            city.resistance -= 1;
            self.update_reach(id);
        }
    }
}
