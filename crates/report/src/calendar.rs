//! The rows that a fit proposes.

use crate::markup;
use maud::{Markup, html};
use regent_study::calendar::Fit;
use regent_study::text::words::{capitalised, formulas, title};

pub fn section(fit: &Fit, rules: &str, profile: &str) -> Markup {
    html! {
        section {
            h1 { "A calendar for " (rules) }
            p { span.tag { "Exact" } " " span.tag { (capitalised(&formulas(profile))) } }
            p {
                "To write the rows into the rules, run " (markup::how_to_apply())
            }
            @for warning in fit.warnings() { p.note { (warning.cause) } }
        }
        @for speed in &fit.speeds {
            section {
                h2 { (title(&speed.speed)) ": " (speed.turns) " turns" }
                table {
                    tr {
                        th { "Era" } th { "Turns" } th { "Step, " (fit.unit) "s" } th { "Last turn" } th { "Year" }
                        th { "Late by, " (fit.unit) "s" }
                    }
                    @for row in &speed.rows {
                        tr {
                            td { (row.era.as_deref().map(title).unwrap_or_default()) }
                            td { (row.turns) } td { (row.step) } td { (row.end_turn) }
                            @if let Some(year) = row.target_year { td { (year) } td { (row.error) } } @else { td {} td {} }
                        }
                    }
                }
            }
        }
    }
}
