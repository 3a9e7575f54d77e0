//! A calibration's arrivals against its targets, and the rounds that led there.

use crate::chart::{self, Arrivals};
use crate::markup;
use maud::{Markup, html};
use regent_study::analysis::calibrate::{Calibration, TargetResult};
use regent_study::text::words::{capitalised, change, title};

pub fn section(calibration: &Calibration) -> Markup {
    let tolerance = calibration.tolerance;
    let arrivals = calibration.targets.iter().map(|it| Arrivals {
        era: &it.era,
        target: it.target,
        before: it.before,
        after: it.after,
    });
    html! {
        section {
            h2 { "Arrivals against targets" }
            p {
                "How early or late each era's median arrival is, with its 95% interval. The shaded strip is the tolerance of "
                (tolerance) "%."
            }
            (chart::legend())
            (chart::misses("Each era's arrival against its target, before and after", tolerance, &arrivals.collect::<Vec<_>>()))
            div.scroll { table {
                thead { tr { th { "Era" } th { "Before" } th { "Target" } th { "After" } } }
                tbody {
                    @for aim in &calibration.targets {
                        tr {
                            th { (title(&aim.era)) }
                            (markup::arrival_cell(aim.before))
                            td { (aim.target) }
                            (markup::arrival_cell(aim.after))
                        }
                    }
                }
            } }
        }
    }
}

pub fn rounds(calibration: &Calibration) -> Markup {
    let response = |aim: &TargetResult| format!("{} {}", title(&aim.era), change(aim.lever.exponent.exp2()));
    let responses: Vec<String> = calibration.targets.iter().map(response).collect();
    html! {
        section {
            h2 { "The search" }
            p {
                "Each round played new games on one set of costs: the baseline on your own, a probe to learn how the eras "
                "respond, and a confirmation to check the result. For each era: its arrival, and the change to the "
                "techs in the middle of the way to it. A confirmation's intervals are wider than usual, because it stops as soon as "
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
                            th { (capitalised(round.purpose.in_words())) }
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
