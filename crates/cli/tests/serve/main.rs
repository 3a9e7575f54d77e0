//! `regent serve`, as a bot would use it. The tests in a browser are in `crates/web/tests`.

mod commands;
#[path = "../common/mod.rs"]
mod common;
mod corpus;
mod explore;
mod fog;
mod guards;
mod later_systems;
mod released;
mod replays;
mod saves;
mod site;
