//! Leaders and diplomacy, in arranged games: each field of a personality changes a decision, and each rule holds.

mod fields;
#[allow(dead_code, reason = "the other test binaries use the rest")]
#[path = "../common/games.rs"]
mod games;
mod level_guard;
mod levels;
mod names;
mod overseas;
#[allow(dead_code, reason = "the game's own tests use the rest")]
#[path = "../../../game/tests/rules/play/mod.rs"]
mod play;
#[path = "../../../formats/tests/common/reference.rs"]
mod reference;
mod rules;
mod settling;
mod setup;
mod steps;
mod talks;

mod prelude {
    pub use crate::overseas::*;
    pub use crate::play::*;
    pub use crate::setup::*;
    pub use crate::talks::*;
    pub use regent_rules::formula::Grounds;
}
