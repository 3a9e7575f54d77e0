//! The techs' costs along the tree, before and after a patch. The scale is logarithmic, so the gap is the factor.

use super::series::Series;
use maud::{Markup, html};
use regent_study::analysis::calibrate::TechCost;
use regent_study::text::words::title;

const WIDTH: f64 = 880.0;
const HEIGHT: f64 = 320.0;
const LEFT: f64 = 52.0;
const TOP: f64 = 8.0;
const BOTTOM: f64 = 24.0;
/// The room that a letter of an era's name takes.
const LETTER: f64 = 7.0;

pub fn costs(techs: &[TechCost]) -> Markup {
    let all = || techs.iter().flat_map(|tech| [tech.before, tech.after]).map(|cost| f64::from(cost.max(1)));
    let ticks = ticks(all().fold(f64::INFINITY, f64::min), all().fold(1.0, f64::max));
    let low = ticks[0].ln();
    let high = ticks[ticks.len() - 1].ln();
    let step = (WIDTH - LEFT) / techs.len() as f64;
    let x = |place: f64| format!("{:.1}", LEFT + place * step);
    let y = |cost: f64| format!("{:.1}", TOP + (high - cost.max(1.0).ln()) / (high - low) * (HEIGHT - TOP - BOTTOM));
    let line = |series: Series, cost: fn(&TechCost) -> i32| {
        let points = techs.iter().enumerate().map(|(place, tech)| (x(place as f64 + 0.5), y(cost(tech).into()), tech));
        let path: Vec<String> = points.clone().map(|(x, y, _)| format!("{x},{y}")).collect();
        html! {
            g class=(series.class()) {
                polyline.thin points=(path.join(" ")) {}
                @for (x, y, tech) in points {
                    circle cx=(x) cy=(y) r=(format!("{:.1}", (step / 3.0).clamp(1.0, 4.0))) {
                        title { (title(&tech.tech)) ": " (tech.before) " → " (tech.after) }
                    }
                }
            }
        }
    };
    let eras = techs.chunk_by(|one, next| one.era == next.era).scan(0.0, |end, era| {
        let start = *end;
        *end += era.len() as f64;
        Some((title(&era[0].era), start, *end))
    });
    html! {
        svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="img" aria-label="Each tech's cost, before and after" {
            @for &tick in &ticks {
                line.grid x1=(LEFT) x2=(WIDTH) y1=(y(tick)) y2=(y(tick)) {}
                text x=(LEFT - 6.0) y=(y(tick)) dy="4" text-anchor="end" { (tick) }
            }
            @for (era, start, end) in eras {
                line.grid x1=(x(start)) x2=(x(start)) y1=(TOP) y2=(HEIGHT - BOTTOM) {}
                @if era.len() as f64 * LETTER < (end - start) * step {
                    text x=(x(start.midpoint(end))) y=(HEIGHT - 6.0) text-anchor="middle" { (era) }
                }
            }
            (line(Series::Before, |tech| tech.before))
            (line(Series::After, |tech| tech.after))
        }
    }
}

/// At least two of 1, 3, 10, 30 and so on, which take in both ends.
fn ticks(least: f64, most: f64) -> Vec<f64> {
    let all: Vec<f64> = (0..=10).flat_map(|power| [1.0, 3.0].map(|digit| digit * 10_f64.powi(power))).collect();
    let first = all.partition_point(|&tick| tick <= least.min(most)) - 1;
    let last = all.partition_point(|&tick| tick < most).max(first + 1);
    all[first..=last].into()
}
