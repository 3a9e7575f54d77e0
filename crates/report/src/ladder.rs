//! A difficulty ladder that was measured, taken apart or tuned.

use crate::chart::{self, Axis, Series};
use crate::markup;
use maud::{Markup, html};
use regent_study::analysis::ladder::pages::{self, Part};
use regent_study::analysis::ladder::{Ablation, Ladder, LevelResult, Step};
use regent_study::stats::Estimate;
use regent_study::text::words::title;

/// A label, and its figure before the edits and after them.
type Row = (String, Option<Estimate>, Estimate);

pub fn sections(ladder: &Ladder) -> Markup {
    if !ladder.pace.is_empty() {
        return html! { @for part in pages::played(ladder) { (section(&part)) } };
    }
    html! {
        section {
            h2 { "How Regent's AI fares as the human" }
            p {
                "Regent's AI plays with the human's handicaps, on the same maps at every level. A dot is an estimate and its line "
                "the 95% interval. The score ratio is its score over the mean of the other AIs'."
            }
            @if ladder.tuning.is_some() { (chart::legend()) }
            div.panels {
                (results(ladder, "Score ratio", Some(1.0), |it| it.score_ratio))
                (results(ladder, "Wins, %", None, |it| it.win_rate.map(|share| 100.0 * share)))
                (results(ladder, "Lead, turns", Some(0.0), |it| it.lead_turns))
                @if ladder.ablation.is_none() && !ladder.steps.is_empty() { (steps(ladder)) }
            }
            @if let Some(ablation) = &ladder.ablation { (worths(ablation)) }
        }
        @for part in pages::played(ladder) { (section(&part)) }
        @if ladder.tuning.is_some() {
            p { "To write the edits, run " (markup::how_to_apply()) }
        }
        @for part in pages::sheet(&ladder.sheet, false) { (section(&part)) }
    }
}

fn results(ladder: &Ladder, caption: &str, par: Option<f64>, figure: fn(&LevelResult) -> Estimate) -> Markup {
    let before = |place: usize| ladder.tuning.as_ref()?.levels_before.get(place)?.as_ref().map(figure);
    let levels = ladder.sheet.levels.iter().enumerate();
    let rows = levels.filter_map(|(place, it)| Some((title(&it.row.name), before(place), figure(it.result.as_ref()?))));
    panel(caption, par, rows.collect())
}

fn steps(ladder: &Ladder) -> Markup {
    let earlier = ladder.tuning.iter().flat_map(|tuning| &tuning.steps_before);
    let row = |step: &Step| {
        let before = earlier.clone().find(|it| (&it.from, &it.to) == (&step.from, &step.to)).map(|it| it.size);
        let mark = step.mark.map_or(String::new(), |mark| format!(": {}", mark.name()));
        (format!("To {}{mark}", title(&step.to)), before, step.size)
    };
    panel("Steps: 0.10 is about 10% off the score ratio", None, ladder.steps.iter().map(row).collect())
}

fn worths(ablation: &Ablation) -> Markup {
    let rows = ablation.fields.iter().map(|it| (it.field.clone(), None, it.shift.gain_percent()));
    panel(
        &format!("The score ratio's gain with one field as on {}, %", title(&ablation.reference)),
        Some(0.0),
        rows.collect(),
    )
}

/// `par` is the value that means no advantage.
fn panel(caption: &str, par: Option<f64>, rows: Vec<Row>) -> Markup {
    let figures = rows.iter().flat_map(|(_, before, after)| before.iter().chain([after]));
    let axis = Axis::covering(figures.flat_map(|it| it.points()).chain(par).chain([0.0]));
    let dot = |series, figure: Estimate| chart::interval(&axis, series, figure, &format!("{figure:.2}"));
    let marks = |(label, before, after): Row| {
        let marks = html! {
            @if let Some(par) = par { (chart::marker(&axis, par)) }
            @if let Some(before) = before { (dot(Series::Before, before)) (dot(Series::After, after)) } @else { (dot(Series::Only, after)) }
        };
        (label, marks)
    };
    html! { figure { figcaption { (caption) } (chart::rows(caption, &axis, |tick| tick.to_string(), rows.into_iter().map(marks))) } }
}

fn section(part: &Part) -> Markup {
    html! {
        section {
            h2 { (part.heading) }
            @if let [header, rows @ ..] = &part.rows[..] {
                (markup::table(header, rows, cell))
            }
            @if !part.items.is_empty() { ul { @for item in &part.items { li { (item) } } } }
        }
    }
}

fn cell(text: &str) -> Markup {
    html! {
        td {
            @match (text.split_once(" ("), text.split_once(" > ")) {
                (Some((figure, interval)), _) => { (figure) " " small { (interval.trim_end_matches(')')) } },
                (_, Some((old, new))) => { small { (old) " → " } b { (new) } },
                _ => (text),
            }
        }
    }
}
