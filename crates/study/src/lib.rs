//! Batches of games, their statistics, and calibration. Internal to Regent: nothing here is a stable interface.
//!
//! A [`Subject`] says what to play. A [`Run`] plays it on an [`Engine`] and keeps each game in its folder, so that nothing
//! is played twice. [`simulate`], [`compare`], a [`tournament`] and a [`Calibrator`] ask a run for games and return [`Findings`].

mod arrival;
mod band;
mod batch;
pub mod bonus;
pub mod calendar;
mod calibrate;
pub mod compare;
mod engine;
mod findings;
pub mod ladder;
pub mod observe;
mod record;
mod run;
mod simulate;
mod spreadsheet;
pub mod stats;
mod subject;
mod summary;
mod threads;
mod tournament;
mod venue;
pub mod words;

pub use arrival::{Arrival, Spread, Who, era_to_reach};
pub use band::{Band, Reading};
pub use batch::{Batch, LostGame};
pub use calibrate::{Advice, Assumptions, Method, Outlook, Route, SlopeSource, Slopes, USUAL_SPREAD};
pub use calibrate::{Aim, Calibration, Calibrator, Ending, Goal, LeverMove, Purpose, Round, Target, TargetText};
pub use engine::{Engine, Freeciv, Launch, Program, Regent, RegentWithReasons, Setup, Stop};
pub use findings::{Findings, LeftOut, RecipeNames};
pub use record::{
    DecisionRecord, DeedsRecord, GameRecord, History, ItemRecord, PlayerRecord, ReasonTerms, SeatRole, WarRecord,
};
pub use run::{Folder, Job, KeptRun, KeptSide, Progress, Run, Shard, TableNames, files};
pub use simulate::simulate;
pub use subject::{KnobStudy, Study, Subject};
pub use summary::{Curve, Summary, VictoryShare};
pub use threads::side_by_side;
pub use tournament::{Difference, Entrant, Feat, Rotation, Tournament, playable_leaders, tournament};
pub use venue::{Cluster, Venue, work};
