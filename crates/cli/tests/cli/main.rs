//! The `regent` program as a user meets it. All but the lab's commands share this one test binary, to save linking.

mod absurd_rules;
mod bad_input;
mod bench;
mod civ5;
mod explain;
mod extreme_values;
mod inspect;
mod leaders;
mod lint;
mod output;
mod program;
mod schemas;
mod trade;
mod vp;
