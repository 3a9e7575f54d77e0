//! The difficulty ladder: what each level gives, how the stand-in fares on it, and the edits that even it out.

mod ablation;
mod bench;
mod contrast;
mod effects;
mod measure;
mod outcome;
pub mod pages;
mod sheet;
mod standing;
mod steps;
mod tune;
mod tuning;

pub use ablation::ablate;
pub use contrast::{Contrast, EffectChange, FieldChange};
pub use effects::Effect;
pub use measure::measure;
pub use outcome::{Ablation, Ladder, Worth};
pub use sheet::{IdleField, Row, Rung, Sheet};
pub use standing::{Shift, Standing};
pub use steps::{Mark, Step};
pub use tune::Tuner;
pub use tuning::{LevelAim, Tuning};

pub use crate::rungs::{find_rung, rungs};
pub use crate::wish::{Gauge, LevelTarget, Wish};
