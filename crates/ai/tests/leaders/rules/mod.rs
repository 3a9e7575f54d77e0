//! The rules of diplomacy that are no leader's field, played through commands.

mod alliances;
mod colonies;
mod deals;
mod elections;
mod options;
mod peace;
mod requests;
mod techs;
mod vassals;
mod wars;
