//! The rules of play: the turn, the commands and each system. Internal to Regent: nothing here is a stable interface.
//!
//! A [`Game`] does no I/O and holds only integers. Whoever controls the active player takes its [`Seat`], reads the
//! [`View`], sends [`Command`]s and then calls [`Game::end_turn`]. The same rules, settings, seed and commands give the
//! same game on any machine.

mod actions;
pub mod arena;
mod audit;
mod command;
mod conquest;
mod diplomacy;
mod empire;
mod events;
mod forecast;
mod game;
mod history;
mod lumps;
mod map;
mod mapgen;
mod opinion;
mod refusal;
mod relations;
mod requirements;
mod save;
mod score;
mod setup;
mod systems;
mod teams;
mod tourism;
mod treaties;
mod turn;
mod units;
mod view;

pub use actions::flights::Flight;
pub use actions::missions::Mission;
pub use actions::spying::{SpyOrder, SpySubject};
pub use command::{CityCommand, Command, UnitCommand};
pub use forecast::{CityForecast, Forecast, OrderForecast};
pub use game::Game;
pub use refusal::Refusal;
pub use save::{SavedGame, SavedReason, SavedWarPlan};
pub use setup::draw_leaders;
pub use systems::city::forecast::GovernmentForecast;
pub use systems::combat::exchange::Exchange;
pub use systems::combat::odds::{Edge, Modifier, Odds};
pub use systems::mood::terms::Terms;
pub use systems::treasury::sliders::INCOME_PHASES;
pub use systems::victory::victory_kind;
pub use turn::city_phases;
pub use units::mover::Mover;
pub use view::{ForeignCity, Milestone, Party, Rival, Seat, View};

// What a view shows and a command takes.
pub use conquest::annexing::is_courthouse;
pub use regent_world::{
    Accounts, Agreement, Approval, Area, AreaId, Award, Ballot, Branch, Business, Chronicle, City, CityId,
    Congregation, Congress, Deal, Decision, Deeds, Dice, Draw, Entry, Event, Focus, Frontier, GameOption, Greeting,
    Grid, Heritage, Intent, Item, Land, Law, MapKind, Offer, Order, Outcome, Output, Piety, Player, PlayerId,
    PlayerSet, Post, Proposal, Reason, Relation, Relief, Resolution, RouteKind, Sample, Session, Settings, Spying,
    Supply, Surface, Tie, TileId, TradeRoute, Treaty, Unit, UnitId, Vassalage, VictoryKind, War, WarPlan, Work, World,
    WorldEffort, bits,
};
