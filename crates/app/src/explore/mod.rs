//! What the browser's Explore page asks about the rules, beyond the answers of the other jobs.

mod causes;
mod edits;
mod tech_costs;

pub use causes::causes;
pub use edits::{Changes, checked_edits, patch};
pub use tech_costs::tech_costs;
