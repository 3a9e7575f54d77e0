//! Civilization V's database, built in memory. Internal to Regent: nothing here is a stable interface.

mod database;
mod history;
mod operation;
mod quoting;
mod sandbox;
mod script;
mod stop;

pub use database::{Cell, Database, Value};

pub use stop::Stop;

pub use history::Mark;
pub use operation::{Column, Operation, Verb};
pub use quoting::{literal, quoted};
