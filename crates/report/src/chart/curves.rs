//! A small chart of one measure: by turn, by cost, or by a value of the rules.

use super::axis::Axis;
use super::series::Series;
use maud::{Markup, html};
use regent_study::analysis::compare::{Response, Sweep};
use regent_study::analysis::{Curve, Holding};
use regent_study::stats::Estimate;

const WIDTH: f64 = 280.0;
const HEIGHT: f64 = 160.0;
const LEFT: f64 = 38.0;
const RIGHT: f64 = 14.0;
const TOP: f64 = 8.0;
const BOTTOM: f64 = 22.0;

pub fn curves(curve: &Curve, before: Option<&Curve>) -> Markup {
    let both = || before.into_iter().chain([curve]);
    let turns = Axis::covering(both().flat_map(|curve| &curve.turn).map(|&turn| turn.into()));
    let values = Axis::covering(both().flat_map(|curve| curve.p25.iter().chain(&curve.p75)).copied().chain([0.0]));
    let x = |turn| across(&turns, turn);
    let y = |value| down(&values, value);
    let points = |curve: &Curve, column: &[f64]| -> Vec<String> {
        curve.turn.iter().zip(column).map(|(&turn, &value)| format!("{},{}", x(turn.into()), y(value))).collect()
    };
    let series = |curve: &Curve, series: Series| {
        let outline: Vec<String> =
            points(curve, &curve.p25).into_iter().chain(points(curve, &curve.p75).into_iter().rev()).collect();
        html! {
            g class=(series.class()) {
                polygon.shade points=(outline.join(" ")) {}
                polyline points=(points(curve, &curve.median).join(" ")) {}
            }
        }
    };
    html! {
        svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="img" aria-label={ (curve.measure) " by turn" } {
            (grid(&values))
            @for tick in turns.ticks() { text x=(x(tick)) y=(HEIGHT - 4.0) text-anchor="middle" { (tick) } }
            @if let Some(before) = before { (series(before, Series::Before)) }
            (series(curve, Series::After))
        }
    }
}

/// Values that are not numbers stand evenly apart, and no line joins them.
pub fn response(sweep: &Sweep, curve: &Response) -> Markup {
    let places = sweep.numbers().unwrap_or_else(|| (0..sweep.values.len()).map(|place| place as f64).collect());
    let along = Axis::covering(places.iter().copied());
    let turns = Axis::covering(curve.arrivals.iter().flat_map(|it| it.points()));
    let reached =
        places.iter().zip(&curve.arrivals).filter_map(|(&place, arrival)| Some((place, arrival.estimate?, arrival)));
    let mut points: Vec<_> = reached.collect();
    points.sort_by(|one, other| one.0.total_cmp(&other.0));
    let line = points.iter().map(|&(place, turn, _)| format!("{},{}", across(&along, place), down(&turns, turn)));
    html! {
        svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="img" aria-label={ "The turn of arrival by " (sweep.key) } {
            (grid(&turns))
            @for (&place, value) in places.iter().zip(&sweep.values) {
                text x=(across(&along, place)) y=(HEIGHT - 4.0) text-anchor="middle" { (value) }
            }
            g.after {
                @if sweep.numbers().is_some() { polyline.thin points=(line.collect::<Vec<_>>().join(" ")) {} }
                @for &(place, turn, arrival) in &points {
                    @let x = across(&along, place);
                    line x1=(x) x2=(x) y1=(down(&turns, arrival.low.unwrap_or(turn))) y2=(down(&turns, arrival.high.unwrap_or(turn))) {}
                    circle cx=(x) cy=(down(&turns, turn)) r="3.5" { title { (arrival) } }
                }
            }
        }
    }
}

pub struct Point {
    pub at: f64,
    pub figure: Estimate,
    pub series: Series,
    pub name: String,
}

/// Dots on their intervals, over any shaded range.
pub fn points(description: &str, points: &[Point], shaded: Option<[f64; 2]>) -> Markup {
    let along = Axis::covering(points.iter().map(|point| point.at).chain([0.0]));
    let figures = points.iter().flat_map(|point| point.figure.points());
    let values = Axis::covering(figures.chain(shaded.into_iter().flatten()).chain([0.0]));
    html! {
        svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="img" aria-label=(description) {
            (grid(&values))
            @for tick in along.ticks() { text x=(across(&along, tick)) y=(HEIGHT - 4.0) text-anchor="middle" { (short(tick)) } }
            @if let Some([least, most]) = shaded {
                @let [low, high] = [least, most].map(|end| down(&values, end));
                path.band d={ "M" (LEFT) " " (low) "V" (high) "H" (WIDTH - RIGHT) "V" (low) } {}
            }
            @for (Point { at, figure, series, name }, estimate) in points.iter().filter_map(|it| Some((it, it.figure.estimate?))) {
                @let x = across(&along, *at);
                g class=(series.class()) {
                    title { (name) ": " (figure.signed()) }
                    line.thin x1=(x) x2=(x) y1=(down(&values, figure.low.unwrap_or(estimate))) y2=(down(&values, figure.high.unwrap_or(estimate))) {}
                    circle cx=(x) cy=(down(&values, estimate)) r="3" {}
                }
            }
        }
    }
}

pub fn holding(holding: &Holding) -> Markup {
    let turns = Axis::covering(holding.turn.iter().map(|&turn| turn.into()));
    let percents = Axis::covering([0.0, 100.0]);
    let point =
        |(&turn, &percent): (&i32, &f64)| format!("{},{}", across(&turns, turn.into()), down(&percents, percent));
    html! {
        svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="img" aria-label="The percent who have it, by turn" {
            (grid(&percents))
            @for tick in turns.ticks() { text x=(across(&turns, tick)) y=(HEIGHT - 4.0) text-anchor="middle" { (tick) } }
            polyline.after points=(holding.turn.iter().zip(&holding.percent).map(point).collect::<Vec<_>>().join(" ")) {}
        }
    }
}

fn across(axis: &Axis, value: f64) -> String {
    format!("{:.1}", LEFT + axis.share(value) * (WIDTH - LEFT - RIGHT))
}

fn down(axis: &Axis, value: f64) -> String {
    format!("{:.1}", TOP + (1.0 - axis.share(value)) * (HEIGHT - TOP - BOTTOM))
}

fn grid(values: &Axis) -> Markup {
    html! {
        @for tick in values.ticks() {
            line.grid x1=(LEFT) x2=(WIDTH - RIGHT) y1=(down(values, tick)) y2=(down(values, tick)) {}
            text x=(LEFT - 6.0) y=(down(values, tick)) dy="4" text-anchor="end" { (short(tick)) }
        }
    }
}

fn short(value: f64) -> String {
    match value.abs() {
        1e6.. => format!("{}M", value / 1e6),
        1e3.. => format!("{}k", value / 1e3),
        _ => value.to_string(),
    }
}
