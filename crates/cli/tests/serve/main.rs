//! `regent serve`, as a bot would use it. The tests in a browser are in `crates/web/tests`.

mod commands;
#[path = "../common/mod.rs"]
mod common;
mod corpus;
mod explore;
mod fog;
mod forecasts;
mod guards;
mod hexes;
mod jobs;
mod lab_guards;
mod later_systems;
mod orders;
mod released;
mod replays;
mod saves;
mod site;
