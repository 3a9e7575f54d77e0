//! A ranking by worth, and a value that was tuned to one.

use crate::chart::{self, Axis, Point, Series};
use crate::markup;
use maud::{Markup, html};
use regent_study::analysis::balance::{Item, Ranking, Verdict};
use regent_study::analysis::calibrate::Calibration;
use regent_study::analysis::tune::{Tried, Tuned};
use regent_study::text::words::title;

pub fn ranking(ranking: &Ranking) -> Markup {
    let ranked: Vec<&Item> =
        ranking.items.iter().filter(|it| it.verdict != Some(Verdict::Unused) && !it.essential).collect();
    html! {
        section {
            h2 { "The ranking" }
            p { (ranking.legend().join(" ")) }
            @if !ranked.is_empty() { (intervals(ranking, &ranked)) }
        }
        (against_cost(&ranked))
        (over_time(&ranking.items))
        section {
            h2 { "All figures" }
            div.scroll { table.notes {
                thead { tr { @for heading in Item::HEADINGS { th { (heading) } } } }
                tbody {
                    @for item in &ranking.items {
                        @let [label, cells @ ..] = item.cells();
                        tr {
                            th title=(item.name) { (label) @for note in item.note.iter() { " " small { (note) } } }
                            @for cell in cells { td { (cell) } }
                        }
                    }
                }
            } }
        }
    }
}

fn series(item: &Item) -> Series {
    if matches!(item.verdict, Some(Verdict::Strong | Verdict::Weak)) { Series::Only } else { Series::Before }
}

fn intervals(ranking: &Ranking, items: &[&Item]) -> Markup {
    let [least, most] = ranking.ordinary.ends();
    let axis = Axis::covering(items.iter().flat_map(|item| item.worth.points()).chain([least, most, 0.0]));
    let row = |item: &&Item| {
        let label = html! {
            (title(&item.name))
            @match item.verdict {
                Some(Verdict::Strong) => { " " small.good { "▲ strong" } },
                Some(Verdict::Weak) => { " " small.bad { "▼ weak" } },
                None => { " " small { "no verdict" } },
                _ => {},
            }
        };
        let dot = chart::dense_interval(&axis, series(item), item.worth, &item.worth.signed());
        (label, html! { (chart::band(&axis, least, most)) (dot) })
    };
    chart::dense_rows("Worth in percent of score, with the ordinary range shaded", &axis, items.iter().map(row))
}

fn against_cost(items: &[&Item]) -> Markup {
    let mut priced: Vec<&Item> = items.iter().copied().filter(|item| item.cost.is_some()).collect();
    priced.sort_by_key(|item| item.cost);
    let mut eras: Vec<(Option<usize>, &String)> =
        priced.iter().filter_map(|it| Some((it.era_number, it.era.as_ref()?))).collect();
    eras.sort();
    eras.dedup();
    let point = |item: &&Item| Point {
        at: item.cost.unwrap_or(0).into(),
        figure: item.worth,
        series: series(item),
        name: title(&item.name),
    };
    html! {
        @if !eras.is_empty() {
            section {
                h2 { "Worth against cost" }
                p { "Cost runs across, and worth up. Worth is what is left after the cost is paid. Point at a dot for its name." }
                div.multiples {
                    @for (_, era) in eras {
                        @let points: Vec<Point> = priced.iter().filter(|it| it.era.as_ref() == Some(era)).map(point).collect();
                        figure { figcaption { (title(era)) } (chart::points("Worth by cost", &points, None)) }
                    }
                }
            }
        }
    }
}

fn over_time(items: &[Item]) -> Markup {
    let varies = |item: &&Item| item.holding.percent.windows(2).any(|pair| pair[0] != pair[1]);
    let mut chosen: Vec<&Item> = items.iter().filter(|item| item.era.is_some()).filter(varies).collect();
    chosen.sort_by_key(|item| (item.era_number, item.cost));
    html! {
        @if !chosen.is_empty() {
            section {
                h2 { "Use over time" }
                p { "The percent of the players who could have a thing that have it, by turn." }
                div.multiples.small {
                    @for item in chosen { figure { figcaption { (title(&item.name)) } (chart::holding(&item.holding)) } }
                }
            }
        }
    }
}

pub fn tuned(tuned: &Tuned, calibration: &Calibration) -> Markup {
    let rows = tuned.rows();
    let point = |tried: &Tried| Point {
        at: tried.value.into(),
        figure: if tuned.like.is_some() { tried.gap } else { tried.worth },
        series: if tried.value == tuned.value { Series::Only } else { Series::Before },
        name: tried.value.to_string(),
    };
    let target = tuned.chosen().filter(|_| tuned.like.is_none()).and_then(|it| it.target.estimate).unwrap_or(0.0);
    let allowed = [target - calibration.tolerance, target + calibration.tolerance];
    let measure = tuned.like.as_ref().map_or("Worth".into(), |like| format!("Worth over {}", title(like)));
    html! {
        section {
            h2 { "The values tried" }
            p { (measure) ", in percent of a player's score, at each value of " code { (tuned.key) } ". The target is shaded." }
            figure.single { (chart::points(&measure, &tuned.tried.iter().map(point).collect::<Vec<_>>(), Some(allowed))) }
            (markup::table(&rows[0], &rows[1..], markup::text_cell))
            @if !calibration.edits.is_empty() {
                p {
                    "To write the edit into the rules, run " (markup::how_to_apply())
                    @if !calibration.confirmed { " " b.bad { "It is not confirmed." } }
                }
            }
        }
    }
}
