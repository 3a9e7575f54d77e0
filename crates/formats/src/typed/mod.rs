//! What people type, or save from a spreadsheet: tables and TOML, and the numbers and years in them.

mod number;
mod setting;
mod sheet;
mod toml;

pub use number::{Unfit, decimal, marked_year, quantity, year};
pub use setting::key_and_value;
pub use sheet::{MOST_BYTES, Row, Sheet, cells, folded, lines, simplified, without_comments};
pub use toml::{BACKSLASHES, versioned_toml};
