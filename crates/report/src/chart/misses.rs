//! By how many percent each arrival misses its target, before the edits and after them.

use super::axis::Axis;
use super::rows::{band, interval, marker, rows};
use super::series::Series;
use maud::{Markup, html};
use regent_study::stats::Estimate;
use regent_study::text::words::title;

pub struct Arrivals<'a> {
    pub era: &'a str,
    pub target: f64,
    pub before: Estimate,
    pub after: Estimate,
}

impl Arrivals<'_> {
    fn miss(&self, arrival: Estimate) -> Estimate {
        arrival.map(|turn| 100.0 * (turn / self.target - 1.0))
    }
}

pub fn misses(description: &str, tolerance: f64, all: &[Arrivals]) -> Markup {
    let ends = all.iter().flat_map(|it| [it.miss(it.before), it.miss(it.after)]).flat_map(Estimate::points);
    let axis = Axis::covering(ends.chain([-1.5 * tolerance, 1.5 * tolerance]));
    let row = |it: &Arrivals| {
        let marks = html! {
            (band(&axis, -tolerance, tolerance))
            (marker(&axis, 0.0))
            (interval(&axis, Series::Before, it.miss(it.before), &format!("Before: turn {}", it.before)))
            (interval(&axis, Series::After, it.miss(it.after), &format!("After: turn {}", it.after)))
        };
        (title(it.era), marks)
    };
    let label = |miss: f64| if miss == 0.0 { "target".into() } else { format!("{miss:+}%") };
    rows(description, &axis, label, all.iter().map(row))
}
