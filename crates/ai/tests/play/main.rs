//! Whole games, by the AI and by random commands, with every invariant and cache checked as they go.

mod choices;
mod controllers;
#[path = "../common/games.rs"]
mod games;
mod later_systems;
mod mixed_systems;
mod playthroughs;
mod random_commands;
mod random_play;
#[path = "../../../formats/tests/common/reference.rs"]
mod reference;
#[path = "../../../formats/tests/common/seeded.rs"]
mod seeded;
mod setups;
mod upkeep;
mod weights;
mod whole_games;
