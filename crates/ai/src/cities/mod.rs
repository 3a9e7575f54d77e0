//! What each city works and builds.

mod focus;
mod hurry;
mod military;
mod missionaries;
mod priorities;
mod production;
mod projects;
pub(crate) mod recruiting;
pub(crate) mod turn;
