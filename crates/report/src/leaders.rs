//! A tournament: each measure as a chart, and all of them as a table.

use crate::chart::{self, Axis, Series};
use maud::{Markup, html};
use regent_study::words::{capitalised, listed, title};
use regent_study::{Entrant, Feat, Tournament};

/// The leader who is highest in each measure, unless that place is shared.
pub fn cards(tournament: &Tournament) -> Markup {
    let highest = |feat| match tournament.ranked(feat)[..] {
        [first, second, ..] if first.feat(feat).estimate > second.feat(feat).estimate => Some(first),
        _ => None,
    };
    html! {
        @for feat in Feat::ALL {
            @if let Some(first) = highest(feat) {
                div.card.small {
                    h3 { (feat.heading()) }
                    p.name { (title(&first.name)) }
                    p.note {
                        @match tournament.outdone(feat, &first.name).len() {
                            0 => "highest, within noise",
                            count => { "clearly above " (count) " of " (tournament.leaders.len() - 1) },
                        }
                    }
                }
            }
        }
    }
}

pub fn section(tournament: &Tournament) -> Markup {
    html! {
        section {
            h2 { "How the leaders differ" }
            p {
                "A dot is a leader's figure and its line the 95% interval. Every " (tournament.round) " games each leader "
                "has taken each seat once. Intervals alone mislead among so many pairs, so the marks say what is beyond "
                "noise: ▲3 is clearly above three leaders, and ▼2 clearly below two."
            }
            div.panels { @for feat in Feat::ALL { (panel(tournament, feat)) } }
        }
        section {
            h2 { "All figures" }
            div.scroll { table.stacked {
                thead { tr { th { "Leader" } th { "Games" } @for feat in Feat::ALL { th { (feat.heading()) } } } }
                tbody {
                    @for leader in &tournament.leaders {
                        tr {
                            th { (title(&leader.name)) }
                            td { (leader.games) }
                            @for feat in Feat::ALL { (cell(leader, feat)) }
                        }
                    }
                }
            } }
        }
    }
}

fn panel(tournament: &Tournament, feat: Feat) -> Markup {
    let ranked = tournament.ranked(feat);
    let figures = ranked.iter().map(|leader| feat.shown(leader.feat(feat)).0);
    let axis = Axis::covering(figures.filter_map(|figure| figure.high.or(figure.estimate)).chain([0.0]));
    let pairs = || tournament.differences.iter().filter(|pair| pair.measure == feat);
    let row = |leader: &&Entrant| {
        let above = pairs().filter(|pair| pair.higher == leader.name).count();
        let below = pairs().filter(|pair| pair.lower == leader.name).count();
        let label = html! {
            (title(&leader.name))
            @if above > 0 { " " small.good { "▲" (above) } }
            @if below > 0 { " " small.bad { "▼" (below) } }
        };
        let (figure, decimals) = feat.shown(leader.feat(feat));
        let series = if above + below > 0 { Series::Only } else { Series::Before };
        (label, chart::dense_interval(&axis, series, figure, &format!("{figure:.decimals$}")))
    };
    html! {
        figure {
            figcaption { (feat.heading()) " " small { (feat.unit()) } }
            (chart::dense_rows(&capitalised(feat.unit()), &axis, ranked.iter().map(row)))
            @if pairs().next().is_some() {
                details {
                    summary { small { "Who is clearly above whom" } }
                    @for leader in &ranked {
                        @let outdone = listed(tournament.outdone(feat, &leader.name).into_iter().map(title));
                        @if !outdone.is_empty() { p.note { b { (title(&leader.name)) } ": " (outdone) } }
                    }
                }
            }
        }
    }
}

fn cell(leader: &Entrant, feat: Feat) -> Markup {
    let (figure, decimals) = feat.shown(leader.feat(feat));
    html! {
        td {
            @match figure.estimate {
                Some(estimate) => { (format!("{estimate:.decimals$}")) " " small { (figure.interval(decimals)) } },
                None => "–",
            }
        }
    }
}
