//! What a city makes.

pub mod citizens;
pub mod derived;
pub mod entertainers;
pub mod forecast;
pub mod further_yields;
pub mod output;
pub mod placement;
pub mod population;
