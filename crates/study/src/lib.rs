//! Batches of games, their statistics, and calibration. Internal to Regent: nothing here is a stable interface.
//!
//! A [`Study`] says what to play. A [`Run`] plays it on an [`Engine`] and keeps each game in its folder, so that nothing
//! is played twice. [`simulate`] and a [`Calibrator`] ask a run for games and return [`Findings`].

mod arrival;
mod batch;
mod calibrate;
mod engine;
mod findings;
mod record;
mod run;
mod simulate;
pub mod stats;
mod summary;
pub mod words;

pub use arrival::{Arrival, Spread, Who, era_to_reach};
pub use batch::LostGame;
pub use calibrate::{Aim, Calibration, Calibrator, Ending, Goal, LeverMove, Purpose, Round, Target, TargetText};
pub use engine::{Engine, Regent, Stop};
pub use findings::{Findings, LeftOut, RecipeNames};
pub use record::{GameRecord, History, PlayerRecord, SeatRole, WarRecord};
pub use run::{Folder, Job, KeptRun, Progress, Run, Study, TableNames, files};
pub use simulate::simulate;
pub use summary::{Curve, Summary, VictoryShare};
