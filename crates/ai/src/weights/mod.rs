//! The AI's judgements as named, bounded numbers, which a search can vary.

mod access;
mod declare;
mod table;

pub use access::WeightError;
pub use declare::Weight;
pub use table::Weights;
