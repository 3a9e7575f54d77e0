//! The computer player. Internal to Regent: nothing here is a stable interface.
//!
//! A [`Mind`] reads its seat's view and sends the same checked commands as a person. It knows no type by name: it values
//! things by their effects, so it plays any mod. Its budgets are in work, never in time, so it is deterministic.

mod autoplay;
mod barbarians;
mod catalog;
mod civ3;
mod errand;
mod facts;
mod faith;
mod foresight;
mod goal;
mod government;
mod hurry;
mod military;
mod production;
mod recruiting;
mod research;
mod route;
mod scale;
mod sites;
mod strategy;
mod strength;
mod survey;
mod talks;
mod treasury;
mod units;
mod vp;
mod walk;
mod war;
mod works;
mod worth;

pub use autoplay::{Autoplay, Help, SavedTable};

mod prelude {
    pub(crate) use crate::Mind;
    pub(crate) use crate::catalog::Duty;
    pub(crate) use crate::errand::Task;
    pub(crate) use crate::facts::*;
    pub(crate) use crate::walk::Progress;
    pub use regent_game::*;
    pub use regent_rules::formula::{Consent, Denial, Grounds, Role, deny_if, percent, raised};
    pub use regent_rules::*;
    pub use serde::{Deserialize, Serialize};
    pub use std::cmp::Reverse;
}

use prelude::*;

/// The controller of one seat, with all that it remembers between turns.
#[derive(Clone, Serialize, Deserialize)]
pub struct Mind {
    #[serde(skip)]
    catalog: catalog::Catalog,
    /// A roll that lasts the game, for traits that differ between games.
    quirk: i32,
    survey: survey::Survey,
    goal: goal::Goal,
    #[serde(skip)]
    router: route::Router,
    errands: errand::Errands,
    sites: sites::Sites,
    works: works::Works,
    strategy: strategy::Strategy,
    dealings: Table<PlayerId, talks::Dealings>,
    war: war::WarRoom,
    /// The tech that the present research leads to.
    wanted_tech: Option<TechId>,
    /// What it would cost to bring every unit up to date.
    upgrade_bill: i32,
    next_revolution: i32,
    next_conversion: i32,
}

impl Mind {
    pub fn new(view: View) -> Self {
        Self {
            catalog: catalog::Catalog::new(view),
            quirk: view.dice(Roll::Quirk as usize).below(1 << 20),
            survey: survey::Survey::new(view),
            goal: goal::Goal::default(),
            router: route::Router::default(),
            errands: errand::Errands::default(),
            sites: sites::Sites::default(),
            works: works::Works::default(),
            strategy: strategy::Strategy::default(),
            dealings: view.me().relations.map(|_| talks::Dealings::default()),
            war: war::WarRoom::default(),
            wanted_tech: None,
            upgrade_bill: 0,
            next_revolution: 0,
            next_conversion: 0,
        }
    }

    /// Gives all of one turn's orders. The caller then ends the turn.
    pub fn play_turn(&mut self, seat: &mut Seat) {
        if seat.view().me().role == Role::Barbarian {
            return self.play_barbarians(seat);
        }
        if seat.view().me().role == Role::CityState {
            return self.play_city_state(seat);
        }
        self.answer_offers(seat);
        self.take_survey(seat.view());
        self.choose_strategy(seat);
        self.consider_war(seat);
        self.review_sites(seat.view());
        self.command_units(seat);
        self.play_vp(seat);
        self.choose_research(seat);
        self.govern(seat);
        self.run_cities(seat);
        self.thin_army(seat);
        self.shed_idle_workers(seat);
        self.set_sliders(seat);
        self.conduct_diplomacy(seat);
    }

    /// Whether a review that comes round every `period` turns is due. Players' reviews fall on different turns.
    fn is_due(&self, view: View, period: i32) -> bool {
        (view.turn() + self.quirk) % period == 0
    }
}

/// The subjects that keep a mind's rolls apart.
#[derive(Clone, Copy)]
enum Roll {
    Quirk,
    Research,
    Production,
    War,
    Contact,
    Hiring,
    Peace,
    Mastery,
    Rebuke,
    Unit,
    Razing,
    Policy,
}

impl Roll {
    fn dice(self, view: View, subject: usize) -> Dice {
        view.dice(self as usize).about(subject)
    }
}
