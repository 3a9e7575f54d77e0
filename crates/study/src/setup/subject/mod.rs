//! The things whose worth can be measured: what a player is, and what it can choose.

mod facts;
mod holder;
mod kind;
mod owners;

pub use facts::Subject;
pub(crate) use holder::Holder;
pub use kind::SubjectKind;
