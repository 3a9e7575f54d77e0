//! The difficulty ladder: what each level gives, how the stand-in fares on it, and the edits that even it out.

mod ablation;
mod contrast;
mod effects;
mod measure;
mod outcome;
mod pace;
pub mod pages;
mod result;
mod runner;
mod sheet;
mod steps;
mod tune;
mod tuning;

pub use ablation::ablate;
pub use contrast::Contrast;
pub use measure::measure;
pub use outcome::{Ablation, Ladder};
pub use pace::measure_pace;
pub use result::LevelResult;
pub use sheet::Sheet;
pub use steps::{Mark, Step};
pub use tune::Tuner;
pub use tuning::Tuning;
