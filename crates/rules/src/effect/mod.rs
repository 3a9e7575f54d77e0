//! What a building, civic, trait, tech, policy or project does.
//!
//! Importers turn fields into [`Effect`]s by the rows of a table. The game sums them into [`Totals`] when a source
//! changes, and the AI values a thing by reading its list.

mod basis;
mod change;
mod list;
mod requirement;
mod totals;

pub use basis::{Basis, Gift, Occasion, Tally, TileKind, TileState, WorkKind};
pub use change::{Change, Keyed, Stat, YieldStat};
pub use list::{Count, Effect, Effects, Scope};
pub use requirement::{Prerequisite, Requirement, Speedups};
pub use totals::Totals;
