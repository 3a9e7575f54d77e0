//! How the games went: growth, victories and wars.

use crate::chart::{self, Axis, Series};
use maud::{Markup, html};
use regent_study::analysis::{Curve, Summary};
use regent_study::findings::Findings;
use regent_study::text::words::{capitalised, counted, milestone, percent};

pub fn growth(findings: &Findings) -> Markup {
    let before = findings.before().map(|before| &before.growth);
    let curves: Vec<&Curve> = findings.summary.growth.iter().filter(|curve| curve.turn.len() > 1).collect();
    html! {
        @if !curves.is_empty() {
            section {
                h2 { "Growth" }
                p {
                    "The median living player by turn, with the middle half shaded. A curve ends once a quarter of the "
                    "games have stopped."
                }
                @if before.is_some() { (chart::legend()) }
                div.multiples {
                    @for curve in curves {
                        @let earlier = before.and_then(|all| all.iter().find(|other| other.measure == curve.measure));
                        figure {
                            figcaption { (capitalised(&curve.measure)) }
                            (chart::curves(curve, earlier))
                        }
                    }
                }
            }
        }
    }
}

pub fn endings(summary: &Summary) -> Markup {
    let axis = Axis::covering([0.0, 100.0]);
    let rows = summary.victories.iter().map(|won| {
        let name = won.label();
        let share = percent(won.share.estimate.unwrap_or(0.0));
        let in_percent = won.share.map(|share| 100.0 * share);
        let marks = html! {
            (chart::bar(&axis, in_percent.estimate.unwrap_or(0.0)))
            (chart::interval(&axis, Series::Only, in_percent, &format!("{}: {in_percent:.0}%", counted(won.games, "game"))))
        };
        (format!("{name} {share}"), marks)
    });
    html! {
        section {
            h2 { "Victories and wars" }
            @if let Some(era) = &summary.until {
                p {
                    "The games were stopped at " (milestone(era)) ", after a mean of " (format!("{:.0}", summary.turns))
                    " turns, so they do not say who wins."
                    @if summary.wars.estimate.is_some() { " Until then a game had " (summary.wars) " wars." }
                }
            } @else {
                p {
                    "A game lasted a mean of " (format!("{:.0}", summary.turns)) " turns"
                    @if summary.wars.estimate.is_some() { " and had " (summary.wars) " wars" }
                    ". The bars show how the games were won, with 95% intervals."
                }
                (chart::rows("The share of games won in each way", &axis, |share| format!("{share}%"), rows))
            }
        }
    }
}
