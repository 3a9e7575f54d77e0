//! What each city works and builds.

mod annexing;
mod buildings;
mod case;
mod civilians;
mod defenders;
mod focus;
mod hurry;
mod military;
mod missionaries;
mod navy;
mod priorities;
mod production;
mod projects;
mod recruiting;
mod special_forces;
pub(crate) mod turn;
mod wardens;
mod workforce;
