//! Text for the terminal that several commands share.

mod agreement;
mod charges;
mod columns;
mod comparison;
pub mod diagnostic;
mod findings;
mod ladder;
mod observed;
mod tournament;
mod trust;
mod worth;

pub use agreement::agreement;
pub use columns::{bullet, columns, grid, wrapped};
pub use findings::{findings, not_simulated};
pub use ladder::Layout;
pub use observed::observed;
pub use trust::trust_verdict;
