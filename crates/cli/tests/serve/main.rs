//! `regent serve`, as a bot would use it. The tests in a browser are in `crates/web/tests`.

mod commands;
mod corpus;
mod fog;
mod guards;
mod replays;
mod saves;
mod site;
