//! The arithmetic of Civilization III.
//!
//! Two levels are in force: the game's, which the human picks, and the AI's own, which the rule file names.

mod city;
mod corruption;
mod cost;
mod empire;
mod factors;
mod war;

pub use city::{Faces, Mood};
pub use corruption::{CityLocation, CorruptionFactors, Loss};
pub use empire::ANARCHY_ROLL;
pub use war::{Combatant, FULL_HEALTH};
