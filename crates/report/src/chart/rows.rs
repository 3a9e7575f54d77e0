//! Charts with one labelled row for each item, over a shared axis.
//!
//! Positions along a row are percentages and heights are pixels, so marks and text keep their size on any screen.

use super::axis::Axis;
use super::series::Series;
use maud::{Markup, html};
use regent_study::stats::Estimate;

const ROW_HEIGHT: i32 = 40;
const DENSE_ROW_HEIGHT: i32 = 17;

pub fn rows(
    description: &str,
    axis: &Axis,
    label: impl Fn(f64) -> String,
    rows: impl Iterator<Item = (String, Markup)>,
) -> Markup {
    html! {
        div.rows role="img" aria-label=(description) {
            @for (name, marks) in rows {
                span { (name) }
                svg height=(ROW_HEIGHT) {
                    @for tick in axis.ticks() { (upright(axis, tick, "grid")) }
                    (marks)
                }
            }
            span {}
            (ticks(axis, label))
        }
    }
}

/// For dozens of rows, which need the scale at both ends.
pub fn dense_rows(description: &str, axis: &Axis, rows: impl Iterator<Item = (Markup, Markup)>) -> Markup {
    let scale = html! { span {} (ticks(axis, |tick| tick.to_string())) };
    html! {
        div.rows.dense role="img" aria-label=(description) {
            (scale)
            @for (name, marks) in rows {
                span { (name) }
                svg height=(DENSE_ROW_HEIGHT) {
                    @for tick in axis.ticks() { (upright(axis, tick, "grid")) }
                    (marks)
                }
            }
            (scale)
        }
    }
}

fn ticks(axis: &Axis, label: impl Fn(f64) -> String) -> Markup {
    html! {
        svg height="22" {
            @for tick in axis.ticks() { text x=(at(axis, tick)) y="16" text-anchor="middle" { (label(tick)) } }
        }
    }
}

fn at(axis: &Axis, value: f64) -> String {
    format!("{:.2}%", 100.0 * axis.share(value))
}

fn width(axis: &Axis, from: f64, to: f64) -> String {
    format!("{:.2}%", 100.0 * (axis.share(to) - axis.share(from)))
}

fn height_of(series: Series) -> i32 {
    match series {
        Series::Before => 13,
        Series::After => 27,
        Series::Only => ROW_HEIGHT / 2,
    }
}

fn upright(axis: &Axis, value: f64, class: &str) -> Markup {
    html! { line class=(class) x1=(at(axis, value)) x2=(at(axis, value)) y1="0" y2="100%" {} }
}

pub fn marker(axis: &Axis, value: f64) -> Markup {
    upright(axis, value, "target")
}

pub fn band(axis: &Axis, from: f64, to: f64) -> Markup {
    html! { rect.band x=(at(axis, from)) width=(width(axis, from, to)) height="100%" {} }
}

pub fn bar(axis: &Axis, value: f64) -> Markup {
    html! { rect.after.shade x=(at(axis, 0.0)) width=(width(axis, 0.0, value)) y="9" height="22" {} }
}

/// A dot on its interval.
pub fn interval(axis: &Axis, series: Series, value: Estimate, tooltip: &str) -> Markup {
    dot(axis, series, value, tooltip, height_of(series))
}

pub fn dense_interval(axis: &Axis, series: Series, value: Estimate, tooltip: &str) -> Markup {
    dot(axis, series, value, tooltip, DENSE_ROW_HEIGHT / 2)
}

fn dot(axis: &Axis, series: Series, value: Estimate, tooltip: &str, y: i32) -> Markup {
    html! {
        @if let Some(estimate) = value.estimate {
            g class=(series.class()) {
                title { (tooltip) }
                line x1=(at(axis, value.low.unwrap_or(estimate))) x2=(at(axis, value.high.unwrap_or(estimate))) y1=(y) y2=(y) {}
                circle cx=(at(axis, estimate)) cy=(y) r="4.5" {}
            }
        }
    }
}

/// A box plot of the 10th, 25th, 50th, 75th and 90th percentiles, as far as they are known.
pub fn spread(axis: &Axis, series: Series, quantiles: [Option<f64>; 5]) -> Markup {
    let y = height_of(series);
    let known = quantiles.into_iter().flatten().collect::<Vec<_>>();
    html! {
        g class=(series.class()) {
            @if let [first, .., last] = known[..] {
                line.thin x1=(at(axis, first)) x2=(at(axis, last)) y1=(y) y2=(y) {}
            }
            @if let (Some(from), Some(to)) = (quantiles[1], quantiles[3].or(quantiles[2])) {
                rect.box x=(at(axis, from)) width=(width(axis, from, to)) y=(y - 5) height="10" rx="2" {}
            }
            @if let Some(median) = quantiles[2] {
                line x1=(at(axis, median)) x2=(at(axis, median)) y1=(y - 6) y2=(y + 6) {}
            }
        }
    }
}
