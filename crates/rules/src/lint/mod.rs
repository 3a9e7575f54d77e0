//! What is wrong or doubtful in a ruleset.

mod check;

pub use check::{Check, Severity};
