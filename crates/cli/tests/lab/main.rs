//! `simulate`, `calibrate`, `apply`, `replay`, `fidelity` and tournaments as a user meets them.

mod apply;
mod bad_input;
mod c2c;
mod calendar;
mod calendar_fit;
mod calibrate;
mod cluster;
mod compare;
mod corpus;
mod desk;
mod engines;
mod fidelity;
#[cfg(unix)]
mod interruptions;
mod levels;
mod library;
#[cfg(target_os = "linux")]
mod limits;
mod manual;
mod mod_options;
mod names;
mod observe;
mod observed;
// The other test binary uses the rest of it.
#[allow(dead_code)]
#[path = "../cli/program.rs"]
mod program;
mod project;
mod samples;
mod saved_forms;
mod shards;
mod simulate;
mod story;
mod tournament;
mod vp;
