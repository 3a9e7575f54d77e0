//! Rule files to source records, and edits back to bytes. Internal to Regent: nothing here is a stable interface.

mod biq;
mod builtin;
mod civ4;
mod civ5;
mod copies;
pub mod edit;
mod foreign;
pub mod knobs;
mod limits;
mod load;
pub mod logs;
mod mod_copy;
mod native;
mod recipe;
pub mod recorder;
pub mod revision;
pub mod snapshot;
pub mod store;
pub mod text;
pub mod typed;
mod xml;

use limits::{MOST_DEFINES, MOST_ITEMS};

pub use builtin::{DEFAULT_RULES, names as builtin_names};
pub use civ4::Installation;
pub use load::load;
pub use mod_copy::{GameEdits, ModCopy};
pub use native::{FORMAT as RULESET_FORMAT, INSERT_AFTER};
pub use recipe::Recipe;
