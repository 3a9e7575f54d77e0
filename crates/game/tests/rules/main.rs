//! The rules of Beyond the Sword and of Civilization III, played through a player's own commands and checked against
//! figures worked by hand.

mod arena;
mod barbarians;
mod borders;
mod civ3;
mod combat;
mod conquest;
mod government;
mod great_people;
mod growth;
mod handicaps;
mod hurry;
mod maps;
mod options;
mod pace;
mod play;
mod production;
mod research;
mod ships;
mod treasury;
mod victory;
mod wilds;
