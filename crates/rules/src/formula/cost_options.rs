//! The options that change costs, and the date where those go by it.

use crate::ids::{EraId, SeaLevelId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CostOptions {
    pub upscaled_research: bool,
    pub upscaled_production: bool,
    /// This and the next act only under Caveman2Cosmos's profiles.
    pub beeline_stings: bool,
    pub size_matters: bool,
    pub dated: Option<Dated>,
    /// This and the next act only under AdvCiv's profile.
    pub turn: i32,
    /// `None` is the standard one.
    pub sea_level: Option<SeaLevelId>,
}

/// The date-dependent tech cost: techs ahead of the calendar are dear, and those behind it cheap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dated {
    /// The era whose years hold the current date.
    pub era: EraId,
    pub mild: bool,
}
