//! The rules of Beyond the Sword and of Civilization III, played through a player's own commands and checked against
//! figures worked by hand.

mod aircraft;
mod arena;
mod barbarians;
mod borders;
mod civ3;
mod combat;
mod conquest;
mod corporations;
mod defenders;
mod espionage;
mod extremes;
mod formulas;
mod government;
mod great_people;
mod growth;
mod handicaps;
mod hurry;
mod later_starts;
mod maps;
mod nukes;
mod options;
mod pace;
mod play;
mod production;
mod research;
mod resolutions;
mod scene;
mod ships;
mod sight;
mod teams;
mod treasury;
mod vassals;
mod victory;
mod wilds;
mod works;
