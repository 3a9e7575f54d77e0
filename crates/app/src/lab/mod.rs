//! What the site has open: mods, the queue of jobs, and the user's own settings.
//!
//! A request names a mod, a run or a dropped file by an id, and a job's settings by the names of their flags. Only the
//! opening of a mod and the listing of a folder take a path, and nothing takes a program.

mod command;
mod file_names;
mod flags;
pub mod folders;
mod home;
mod jobs;
mod mods;
mod patching;
mod places;
mod queue;
mod requests;
mod settings;
mod status;
mod uploads;
mod workbench;

pub use flags::Flags;
pub use mods::ModRequest;
pub use patching::ApplyWhat;
pub use settings::{Settings, desktop_folder};
pub use status::{JobKind, JobRequest};
pub use workbench::Lab;
