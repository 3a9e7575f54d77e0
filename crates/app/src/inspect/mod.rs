//! What was loaded, from where, and what Regent makes of each field.

mod check;
mod coverage;
mod intended;
mod inventory;
mod own_fields;
mod value;

pub use check::{CheckFinding, CheckRequest, Checked, check, check_of};
pub use coverage::{Coverage, System};
pub use inventory::{Inventory, inventory, inventory_of};
pub use own_fields::{OwnFields, Share, UnknownField, declaration_lines};
pub use value::get_value;
