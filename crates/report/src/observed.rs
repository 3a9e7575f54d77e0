//! Real games, and the values that they advise.

use crate::chart::{self, Arrivals, Axis, Series};
use crate::{edits, markup};
use maud::{Markup, html};
use regent_study::analysis::calibrate::{Advice, TargetForecast};
use regent_study::observe::{Figures, GameFigures, Observed};
use regent_study::stats::Estimate;
use regent_study::text::words::{capitalised, counted, formulas, title};

pub fn page(observed: &Observed) -> Markup {
    html! {
        header {
            p.masthead { b { "Regent" } span.tag { "Observed" } span.tag { (capitalised(&formulas(&observed.profile))) } }
            h1 { (observed.headline()) }
            p.lead { (observed.lead()) }
            p.note { code { (observed.recipe.rules) } }
            @for doubt in observed.doubts() { p.warning { (doubt.cause) "." } }
        }
        @if let Some(advice) = &observed.advice { (forecast(advice)) }
        (together(observed))
        section {
            h2 { "Game by game" }
            p { "The median counts a player who did not arrive as still waiting. The other figures are of those who did." }
            @for own in &observed.by_game { (game(own, observed.games <= 3)) }
        }
        (crate::real_games::charges(observed.charges.as_ref()))
        @if !observed.unresolved.is_empty() {
            section {
                h2 { "Unresolved names" }
                p { "The rules and their text files know none of these. A tech among them may have been an era's first." }
                p.fields { @for name in &observed.unresolved { (name.name) " (" (name.count) ") · " } }
            }
        }
    }
}

fn forecast(advice: &Advice) -> Markup {
    let rows: Vec<_> = advice.targets.iter().map(TargetForecast::cells).collect();
    let arrivals = advice.targets.iter().map(|it| Arrivals {
        era: &it.era,
        target: it.target,
        before: it.before,
        after: it.after,
    });
    html! {
        section {
            h2 { "Arrivals against targets" }
            p { "How early or late each arrival is expected, with its 95% interval. The shaded strip is the tolerance of " (advice.tolerance) "%." }
            (chart::legend())
            (chart::misses("Each arrival against its target", advice.tolerance, &arrivals.collect::<Vec<_>>()))
            (markup::table(&TargetForecast::HEADINGS, &rows, markup::text_cell))
            ul.note {
                @for target in &advice.targets {
                    li { (target.basis()) @if let Some(why) = &target.why { " " b.bad { (capitalised(why)) "." } } }
                }
                @for note in &advice.notes { li { (note) } }
            }
        }
        @if !advice.edits.is_empty() {
            section {
                h2 { "The edits" }
                p { "Run " (markup::how_to_apply()) }
                (edits::cost_curve(&advice.cost_curve))
                ul.edits { @for edit in &advice.edits { li { span { (edit.key) } span { small { (edit.old) " → " } (edit.new) } } } }
            }
        }
    }
}

fn together(observed: &Observed) -> Markup {
    let arrivals = observed.groups.iter().flat_map(|group| &group.eras).map(|era| era.arrival);
    let axis = Axis::covering(arrivals.flat_map(Estimate::points).chain([0.0]));
    html! {
        section {
            h2 { "When players arrive" }
            p { "The median turn for " (observed.who.describe()) ", with its 95% interval, over the games that were played alike." }
            @for group in &observed.groups {
                h3 { (counted(group.games, "game")) " " small { (group.setting) } }
                @let rows = group.eras.iter().map(|era| {
                    let label = format!("{} {}", title(&era.era), era.arrival.estimate.map_or("–".into(), |turn| format!("{turn:.0}")));
                    (label, chart::interval(&axis, Series::Only, era.arrival, &era.arrival.to_string()))
                });
                (chart::rows("The median turn of arrival", &axis, |turn| turn.to_string(), rows))
            }
        }
    }
}

fn game(game: &GameFigures, is_open: bool) -> Markup {
    html! {
        details open[is_open] {
            summary { (game.name) " " small { (game.log) ", " (counted(game.players, "player")) ", to turn " (game.turns) } }
            div.scroll { table {
                thead { tr { th { "Era" } th { "Players" } @for heading in Figures::HEADINGS { th { (heading) } } } }
                tbody { @for era in &game.eras { @for (seats, figures) in era.seats() {
                    tr { th { (title(&era.era)) } td { (seats) } @for cell in figures.cells() { td { (cell) } } }
                } } }
            } }
        }
    }
}
