//! The commands that keep no run, as a user meets them. One test binary, to save linking.

mod absurd_rules;
mod bad_input;
mod bench;
mod civ5;
#[path = "../common/mod.rs"]
mod common;
mod display_names;
mod explain;
mod extreme_values;
mod inspect;
mod leaders;
mod lint;
mod lint_findings;
mod output;
mod schemas;
mod slips;
mod toy;
mod trade;
mod vp;
mod vp_database;
