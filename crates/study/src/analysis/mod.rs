//! The kinds of study. Each asks a run for games, and returns what they show.

pub mod agreement;
pub mod balance;
mod band;
pub mod calibrate;
pub mod compare;
mod handicap_log;
mod idle_overrides;
mod interim;
pub mod ladder;
mod pairs;
mod result;
mod simulate;
mod summary;
pub mod tournament;
pub mod tune;
mod usage;

pub use band::{Band, BandResult};
pub use idle_overrides::find_idle_overrides;
pub use interim::Interim;
pub use pairs::Pairs;
pub use result::StudyResult;
pub use simulate::simulate;
pub use summary::{Arrival, BonusShare, Curve, Summary};
pub use usage::Holding;
