//! Batches of games, their statistics, and calibration. Internal to Regent: nothing here is a stable interface.
//!
//! A [`Subject`] says what to play. A [`Run`] plays it on an [`Engine`] and keeps each game in its folder, so that nothing
//! is played twice. [`simulate`], [`compare`], a [`tournament`] and a [`Calibrator`] ask a run for games, and what they
//! have [`Studied`] becomes [`Findings`].

mod absurdity;
mod band;
mod batch;
pub mod bonus;
pub mod calendar;
mod calibrate;
pub mod compare;
pub mod dates;
mod engine;
pub mod files;
mod findings;
mod goal;
mod job;
pub mod ladder;
mod left_out;
mod levers;
pub mod markdown;
mod milestone;
mod narrator;
pub mod observe;
mod private_paths;
mod record;
mod rotation;
mod round;
mod run;
mod rungs;
mod simulate;
mod spreadsheet;
pub mod stats;
mod studied;
mod subject;
mod summary;
mod table;
mod threads;
mod tournament;
mod unplayed;
mod venue;
mod who;
mod wish;
pub mod words;

pub use absurdity::Absurdity;
pub use band::{Band, Reading};
pub use batch::{Batch, LostGame};
pub use calibrate::{Advice, Assumptions, Method, Outlook, Route, SlopeSource, Slopes, USUAL_SPREAD};
pub use calibrate::{Aim, Calibration, Calibrator, Ending, LeverMove, SideEffect, TechCost, refusal};
pub use engine::{Engine, Freeciv, Launch, Program, Regent, RegentWithReasons, Setup, Stop};
pub use findings::{Findings, Found, RecipeNames};
pub use goal::{Goal, Target, TargetText};
pub use job::{Job, KeptSide};
pub use left_out::LeftOut;
pub use levers::cost_name;
pub use milestone::era_to_reach;
pub use narrator::Narrator;
pub use private_paths::without_folders;
pub use record::{
    DecisionRecord, DeedsRecord, GameRecord, History, ItemRecord, PlayerRecord, ReasonTerms, SeatRole, WarRecord,
};
pub use rotation::{Rotation, playable_leaders};
pub use round::{Purpose, Round};
pub use run::{Folder, KeptRun, Progress, Run, Shard, calibrations_under, last_written};
pub use simulate::simulate;
pub use studied::Studied;
pub use subject::{KnobStudy, Study, Subject};
pub use summary::{Arrival, Curve, Spread, Summary, VictoryShare};
pub use table::{TableNames, usual_players};
pub use threads::side_by_side;
pub use tournament::{Difference, Entrant, Feat, Tournament, tournament};
pub use unplayed::Unplayed;
pub use venue::{Cluster, Venue, work};
pub use who::Who;
