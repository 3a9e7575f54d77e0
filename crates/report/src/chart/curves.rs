//! A small chart of one measure by turn.

use super::{Axis, Series};
use maud::{Markup, html};
use regent_study::Curve;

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
    let x = |turn: f64| format!("{:.1}", LEFT + turns.share(turn) * (WIDTH - LEFT - RIGHT));
    let y = |value: f64| format!("{:.1}", TOP + (1.0 - values.share(value)) * (HEIGHT - TOP - BOTTOM));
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
            @for tick in values.ticks() {
                line.grid x1=(LEFT) x2=(WIDTH - RIGHT) y1=(y(tick)) y2=(y(tick)) {}
                text x=(LEFT - 6.0) y=(y(tick)) dy="4" text-anchor="end" { (short(tick)) }
            }
            @for tick in turns.ticks() { text x=(x(tick)) y=(HEIGHT - 4.0) text-anchor="middle" { (tick) } }
            @if let Some(before) = before { (series(before, Series::Before)) }
            (series(curve, Series::After))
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
