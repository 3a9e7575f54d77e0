//! What a change does: paired games on a baseline and on each variant of it.
//!
//! Every interval of a comparison holds at once with probability 95%, wherever it stops. The risk is shared out among
//! the variants, the [`looks`] and the measures, so two equal rulesets show any change at all in at most 5% of runs.

mod change;
mod check;
mod difference;
mod measure;
mod outcome;
mod play;
mod subjects;
mod sweep;

pub use change::{Change, Measure};
pub use check::Check;
pub use difference::Difference;
pub use measure::{Readings, Scope};
pub use outcome::{Compared, Comparison};
pub use play::{Contender, Question, play_pairs};
pub use subjects::{Edited, SubjectChange};
pub use sweep::{Response, Sweep};
