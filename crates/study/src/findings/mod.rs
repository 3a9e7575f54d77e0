//! A run's answer, and the files that it is written to.

mod answer;
mod comment;
mod ladder_rows;
mod rows;
mod verdict;
mod worth_rows;

pub use answer::{Findings, IntoFindings, RecipeNames};
