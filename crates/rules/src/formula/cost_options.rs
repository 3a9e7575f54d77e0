//! The options that change costs.

use crate::ids::EraId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CostOptions {
    pub upscaled_research: bool,
    pub upscaled_production: bool,
    /// This and the next act only under Caveman2Cosmos's profiles.
    pub beeline_stings: bool,
    pub size_matters: bool,
    pub dated: Option<Dated>,
}

/// The date-dependent tech cost: techs ahead of the calendar are dear, and those behind it cheap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dated {
    /// The era whose years hold the current date.
    pub era: EraId,
    pub mild: bool,
}
