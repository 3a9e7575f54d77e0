//! What people type, or save from a spreadsheet: tables, and the numbers and years in them.

mod number;
mod setting;
mod sheet;

pub use number::{Unfit, decimal, marked_year, quantity, year};
pub use setting::key_and_value;
pub use sheet::{MOST_BYTES, Row, Sheet, cells, lines, simplified, without_comments};
