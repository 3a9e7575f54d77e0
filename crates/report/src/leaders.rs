//! A tournament: each measure as a chart, and all of them as a table.

use crate::chart::{self, Axis, Series};
use maud::{Markup, html};
use regent_study::analysis::tournament::{Entrant, LeaderStat, Tournament};
use regent_study::text::words::{capitalised, listed, title};

/// The leader who is highest in each measure, unless that place is shared.
pub fn cards(tournament: &Tournament) -> Markup {
    let highest = |stat| match tournament.ranked(stat)[..] {
        [first, second, ..] if first.stat(stat).estimate > second.stat(stat).estimate => Some(first),
        _ => None,
    };
    html! {
        @for stat in LeaderStat::ALL {
            @if let Some(first) = highest(stat) {
                div.card.small {
                    h3 { (stat.heading()) }
                    p.name { (title(&first.name)) }
                    p.note {
                        @match tournament.outdone(stat, &first.name).len() {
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
                "has taken each place in the order of players once. Intervals alone mislead among so many pairs, so the marks say what is beyond "
                "noise: ▲3 is clearly above three leaders, and ▼2 clearly below two."
            }
            div.panels { @for stat in LeaderStat::ALL { (panel(tournament, stat)) } }
        }
        section {
            h2 { "All figures" }
            div.scroll { table.stacked {
                thead { tr { th { "Leader" } th { "Games" } @for stat in LeaderStat::ALL { th { (stat.heading()) } } } }
                tbody {
                    @for leader in &tournament.leaders {
                        tr {
                            th { (title(&leader.name)) }
                            td { (leader.games) }
                            @for stat in LeaderStat::ALL { (cell(leader, stat)) }
                        }
                    }
                }
            } }
        }
    }
}

fn panel(tournament: &Tournament, stat: LeaderStat) -> Markup {
    let ranked = tournament.ranked(stat);
    let figures = ranked.iter().map(|leader| stat.shown(leader.stat(stat)).0);
    let axis = Axis::covering(figures.filter_map(|figure| figure.high.or(figure.estimate)).chain([0.0]));
    let pairs = || tournament.differences.iter().filter(|pair| pair.measure == stat);
    let row = |leader: &&Entrant| {
        let above = pairs().filter(|pair| pair.higher == leader.name).count();
        let below = pairs().filter(|pair| pair.lower == leader.name).count();
        let label = html! {
            (title(&leader.name))
            @if above > 0 { " " small.good { "▲" (above) } }
            @if below > 0 { " " small.bad { "▼" (below) } }
        };
        let (figure, decimals) = stat.shown(leader.stat(stat));
        let series = if above + below > 0 { Series::Only } else { Series::Before };
        (label, chart::dense_interval(&axis, series, figure, &format!("{figure:.decimals$}")))
    };
    html! {
        figure {
            figcaption { (stat.heading()) " " small { (stat.unit()) } }
            (chart::dense_rows(&capitalised(stat.unit()), &axis, ranked.iter().map(row)))
            @if pairs().next().is_some() {
                details {
                    summary { small { "Who is clearly above whom" } }
                    @for leader in &ranked {
                        @let outdone = listed(tournament.outdone(stat, &leader.name).into_iter().map(title));
                        @if !outdone.is_empty() { p.note { b { (title(&leader.name)) } ": " (outdone) } }
                    }
                }
            }
        }
    }
}

fn cell(leader: &Entrant, stat: LeaderStat) -> Markup {
    let (figure, decimals) = stat.shown(leader.stat(stat));
    html! {
        td {
            @match figure.estimate {
                Some(estimate) => { (format!("{estimate:.decimals$}")) " " small { (figure.interval(decimals)) } },
                None => "–",
            }
        }
    }
}
