//! The arithmetic of Vox Populi.

mod army;
mod bonus;
mod cost;
mod damage;
mod factors;
mod needs;
mod prices;
mod standing;

pub use army::{SupplyFactors, WarSide};
pub use bonus::{BonusFactors, Payment};
pub use damage::Fortress;
pub use needs::{Need, NeedModifiers, approval};
pub use prices::Purchase;
pub use standing::{Electorate, influence_percent, share_followers};
