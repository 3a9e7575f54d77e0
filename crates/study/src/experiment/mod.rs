//! What a run is asked to play and why: the rules, the job, its targets, and the costs that it may edit.

mod goal;
mod interface;
mod job;
mod knobs;
mod ladder_goal;
mod left_out;
mod levers;
mod model_error;
mod own_engine;
mod study;
mod target_text;
mod unplayed;
mod worth_goal;

pub use goal::{Goal, Target};
pub use interface::Experiment;
pub use job::{Job, StoredSide};
pub use knobs::KnobStudy;
pub use ladder_goal::{LadderGoal, LevelTarget, Metric};
pub use left_out::LeftOut;
pub use levers::{Cost, Levers, cost_name};
pub use model_error::{ArrivalError, ModelError};
pub use study::Study;
pub use target_text::TargetText;
pub use unplayed::Unplayed;
pub(crate) use unplayed::key_of;

pub use worth_goal::{WorthGoal, WorthTarget};
