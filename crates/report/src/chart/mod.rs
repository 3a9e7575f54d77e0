//! Charts as inline SVG. Colours come from the style sheet, by class.

mod axis;
mod costs;
mod curves;
mod misses;
mod rows;
mod series;

pub use axis::Axis;
pub use costs::costs;
pub use curves::{Point, curves, holding, points, response};
pub use misses::{Arrivals, misses};
pub use rows::{band, bar, dense_interval, dense_rows, interval, marker, rows, spread};
pub use series::{Series, legend};
