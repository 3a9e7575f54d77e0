//! A ladder as headed tables and lists, which the terminal, Markdown and the report each lay out in their own way.

mod exact;
mod part;
mod played;

pub use exact::{contrasts, contrasts_csv, fields, sheet, sheet_csv};
pub use part::Part;
pub use played::{ablation_verdict, headline, played, step_name};
