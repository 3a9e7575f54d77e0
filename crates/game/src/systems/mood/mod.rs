//! How content a city is.

pub mod anger;
pub mod disorder;
pub mod needs;
pub mod terms;
