//! Orders for every unit, each kind in its own way.

mod aircraft;
pub(crate) mod archaeologists;
mod army;
pub(crate) mod battle;
pub(crate) mod diplomats;
pub(crate) mod disbanding;
pub(crate) mod executives;
mod explorer;
mod game_hunting;
mod garrison;
mod great_people;
mod hunting;
mod line;
pub(crate) mod missionaries;
pub(crate) mod movement;
pub(crate) mod preachers;
pub(crate) mod promotions;
mod settler;
mod spies;
pub(crate) mod tactics;
mod talents;
pub(crate) mod traders;
pub(crate) mod turn;
pub(crate) mod voyage;
pub(crate) mod worker;
