//! The difficulty levels: what they give, and how a stand-in for the human fares on them.

mod play;
mod sheet;

pub use play::{AblationRequest, PlayLevelsRequest, play_levels};
pub use sheet::{LevelsAnswer, LevelsRequest, levels, levels_of};
