//! Reading and writing every format. One test binary, to save linking.

mod biq;
mod builtin;
mod civ4;
mod civ5;
mod corpus;
mod coverage;
mod files;
mod forgiving;
mod mods;
mod mutations;
mod native;
mod readers;
#[path = "../common/reference.rs"]
mod reference;
#[path = "../common/seeded.rs"]
mod seeded;
mod support;
mod write_back;
