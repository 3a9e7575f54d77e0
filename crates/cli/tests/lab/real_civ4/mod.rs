//! `--engine civ4`, `--confirm-with civ4` and `recorder`, with a made-up program in place of the real code.

mod confirm;
mod engine;
pub mod installation;
mod recorder;
mod site;
