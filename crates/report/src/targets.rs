//! A calibration's arrivals against its targets, and the rounds that led there.

use crate::chart::{self, Axis};
use maud::{Markup, html};
use regent_study::stats::Estimate;
use regent_study::words::{capitalised, change, title};
use regent_study::{Aim, Calibration};

pub fn section(calibration: &Calibration) -> Markup {
    let miss = |aim: &Aim, arrival: Estimate| arrival.map(|turn| 100.0 * (turn / aim.target - 1.0));
    let misses = calibration.targets.iter().flat_map(|aim| [miss(aim, aim.before), miss(aim, aim.after)]);
    let tolerance = calibration.tolerance;
    let ends = misses.flat_map(|miss| [miss.low, miss.estimate, miss.high]).flatten();
    let axis = Axis::covering(ends.chain([-1.5 * tolerance, 1.5 * tolerance]));
    let rows = calibration.targets.iter().map(|aim| {
        let [before, after] = [aim.before, aim.after].map(|arrival| (miss(aim, arrival), arrival));
        (title(&aim.era), chart::against_target(&axis, tolerance, before, after))
    });
    html! {
        section {
            h2 { "Arrivals against targets" }
            p {
                "How early or late each era's median arrival is, with its 95% interval. The band is the tolerance of "
                (tolerance) "%."
            }
            (chart::legend())
            (chart::rows("Each era's arrival against its target, before and after", &axis, chart::miss_label, rows))
            div.scroll { table {
                thead { tr { th { "Era" } th { "Before" } th { "Target" } th { "After" } } }
                tbody {
                    @for aim in &calibration.targets {
                        tr {
                            th { (title(&aim.era)) }
                            (chart::cell(aim.before))
                            td { (aim.target) }
                            (chart::cell(aim.after))
                        }
                    }
                }
            } }
        }
    }
}

pub fn rounds(calibration: &Calibration) -> Markup {
    let response = |aim: &Aim| format!("{} {}", title(&aim.era), change(aim.lever.exponent.exp2()));
    let responses: Vec<String> = calibration.targets.iter().map(response).collect();
    html! {
        section {
            h2 { "The search" }
            p {
                "Each round played new seeds on one set of costs. For each era: its arrival, and the change to the "
                "techs that lead to it. A confirmation's intervals are wider than usual, because it stops as soon as "
                "they fit."
            }
            div.scroll { table {
                thead { tr {
                    th { "Round" }
                    th { "Games" }
                    @for aim in &calibration.targets { th { (title(&aim.era)) } }
                } }
                tbody {
                    @for round in &calibration.rounds {
                        tr {
                            th { (capitalised(round.purpose.name())) }
                            td { (round.games) }
                            @for (arrival, &factor) in round.arrivals.iter().zip(&round.factors) {
                                td {
                                    (arrival.estimate.map_or("not reached".into(), |turn| format!("{turn:.1}")))
                                    " " small { (change(factor)) }
                                }
                            }
                        }
                    }
                }
            } }
            @if calibration.rounds.len() > 1 {
                p.note {
                    "By the fit over these rounds, doubling the costs of the techs that lead to an era moves its arrival "
                    "by about: " (responses.join(", ")) "."
                }
            }
        }
    }
}
