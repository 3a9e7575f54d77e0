//! A city: its people, its buildings and what it makes.

use crate::approval::Approval;
use crate::faith::Congregation;
use crate::grid::Grid;
use crate::heritage::Work;
use crate::ids::{CityId, PlayerId, PlayerSet, TileId, bits};
use crate::output::{Derived, Output};
use crate::stale::Stale;
use regent_rules::formula::{Formulas, PLAIN_GROWTH};
use regent_rules::{
    BonusId, BuildingClassId, BuildingId, CorporationId, IdSet, ProcessId, ProjectId, PropertyId, ReligionId, Ruleset,
    SpecialistId, Stat, Table, Tally, Totals, UnitClassId, UnitTypeId, Yield, Yields, lookup, tally,
};
use serde::{Deserialize, Serialize};
use std::hash::{Hash, Hasher};

#[derive(Clone, Debug)]
pub struct City {
    pub id: CityId,
    pub owner: PlayerId,
    pub tile: TileId,
    pub alive: bool,
    pub acquired: i32,
    pub past_owners: PlayerSet,
    /// The one turn on which its new owner may raze it.
    pub razable_on: Option<i32>,
    pub population: i32,
    pub highest_population: i32,
    pub buildings: Vec<Built>,
    pub religions: IdSet<ReligionId>,
    pub corporations: Vec<Branch>,
    /// Each player's, in hundredths.
    pub culture: Vec<i32>,
    /// Its culture level, which is how far its borders reach; 0 in resistance.
    pub reach: i32,
    /// The tiles in reach, each with its ring.
    pub claims: Vec<(TileId, i32)>,
    pub queue: Vec<Order>,
    pub stores: Stores,
    pub resistance: i32,
    /// Where cities fight for themselves, the hit points that it has lost.
    pub defense_damage: i32,
    pub bombarded: bool,

    pub focus: Focus,
    /// Where its owner has put citizens by hand, the latest last. The governor places the rest.
    pub placed: Vec<Post>,
    /// A bit for each worked tile, in the order of [`Grid::near`].
    pub worked: u64,
    pub specialists: Table<SpecialistId, i32>,
    pub settled: Table<SpecialistId, i32>,
    /// What the citizens were last assigned for.
    pub assigned_for: Option<Circumstances>,

    /// As of the owner's last turn.
    pub bonuses: IdSet<BonusId>,
    /// The resources on its own tiles and from its own buildings, each with whether the city gets it from there.
    pub vicinity: Vec<(BonusId, bool)>,
    pub properties: Vec<(PropertyId, i32)>,
    /// Each with whether it has been found out.
    pub criminals: Vec<(UnitTypeId, bool)>,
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
    /// The tiles that its culture has won, and those that gold has.
    pub expansions: [i32; 2],
    pub congregation: Congregation,
    pub works: Vec<Work>,
    /// By [`Tally`], as of its owner's last turn. It is empty where no effect goes by one.
    pub tallies: Vec<i32>,
    pub output: Output,
    pub derived: Derived,
    pub stale: Stale,
}

impl City {
    /// The points of each specialist and building, with the kind that they are toward.
    pub fn great_people_sources(&self, rules: &Ruleset) -> impl Iterator<Item = (UnitClassId, i32)> {
        let from_specialists = self.all_specialists().filter_map(|(id, count)| {
            Some((rules.specialists[id].great_person?, rules.specialists[id].great_people_points * count))
        });
        from_specialists.chain(self.derived.great_people.iter().copied())
    }

    pub fn add_food(&mut self, food: i32) {
        self.stores.food = self.stores.food.saturating_add(food);
    }

    pub fn new(rules: &Ruleset, id: CityId, owner: PlayerId, tile: TileId, turn: i32, players: usize) -> Self {
        let no_specialists = Table::filled(rules.specialists.len(), 0);
        Self {
            id,
            owner,
            tile,
            alive: true,
            acquired: turn,
            past_owners: PlayerSet::default(),
            razable_on: None,
            population: 0,
            highest_population: 0,
            buildings: Vec::new(),
            religions: IdSet::new(rules.religions.len()),
            corporations: Vec::new(),
            culture: vec![0; players],
            reach: 0,
            claims: Vec::new(),
            queue: Vec::new(),
            stores: Stores::default(),
            resistance: 0,
            defense_damage: 0,
            bombarded: false,
            focus: Focus::default(),
            placed: Vec::new(),
            worked: 0,
            specialists: no_specialists.clone(),
            settled: no_specialists,
            assigned_for: None,
            bonuses: IdSet::new(rules.bonuses.len()),
            vicinity: Vec::new(),
            properties: Vec::new(),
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
            expansions: [0; 2],
            congregation: Congregation::default(),
            works: Vec::new(),
            tallies: Vec::new(),
            criminals: Vec::new(),
            output: Output::default(),
            derived: Derived::new(rules),
            stale: Stale::ALL,
        }
    }

    #[inline]
    pub fn growing_by<'r>(&self, mut formulas: Formulas<'r>) -> Formulas<'r> {
        formulas.growth_factor = self.derived.growth_factor.unwrap_or(PLAIN_GROWTH);
        formulas
    }

    #[inline]
    pub fn tally(&self, of: Tally) -> i32 {
        self.tallies.get(of as usize).copied().unwrap_or(0)
    }

    pub fn property(&self, id: PropertyId) -> i32 {
        lookup(&self.properties, id).unwrap_or(0)
    }

    pub fn add_property(&mut self, id: PropertyId, amount: i32) {
        let value = tally(&mut self.properties, id);
        *value = value.saturating_add(amount);
    }

    /// Whether it is ruled directly by another than its founder.
    pub fn is_annexed(&self) -> bool {
        !self.is_puppet && self.founder.is_some_and(|founder| founder != self.owner)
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
        bits(self.derived.workable).filter_map(|index| {
            Some((grid.nth_near(self.tile, index)?, (self.worked >> index) & 1 == 1, self.derived.tile_yields[index]))
        })
    }

    pub fn hash_state(&self, state: &mut impl Hasher) {
        (
            self.owner,
            self.tile,
            self.alive,
            self.population,
            &self.buildings,
            &self.religions,
            &self.corporations,
            &self.culture,
        )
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

    /// With `population` counted as its people.
    pub fn health(&self, population: i32) -> i32 {
        let effects = &self.derived.effects;
        let unless = |stat, amount| if effects.has(stat) { 0 } else { amount };
        effects[Stat::Health]
            - effects[Stat::Unhealth]
            - self.stores.poison_turns
            - unless(Stat::NoPopulationUnhealth, population)
            - unless(Stat::NoBuildingUnhealth, effects[Stat::BuildingUnhealth])
    }

    /// Every specialist in the city, with how many there are of each.
    pub fn all_specialists(&self) -> impl Iterator<Item = (SpecialistId, i32)> {
        self.specialists
            .iter()
            .map(|(id, count)| (id, count + self.derived.resident[id]))
            .filter(|&(_, count)| count > 0)
    }

    pub fn add_hammers(&mut self, order: Order, hammers: i32) {
        match self.stores.stock.iter_mut().find(|stock| stock.order == order) {
            Some(stock) => stock.hammers = stock.hammers.saturating_add(hammers),
            None => self.stores.stock.push(Stock { order, hammers, idle_turns: 0 }),
        }
    }

    pub fn take_hammers(&mut self, order: Order) -> i32 {
        let hammers = self.hammers_in(order);
        self.stores.stock.retain(|stock| stock.order != order);
        hammers
    }

    /// Chopped hammers are stored raw, and take the modifiers of the order that they are spent on.
    pub fn add_chopped(&mut self, hammers: i32) {
        self.stores.chopped = self.stores.chopped.saturating_add(hammers);
    }

    pub fn add_overflow(&mut self, hammers: i32) {
        self.stores.overflow = self.stores.overflow.saturating_add(hammers);
    }

    pub fn branch(&self, corporation: CorporationId) -> Option<&Branch> {
        self.corporations.iter().find(|branch| branch.corporation == corporation)
    }

    /// Has the governor place its citizens anew at its next update.
    pub fn reassign(&mut self) {
        self.assigned_for = None;
        self.stale |= Stale::OUTPUT;
    }

    pub fn people_power(&self) -> i32 {
        self.population / 2
    }
}

/// What a point of each thing is worth to the city's owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Focus {
    pub yields: Yields,
    pub great_people: i32,
    /// The percent of what an improvement will grow into that counts already.
    #[serde(default)]
    pub foresight: i32,
    /// The food beyond its needs that a city with room to grow finds before all else.
    #[serde(default = "usual_surplus")]
    pub surplus: i32,
    /// The percent of its worth that spare food keeps where another citizen would be angry.
    #[serde(default = "usual_idle_food")]
    pub idle_food: i32,
    /// What a citizen loses by being a specialist.
    #[serde(default)]
    pub specialist_cost: i32,
}

fn usual_surplus() -> i32 {
    2
}

fn usual_idle_food() -> i32 {
    25
}

impl Default for Focus {
    fn default() -> Self {
        let commerce = Yields::of_commerce([5, 5, 1, 1]).with(Yield::Luxury, 1);
        Self {
            yields: Yields::of_tile([10, 8, 5]) + commerce,
            great_people: 2,
            foresight: 60,
            surplus: usual_surplus(),
            idle_food: usual_idle_food(),
            specialist_cost: 0,
        }
    }
}

impl Focus {
    pub fn is_valid(&self) -> bool {
        self.yields
            .iter()
            .map(|(_, weight)| weight)
            .chain([self.great_people, self.foresight, self.surplus, self.idle_food, self.specialist_cost])
            .all(|weight| (0..=1000).contains(&weight))
    }
}

/// Work for one citizen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Post {
    Tile(TileId),
    Specialist(SpecialistId),
}

/// What the assignment depends on, beyond the city's derived figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Circumstances {
    pub workers: i32,
    pub open_tiles: u64,
    /// The food to find before anything else counts.
    pub food_needed: i32,
    pub food_weight: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    Unit(UnitTypeId),
    Building(BuildingId),
    Project(ProjectId),
    Process(ProcessId),
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Built {
    pub building: BuildingId,
    pub builder: PlayerId,
    pub year: i32,
}

/// A corporation in a city.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Branch {
    pub corporation: CorporationId,
    /// The copies of its resources that reach the city, as of the owner's last turn.
    pub resources: i32,
}

/// Hammers put into an order, and how long they have lain untouched.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Stock {
    pub order: Order,
    pub hammers: i32,
    pub idle_turns: i32,
}

/// What a city loses when it changes hands.
#[derive(Clone, Debug, Default, Hash)]
pub struct Stores {
    pub food: i32,
    pub food_kept: i32,
    pub stock: Vec<Stock>,
    pub overflow: i32,
    pub chopped: i32,
    pub great_people_points: i32,
    pub great_people_tally: Vec<(UnitClassId, i32)>,
    /// The players for whom it has revolted, once for each time.
    pub revolts: Vec<PlayerId>,
    pub whip_timer: i32,
    pub draft_timer: i32,
    pub defiance_timer: i32,
    /// What spies have done. Each turn left is a point of unhealth, or an angry face.
    pub poison_turns: i32,
    pub unrest_turns: i32,
    /// The units that it has flown out this turn.
    pub airlifts: i32,
    pub drafted: bool,
    pub celebrating: bool,
    pub has_struck: bool,
    /// Toward its next tile.
    pub border_culture: i32,
    /// The buildings in which gold has been invested.
    pub invested: Vec<BuildingId>,
    pub festival_turns: i32,
    /// The luxury that it asks for, and the turns until it asks for another.
    pub demand: Option<BonusId>,
    pub demand_turns: i32,
}
