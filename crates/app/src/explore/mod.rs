//! What the site asks about the rules, beyond the answers of the other jobs.

mod causes;
mod edits;
mod pace;
mod records;
mod tech_costs;

pub use causes::causes;
pub use edits::{Changes, checked_edits, edited_file, patch};
pub use pace::pace;
pub use records::{numbers, search, values};
pub use tech_costs::tech_costs;
