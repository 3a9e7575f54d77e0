//! Charts as inline SVG. Colours come from the style sheet, by class.

mod axis;
mod curves;
mod rows;

pub use axis::Axis;
pub use curves::{curves, response};
pub use rows::{band, bar, dense_interval, dense_rows, interval, marker, rows, spread};

use maud::{Markup, html};
use regent_study::stats::Estimate;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    Before,
    After,
    /// Where there is nothing to compare with.
    Only,
}

impl Series {
    fn class(self) -> &'static str {
        if self == Self::Before { "before" } else { "after" }
    }
}

pub fn legend() -> Markup {
    html! { p.legend { span.before { "Before" } span.after { "After the edits" } } }
}

/// A table's cell for an arrival.
pub fn cell(turn: Estimate) -> Markup {
    html! {
        td {
            @match turn.estimate {
                Some(estimate) => { (format!("{estimate:.1}")) " " small { (turn.interval(1)) } },
                None => small { "not reached" },
            }
        }
    }
}
