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
