//! What is stored of a game, and the names of a run's files. None of these types holds one of the engine's, so the
//! engine can change without changing a stored format.

mod charges;
mod decision;
mod decision_text;
pub mod files;
mod game;
mod game_file;
mod games;
mod income;
mod observation;
mod usage;

pub use charges::{ChargeDifference, Charges};
pub use decision::{DecisionRecord, ItemRecord, ReasonTerms};
pub use decision_text::DecisionText;
pub use game::{DeedsRecord, GameRecord, History, PlayerRecord, SeatRole, WarRecord};
pub(crate) use game_file::{GameFile, Line};
pub(crate) use games::Entry;
pub use games::Games;
pub use income::{Amounts, EraIncome};
pub use observation::Observation;
pub use usage::Usage;
