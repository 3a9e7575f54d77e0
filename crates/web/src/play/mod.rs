//! A game with a person, or a bot, in the first seat.

mod choice;
pub mod city;
pub mod empire;
pub mod ending;
mod request;
pub mod save;
mod standing;
mod state;
pub mod talks;
pub mod unit;
mod vp;

pub use standing::path;

use crate::feed::{Event, Lookout};
use crate::names;
use crate::prelude::*;
use crate::shelf::Board;
use regent_ai::Help;
use standing::Standing;
use std::collections::BTreeMap;

/// The feed forgets older ones.
const MOST_EVENTS: usize = 300;

/// What belongs to the person's seat and not to the game.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Desk {
    help: Help,
    /// By each unit's serial.
    standing: BTreeMap<u32, Standing>,
    events: Vec<Event>,
    turns_handed_over: i32,
}

pub struct Session {
    /// Also the name of its autosave.
    pub id: String,
    pub board: Board,
    seed: u64,
    desk: Desk,
    lookout: Lookout,
    /// The rules never change, so they are compressed for the saves once.
    packed_rules: Vec<u8>,
}

fn person() -> PlayerId {
    PlayerId::new(0)
}

impl Session {
    pub fn start(id: String, rules: Arc<Rules>, settings: &Settings, seed: u64) -> Result<Self, Fault> {
        Self::seat(id, Board::start(rules, settings, seed)?, seed, Desk::default())
    }

    fn seat(id: String, board: Board, seed: u64, desk: Desk) -> Result<Self, Fault> {
        let (lookout, packed_rules) = (Lookout::new(board.game()), save::pack_rules(board.rules())?);
        Ok(Self { id, board, seed, desk, lookout, packed_rules })
    }

    fn view(&self) -> View<'_, '_> {
        self.board.game().view(person())
    }

    pub fn is_over(&self) -> bool {
        self.board.game().outcome().is_some() || !self.view().me().alive
    }

    fn send(&mut self, command: &Command) -> Result<(), Refusal> {
        self.board.change(|table| table.game_mut().seat_of(person()).send(command))
    }

    /// Carries out the standing orders and what was left to the AI, and then lets all the others play.
    pub fn end_turn(&mut self) -> Answer<()> {
        self.check_running()?;
        let before = Holdings::of(self.view());
        self.follow_standing_orders();
        let fighters: Vec<Unit> = self.view().units().cloned().collect();
        self.board.change(|table| table.play_round(person()));
        self.report(&before, &fighters);
        self.review_standing_orders();
        self.take_news();
        Ok(())
    }

    /// The AI plays the whole seat, exactly as it plays the stand-in's.
    pub fn hand_over(&mut self, turns: u16) -> Answer<()> {
        self.check_running()?;
        self.desk.standing.retain(|_, order| *order == Standing::Automate);
        for _ in 0..turns {
            if !self.is_over() {
                self.board.change(|table| table.play_turn());
                self.desk.turns_handed_over += 1;
                self.take_news();
            }
        }
        self.review_standing_orders();
        self.fortify_garrisons();
        Ok(())
    }

    fn check_running(&self) -> Answer<()> {
        if self.is_over() { Err(Problem::refused("the game is over")) } else { Ok(()) }
    }

    fn take_news(&mut self) {
        let events = &mut self.desk.events;
        events.extend(self.lookout.look(self.board.game(), Some(person())));
        events.drain(..events.len().saturating_sub(MOST_EVENTS));
        self.board.change(|table| table.game_mut().clear_journal());
    }

    /// Tells what the turn has brought, and which of the units that ended it have been lost since.
    fn report(&mut self, before: &Holdings, units: &[Unit]) {
        let (view, rules, game) = (self.view(), self.board.rules(), self.board.game());
        let event = |kind, text| Event::new(before.turn, kind, text, &[person()]);
        let techs =
            view.me().techs.minus(&before.techs).map(|it| event("tech", format!("You learn {}", rules.tech(it))));
        let met = view.me().met.minus(before.met).iter();
        let met = met.map(|other| event("contact", format!("You meet {}", names::player(game, other))));
        let is_lost = |unit: &&Unit| unit.job.is_none() && view.unit(unit.id).is_none_or(|it| it.serial != unit.serial);
        let lost = units.iter().filter(is_lost);
        let lost = lost.map(|unit| event("loss", format!("Your {} is lost", rules.unit(unit.kind))).at(unit.tile));
        let built = before.orders.iter().filter_map(|&(id, order, hammers)| {
            let city = view.city(id).filter(|city| city.hammers_in(order) < hammers || city.queue.is_empty())?;
            let is_done = match order {
                Order::Unit(kind) => {
                    view.units_at(city.tile).any(|it| it.kind == kind && Some(it.serial) > before.newest)
                }
                Order::Building(building) => city.buildings().any(|it| it == building),
                Order::Project(project) => view.me().projects[project] > 0,
                Order::Process(_) => false,
            };
            is_done
                .then(|| event("built", format!("{} completes {}", names::city(id), rules.order(order))).at(city.tile))
        });
        let events: Vec<Event> = techs.chain(met).chain(built).chain(lost).collect();
        self.desk.events.extend(events);
    }
}

/// What the person had before a turn ended.
struct Holdings {
    turn: i32,
    techs: IdSet<TechId>,
    met: PlayerSet,
    /// Each city's order, with the hammers in it.
    orders: Vec<(CityId, Order, i32)>,
    /// The serial of its latest unit.
    newest: Option<u32>,
}

impl Holdings {
    fn of(view: View) -> Self {
        let order = |city: &City| city.order().map(|order| (city.id, order, city.hammers_in(order)));
        Self {
            turn: view.turn(),
            techs: view.me().techs.clone(),
            met: view.me().met,
            orders: view.cities().filter_map(order).collect(),
            newest: view.units().map(|unit| unit.serial).max(),
        }
    }
}

/// How many turns it takes to gather so much, if it is ever gathered.
fn turns_for(needed: i32, rate: i32) -> Option<i32> {
    (rate > 0).then(|| (needed.max(1) - 1) / rate + 1)
}
