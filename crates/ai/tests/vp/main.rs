//! Vox Populi's systems and levels, played through players' own commands and by the AI.

mod bonus;
mod culture;
mod fields;
#[allow(dead_code, reason = "the other test binaries use the rest")]
#[path = "../common/games.rs"]
mod games;
mod hexes;
mod later;
#[allow(dead_code, reason = "the game's own tests use the rest")]
#[path = "../../../game/tests/rules/play/mod.rs"]
mod play;
mod setup;
mod systems;
mod whole_games;
