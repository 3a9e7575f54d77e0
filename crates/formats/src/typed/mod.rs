//! What people type, or save from a spreadsheet: tables and TOML, and the numbers and years in them.

mod delimited;
mod names;
mod number;
mod row;
mod setting;
mod sheet;
mod table_file;
mod toml;
mod workbook;

pub use names::{folded, simplified};
pub use number::{Unfit, decimal, marked_year, percent, quantity, year};
pub use row::{MOST_BYTES, Row};
pub use setting::key_and_value;
pub use sheet::Sheet;
pub use table_file::{TableFile, split_worksheet};
pub use toml::{BACKSLASHES, versioned_toml};
