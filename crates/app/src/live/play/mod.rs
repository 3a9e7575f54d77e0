//! A game with a person, or a bot, in the first seat.

pub mod assemblies;
mod battle;
mod choice;
mod citizens;
pub mod city;
mod city_states;
pub mod congress;
mod corporations;
pub mod culture;
pub mod empire;
pub mod ending;
pub mod espionage;
mod flights;
mod format_1;
mod huts;
mod missions;
mod odds;
mod order_log;
mod purchases;
mod report;
mod request;
mod research_goal;
pub mod save;
mod session;
mod speech;
mod standing_orders;
mod state;
pub mod talks;
mod turn;
pub mod unit;
mod vp;
mod way;

pub use session::Session;
pub use way::planned_path;

/// Does ahead of time what is slow for a large mod, and the same in each of its games.
pub fn prepare(rules: &super::Rules) -> crate::problem::Answer<()> {
    save::pack_rules(rules)?;
    rules.tables.civics.ids().for_each(|civic| _ = rules.about(civic));
    Ok(())
}
