//! Reading and writing every format. One test binary, to save linking.

mod biq;
mod builtin;
mod civ4;
mod civ5;
mod corpus;
mod coverage;
mod mods;
mod mutations;
mod native;
mod readers;
mod support;
mod write_back;
