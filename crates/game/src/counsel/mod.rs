//! What a leader makes of others and of their offers. It decides nothing: a controller asks it, and then commands.
//!
//! It stands in the game because the real game shows these answers to whoever sits across the table, and because
//! they rest on facts that no view may show, such as a secret war plan.

mod attitude;
mod denial;
mod greeting;
mod submission;
mod value;
mod verdict;

pub use greeting::Greeting;
