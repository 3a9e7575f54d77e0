//! Fights between units.

pub mod air;
pub mod bombard;
pub mod captives;
pub mod city_defense;
pub mod collateral;
pub mod exchange;
pub mod experience;
pub mod fight;
pub mod healing;
pub mod hit_points;
pub mod medics;
pub mod odds;
pub mod ranged;
pub mod strength;
mod surrounding;
pub mod traps;
pub mod withdrawal;
