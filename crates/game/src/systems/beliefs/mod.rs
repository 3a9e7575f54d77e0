//! Faith buys beliefs and prophets, and religions spread by pressure.

pub mod choosing;
pub mod pressure;
pub mod prophets;
