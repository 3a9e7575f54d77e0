//! What players can do to and with one another. What a leader thinks of it all is in `counsel`.
//!
//! A *team* is a player and its permanent ally. A *bloc* is a team and its vassals: blocs make war and peace as one.

mod agreement;
mod assembly;
mod colony;
mod deal;
mod frontier;
mod offer;
mod relation;
mod strength;
mod union;
mod war;

pub use agreement::{Agreement, Tie};
pub(crate) use assembly::Session;
pub use deal::{Deal, Item, Treaty};
pub use frontier::Frontier;
pub use offer::Offer;
pub use relation::{Intent, Relation, WarPlan};
pub use union::Vassalage;
