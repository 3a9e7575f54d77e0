//! The difficulty ladder: what each level gives, how the stand-in fares on it, and the edits that even it out.

mod ablation;
mod contrast;
mod effects;
mod measure;
pub mod pages;
mod sheet;
mod standing;
mod steps;
mod tune;

pub use ablation::{Ablation, Worth, ablate};
pub use contrast::{Contrast, EffectChange, FieldChange};
pub use effects::Effect;
pub use measure::{Ladder, measure};
pub use sheet::{IdleField, Row, Rung, Sheet, find_rung, rungs};
pub use standing::{Shift, Standing};
pub use steps::{Mark, Step};
pub use tune::{Gauge, LevelAim, LevelTarget, Tuner, Tuning, Wish};
