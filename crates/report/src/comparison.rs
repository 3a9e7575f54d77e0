//! What a change did, and what the change was.

use crate::chart::{self, Axis, Series};
use crate::{markup, real_games};
use maud::{Markup, html};
use regent_study::analysis::compare::{Change, Compared, Comparison, Difference, Measure, SubjectChange, Sweep};
use regent_study::text::words::{counted, title};

pub fn sections(comparison: &Comparison) -> Markup {
    html! {
        @if let Some(sweep) = &comparison.sweep { (response(sweep)) }
        @for variant in &comparison.variants {
            section {
                h2 { @if comparison.sweep.is_some() { (variant.label) } @else { "The changes" } }
                p { (variant.ending()) " " (Comparison::INTERVALS) }
                @if comparison.sweep.is_some() {
                    @for check in &variant.checks { p.bad[check.failed] { (check.sentence()) } }
                }
                (shifts(variant))
                (figures(&variant.changes))
                @let used = SubjectChange::rows(&variant.subjects);
                @if !used.is_empty() { (markup::table(&SubjectChange::HEADINGS, &used, markup::text_cell)) }
                (real_games::simulated_changes(variant))
                (differences(&variant.differences))
            }
        }
    }
}

fn shifts(variant: &Compared) -> Markup {
    let in_turns = || variant.changes.iter().filter(|it| matches!(it.measure, Measure::Arrival | Measure::Length));
    let ends = in_turns().flat_map(|it| it.difference.points());
    let axis = Axis::covering(ends.chain([-1.0, 1.0]));
    let rows = in_turns().map(|change| {
        let marks = html! { (chart::marker(&axis, 0.0)) (chart::interval(&axis, Series::Only, change.difference, &change.text)) };
        (change.label(), marks)
    });
    let label = |turns: f64| if turns == 0.0 { "same".into() } else { format!("{turns:+}") };
    html! { @if in_turns().next().is_some() { (chart::rows("The change in turns, with its interval", &axis, label, rows)) } }
}

fn figures(changes: &[Change]) -> Markup {
    html! {
        div.scroll { table {
            thead { tr { th { "Measure" } th { "Before" } th { "After" } th { "Change" } } }
            tbody {
                @for change in changes {
                    tr title=(change.text) {
                        th { (change.label()) }
                        @for side in change.sides() { td { (side) } }
                        td { @if change.detected { b { (change.finding()) } } @else { small { (change.finding()) } } }
                    }
                }
            }
        } }
    }
}

fn differences(all: &[Difference]) -> Markup {
    const OPEN_UP_TO: usize = 20;
    html! {
        @if all.is_empty() { p { "The two differ in no value." } } @else {
            details open[all.len() <= OPEN_UP_TO] {
                summary { (counted(all.len(), "difference")) " in what is played, and in the files" }
                div.scroll { table { tbody {
                    @for [key, before, after, remark] in all.iter().map(Difference::cells) {
                        tr { th { code { (key) } } td { small { (before) " → " } (after) } td { small { (remark) } } }
                    }
                } } }
            }
        }
    }
}

fn response(sweep: &Sweep) -> Markup {
    let rows = sweep.rows();
    html! {
        section {
            h2 { "The response" }
            p {
                "The median turn of arrival at each value of " code { (sweep.key) } ", with its own 95% interval. The power "
                "says how the arrival follows the value: at 1 it is proportional."
            }
            div.multiples {
                @for curve in &sweep.curves {
                    figure { figcaption { (title(&curve.era)) } (chart::response(sweep, curve)) }
                }
            }
            (markup::table(&rows[0], &rows[1..], markup::text_cell))
        }
    }
}
