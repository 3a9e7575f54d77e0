//! Civilization III's own systems, which a ruleset chooses by having their tables. Its cities are in `city::civ3`.

mod camps;
mod combat;
mod government;
mod prices;
mod research;
mod start;
mod tiles;

pub use government::GovernmentForecast;
