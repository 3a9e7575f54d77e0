//! Finds the costs at which eras arrive on the turns asked for, and confirms them on games not played before.

mod calibrator;
mod cost_curve;
mod guided;
mod observed;
mod obstacle;
mod outcome;
mod prior;
mod response;
mod search;
mod side_effects;
mod simulated;
mod trial;

pub use calibrator::Calibrator;
pub use guided::RealCost;
pub use observed::{Advice, Assumptions, Method, Route, Slopes, TargetForecast, USUAL_SPREAD};
pub use outcome::{Calibration, Ending, LeverMove, TargetResult, TechCost};
pub use side_effects::SideEffect;
pub use simulated::refusal;
