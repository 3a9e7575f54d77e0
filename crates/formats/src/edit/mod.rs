//! Edits back to bytes. Only the top layer of the rules is ever written: what lies under a mod is not the mod's.
//!
//! | Top layer | A value of its own | A value from a layer under it |
//! | --- | --- | --- |
//! | Civ4 folder | Replaced in place | The whole file is copied into the mod, and replaced there. A define is added to `GlobalDefinesAlt.xml` |
//! | Civ3 file | Replaced in place, in the uncompressed file | Refused |
//! | Civ5 files | A new mod updates it in SQL | The same |
//! | Native file | Replaced in place | Added to the file |
//! | Built-in | A new native file extends the built-in | The same |

mod apply;
mod biq;
mod bytes;
mod change;
mod civ4;
mod civ5;
mod defaulted;
mod insertion;
mod landing;
mod layout;
mod native;
mod patch;
mod plan;
mod plan_level;
mod plan_rows;
mod rows;
mod values;
mod xml_lists;
mod xml_rows;

pub use plan::plan;
use plan::{Top, plan_values};

pub use change::{FileChange, OVERLAY};
use change::{Placed, Value, is_shared, overridden};

pub use apply::Proposal;
pub(crate) use apply::counted;
pub(crate) use civ4::{in_own_case, plan_twin};
pub use civ5::takes_sql;
pub use insertion::Insertion;
pub(crate) use landing::Landing;
pub use landing::{Applied, ApplyError, Places};
pub use patch::unified_diff;
pub use plan_level::plan_with_level;
pub use plan_rows::plan_with_rows;
pub use rows::RowsEdit;
pub(crate) use values::plan_overrides;
pub use values::{SetValue, set_values};
