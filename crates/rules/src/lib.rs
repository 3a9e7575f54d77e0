//! The rules of a game, in two layers. Internal to Regent: nothing here is a stable interface.
//!
//! A [`Source`] holds records under the files' own names, each value with its file, line and bytes. Overrides and
//! patches act there. [`compile`] checks a source once and turns it into a [`Ruleset`]: dense tables indexed by typed
//! ids, which are all that a game reads. The [`formula`] module holds the arithmetic that games and `explain` share.

mod ability;
mod check;
mod compile;
pub mod coverage;
mod effect;
mod fault;
pub mod formula;
mod hash;
mod ids;
pub mod lint;
pub mod omissions;
pub mod pacing;
mod role;
pub mod saved;
pub mod source;
mod stored;
mod tables;
mod titles;
pub mod trust;
mod yields;

pub use ability::{Abilities, Ability, AbilityValues, Situation};
pub use compile::{Compiled, compile};
pub use effect::{Change, Count, Effect, Effects, Keyed, Requirement, Scope, Stat, Totals, YieldStat};
pub use fault::{Fault, Place, nearest};
pub use hash::{StableHasher, stable_hash};
pub use ids::*;
pub use source::Source;
pub use stored::Stored;
pub use tables::*;
pub use titles::{Titles, title_fields};
pub use yields::{Yield, Yields};
