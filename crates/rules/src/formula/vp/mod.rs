//! The arithmetic of Vox Populi.

mod army;
mod bonus;
mod cost;
mod factors;
mod needs;

pub use army::{SupplyFactors, WarSide};
pub use bonus::{BonusFactors, Payment};
pub use needs::{Need, NeedModifiers, approval};
