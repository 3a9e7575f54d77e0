//! A run's findings as one HTML file that needs no script and no network. Internal to Regent: nothing here is a stable
//! interface.

mod arrivals;
mod bonus;
mod calendar;
mod chart;
mod comparison;
mod edits;
mod games;
mod ladder;
mod leaders;
mod limits;
mod markup;
mod observed;
mod real_games;
mod side_effects;
mod targets;
mod verdict;
mod worth;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use regent_study::calendar::Fit;
use regent_study::findings::Findings;
use regent_study::observe::Observed;
use regent_study::text::without_folders;

pub fn render(findings: &Findings) -> String {
    if findings.has_no_answer() {
        let content = html! { (verdict::section(findings)) (limits::section(findings)) };
        return page(&findings.headline(), content, findings.paths());
    }
    if let Some(ladder) = &findings.ladder {
        let content = html! { (verdict::section(findings)) (ladder::sections(ladder)) (limits::section(findings)) };
        return page(&findings.headline(), content, findings.paths());
    }
    let calibration = findings.calibration.as_ref();
    let tuned = findings.tuned.as_ref().zip(calibration).map(|(tuned, calibration)| worth::tuned(tuned, calibration));
    if let Some(worths) = findings.ranking.as_ref().map(worth::ranking).or(tuned) {
        let content = html! { (verdict::section(findings)) (worths) (limits::section(findings)) };
        return page(&findings.headline(), content, findings.paths());
    }
    let content = html! {
        (verdict::section(findings))
        @if let Some(calibration) = calibration {
            (targets::section(calibration))
            (real_games::simulated_arrivals(calibration))
            (side_effects::section(calibration))
            (edits::section(calibration))
        }
        @if let Some(tournament) = &findings.tournament { (leaders::section(tournament)) }
        @if let Some(comparison) = &findings.comparison { (comparison::sections(comparison)) }
        @if findings.comparison.as_ref().is_none_or(|comparison| comparison.sweep.is_none()) {
            (arrivals::section(findings))
            (games::growth(findings))
            (bonus::section(&findings.summary))
        }
        @if findings.comparison.is_none() { (games::endings(&findings.summary)) }
        @if let Some(calibration) = calibration {
            (targets::rounds(calibration))
        }
        (limits::section(findings))
    };
    page(&findings.headline(), content, findings.paths())
}

pub fn render_observed(observed: &Observed) -> String {
    let logs = observed.by_game.iter().map(|game| &game.name);
    page(&observed.headline(), observed::page(observed), [&observed.recipe.rules].into_iter().chain(logs))
}

pub fn render_fit(fit: &Fit, rules: &str, profile: &str) -> String {
    page("Calendar", calendar::section(fit, rules, profile), [&rules.to_owned()])
}

/// A report is made to be shared, so it does not say where the `paths` lie.
fn page<'p>(title: &str, content: Markup, paths: impl IntoIterator<Item = &'p String>) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                link rel="icon" href="data:,";
                title { (title) " · Regent" }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body { main { (content) } }
        }
    };
    without_folders(page.into_string(), paths, |text| html! { (text) }.into_string())
}
