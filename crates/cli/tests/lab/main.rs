//! The commands that keep a run in a folder or work from one, as a user meets them. One test binary, to save linking.

mod apply;
mod bad_input;
mod balance;
mod c2c;
mod calendar;
mod calendar_fit;
mod calibrate;
mod calibrate_observed;
mod cluster;
#[path = "../common/mod.rs"]
mod common;
mod compare;
mod corpus;
mod declarations;
mod desk;
mod engines;
mod fidelity;
mod forecast;
mod freeciv;
#[cfg(unix)]
mod interruptions;
mod kmod;
mod levels;
mod library;
#[cfg(target_os = "linux")]
mod limits;
mod manual;
mod mod_options;
mod names;
mod observe;
mod project;
#[cfg(unix)]
mod real_civ4;
mod run_folders;
mod samples;
mod saved_forms;
mod set_values;
mod shards;
mod simulate;
mod story;
mod subjects;
mod tournament;
mod tune;
mod undo;
mod unplayed;
mod vp;
#[cfg(unix)]
mod waiting;
