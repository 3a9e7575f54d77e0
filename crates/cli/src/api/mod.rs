//! What the library exports. No type of an internal crate shows through it.

mod batch;
mod error;
mod game;
mod results;
mod rules;
mod table;

pub use batch::{Batch, Targets};
pub use error::Error;
pub use game::Game;
pub use results::{Arrival, Calibration, Edit, Estimate, Simulation};
pub use rules::{Explanation, Rules, RulesBuilder};
pub use table::Table;

/// The form that the command line prints, whose keys are documented and stable.
fn document(answer: &impl serde::Serialize) -> Result<serde_json::Value, Error> {
    serde_json::to_value(answer).map_err(|error| Error::new(regent_rules::Fault::new(error.to_string())))
}

fn pairs(given: &[(&str, &str)]) -> Vec<String> {
    given.iter().map(|(name, value)| format!("{name}={value}")).collect()
}
