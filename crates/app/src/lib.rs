//! Regent's jobs, one function each. Internal to Regent: nothing here is a stable interface.
//!
//! A job takes a request and a [`progress::ProgressSink`], and returns an answer that serialises to the job's JSON. It
//! parses no command line and prints nothing, so the command line, the server and the library all call the same code.
//!
//! [`input`] and [`batch`] hold the parts that requests share. [`live`] holds games that last from one call to the next,
//! and [`lab`] the mods and the queue of jobs that the site has open.

pub mod apply;
pub mod balance;
pub mod batch;
pub mod bench;
pub mod calendar;
pub mod calibrate;
pub mod compare;
pub mod explain;
pub mod explore;
pub mod fidelity;
pub mod init;
pub mod input;
pub mod inspect;
pub mod lab;
pub mod leaders;
pub mod levels;
pub mod live;
pub mod observe;
pub mod problem;
pub mod progress;
pub mod project;
pub mod recorder;
pub mod replay;
pub mod schema;
pub mod simulate;
pub mod tune;
pub mod undo;
mod wording;
