//! Charts as inline SVG. Colours come from the style sheet, by class.

mod axis;
mod costs;
mod curves;
mod misses;
mod rows;

pub use axis::Axis;
pub use costs::costs;
pub use curves::{curves, response};
pub use misses::{Arrivals, misses};
pub use rows::{bar, dense_interval, dense_rows, interval, marker, rows, spread};

use maud::{Markup, html};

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
