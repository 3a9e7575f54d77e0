//! The game itself: map, cities, units, diplomacy and the turn. Internal to Regent: nothing here is a stable interface.
//!
//! A [`Game`] does no I/O and holds only integers. Whoever controls the active player takes its [`Seat`], reads the
//! [`View`], sends [`Command`]s and then calls [`Game::end_turn`]. The same rules, settings, seed and commands give the
//! same game on any machine.

mod audit;
mod barbarians;
mod chronicle;
mod city;
mod civ3;
mod command;
mod counsel;
mod dice;
mod diplomacy;
mod empire;
mod events;
mod game;
mod ids;
mod journal;
mod map;
mod mapgen;
mod refusal;
mod saving;
mod score;
mod settings;
mod setup;
mod space;
mod turn;
mod unit;
mod victories;
mod victory;
mod view;
mod vp;

pub use chronicle::{Chronicle, Deeds, Sample, War};
pub use city::{City, Focus, Order, Output};
pub use civ3::GovernmentForecast;
pub use command::{CityCommand, Command, UnitCommand};
pub use counsel::Greeting;
pub use dice::{Dice, Draw};
pub use diplomacy::{Agreement, Deal, Frontier, Intent, Item, Offer, Relation, Tie, Treaty, Vassalage, WarPlan};
pub use empire::{Accounts, Player};
pub use events::Event;
pub use game::Game;
pub use ids::{AreaId, CityId, PlayerId, PlayerSet, TileId, UnitId};
pub use journal::{Decision, Entry, Reason};
pub use map::{Area, CITY_TILES, Grid, Land, Relief, Surface};
pub use refusal::Refusal;
pub use saving::{SavedGame, Saving};
pub use settings::{GameOption, MapKind, Settings, VictoryKind};
pub use unit::{Mission, Mover, Odds, Unit};
pub use victory::Outcome;
pub use view::{ForeignCity, Overview, Party, Rival, Seat, View};
pub use vp::{Approval, Award, RouteKind, Supply, TradeRoute};

/// What nearly every module of this crate needs.
mod prelude {
    pub(crate) use crate::refusal::{Check, require};
    pub use crate::*;
    pub use regent_rules::formula::{
        Consent, Denial, Formulas, Grounds, Role, dealt, deny_if, narrow, percent, raised,
    };
    pub use regent_rules::*;
    pub use serde::{Deserialize, Serialize};
}
