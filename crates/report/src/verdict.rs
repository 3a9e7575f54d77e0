//! The top of the page: the answer, and what kind of answer it is.

use crate::leaders;
use maud::{Markup, html};
use regent_study::analysis::Arrival;
use regent_study::analysis::calibrate::TargetResult;
use regent_study::experiment::Unplayed;
use regent_study::findings::Findings;
use regent_study::text::words::{capitalised, counted, formulas, title};

pub fn section(findings: &Findings) -> Markup {
    let mood = findings.calibration.as_ref().map(|calibration| if calibration.confirmed { "good" } else { "bad" });
    let has_failed = findings.comparison.as_ref().is_some_and(|comparison| comparison.failed);
    let mood = if findings.is_forecast() && !has_failed { mood } else { Some("bad") };
    html! {
        header {
            p.masthead {
                b { "Regent" }
                span.tag { (capitalised(&findings.kind)) }
                span.tag { (capitalised(&formulas(&findings.profile))) }
            }
            h1 class=[mood] { (findings.headline()) }
            @for sentence in Unplayed::sentences(&findings.unplayed) { p.warning { (sentence) } }
            @if let Some(trust) = findings.doubt() {
                p.warning { (trust.verdict) }
                ul.note { @for reason in &trust.reasons { li { (reason) } } }
            }
            p.lead { (findings.lead()) }
            @if let Some(note) = findings.error_note() { p.note { (note) } }
            @for command in findings.calibration.iter().flat_map(|it| &it.instead) { p { code { (command) } } }
            p.note { code { (findings.recipe.rules) } " · " (findings.setting()) }
            @if !findings.lost.is_empty() {
                p.warning {
                    (counted(findings.lost.len(), "game")) " could not be played, and no figure includes them: "
                    @for lost in &findings.lost { "seed " (lost.seed) " (" (lost.cause) "). " }
                }
            }
            div.cards {
                @match (&findings.calibration, &findings.tournament) {
                    _ if findings.tuned.is_some() => {},
                    (Some(calibration), _) => @for aim in &calibration.targets { (aim_card(aim)) },
                    (_, Some(tournament)) => (leaders::cards(tournament)),
                    _ if !findings.is_forecast() || findings.comparison.is_some() || findings.ladder.is_some() => {},
                    _ => @for era in &findings.summary.eras { (era_card(era)) },
                }
            }
        }
    }
}

fn turn(turn: Option<f64>) -> String {
    turn.map_or("–".into(), |turn| format!("{turn:.0}"))
}

fn aim_card(aim: &TargetResult) -> Markup {
    html! {
        div.card {
            h3 { (title(&aim.era)) }
            p.figure { span.was { (turn(aim.before.estimate)) " → " } (turn(aim.after.estimate)) }
            p.note { "Target: turn " (aim.target) @if !aim.target_date.is_empty() { ", " (aim.target_date) } }
            p.status.good[aim.within].bad[!aim.within] {
                @match (aim.miss, aim.within, &aim.why) {
                    (Some(miss), true, _) => { "On target (" (format!("{miss:+.1}%")) ")" },
                    (Some(miss), false, None) => { "Not confirmed (" (format!("{miss:+.1}%")) ")" },
                    (Some(miss), false, Some(_)) => { "Missed (" (format!("{miss:+.1}%")) ")" },
                    (None, ..) => "Not reached",
                }
            }
            @if let Some(why) = &aim.why { p.note { (capitalised(why)) "." } }
            @if let Some(instead) = &aim.instead { p.note { (instead) } }
        }
    }
}

fn era_card(era: &Arrival) -> Markup {
    html! {
        div.card.small {
            h3 { (title(&era.era)) }
            p.figure { (turn(era.arrival.estimate)) }
            p.note { (era.date.as_deref().unwrap_or(if era.arrival.estimate.is_some() { "" } else { "not reached" })) }
        }
    }
}
