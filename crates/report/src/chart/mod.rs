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

/// The tolerance around a target, and two arrivals: each as its miss in percent and as its turn.
pub fn against_target(
    axis: &Axis,
    tolerance: f64,
    before: (Estimate, Estimate),
    after: (Estimate, Estimate),
) -> Markup {
    html! {
        (band(axis, -tolerance, tolerance))
        (marker(axis, 0.0))
        (interval(axis, Series::Before, before.0, &format!("Before: turn {}", before.1)))
        (interval(axis, Series::After, after.0, &format!("After: turn {}", after.1)))
    }
}

pub fn miss_label(miss: f64) -> String {
    if miss == 0.0 { "target".into() } else { format!("{miss:+}%") }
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
