//! Whole games, by the AI and by random commands, with every invariant and cache checked as they go.

mod random_commands;
mod random_play;
mod tables;
mod upkeep;
mod whole_games;
