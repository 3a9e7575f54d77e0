//! What a leader makes of others and of their offers. It decides nothing: a controller asks it, and then commands.
//!
//! It stands in the game because the real game shows these answers to the other side, and because they rest on facts
//! that no view may show, such as a secret war plan.

pub mod aging;
pub mod attitude;
pub mod denial;
pub mod greeting;
pub mod submission;
pub mod value;
pub mod verdict;
pub mod wars;
