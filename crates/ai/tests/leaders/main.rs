//! Leaders and diplomacy, in arranged games: each field of a personality changes a decision, and each rule holds.

mod fields;
mod level_guard;
mod levels;
mod names;
#[allow(dead_code, reason = "the game's own tests use the rest")]
#[path = "../../../game/tests/rules/play.rs"]
mod play;
mod rules;
mod setup;
mod talks;

mod prelude {
    pub use crate::play::*;
    pub use crate::setup::*;
    pub use crate::talks::*;
    pub use regent_rules::formula::Grounds;
}
