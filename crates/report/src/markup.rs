//! Pieces of HTML that several sections share.

use maud::{Markup, html};
use regent_study::stats::Estimate;

/// The first cell of each row heads it, and `cell` makes each of the others.
pub fn table(header: &[impl AsRef<str>], rows: &[impl AsRef<[String]>], cell: fn(&str) -> Markup) -> Markup {
    html! {
        div.scroll { table {
            thead { tr { @for heading in header { th { (heading.as_ref()) } } } }
            tbody {
                @for row in rows.iter().map(AsRef::<[String]>::as_ref) {
                    tr { th { (row[0]) } @for text in &row[1..] { (cell(text)) } }
                }
            }
        } }
    }
}

pub fn text_cell(text: &str) -> Markup {
    html! { td { (text) } }
}

pub fn arrival_cell(turn: Estimate) -> Markup {
    html! {
        td {
            @match turn.estimate {
                Some(estimate) => { (format!("{estimate:.1}")) " " small { (turn.interval(1)) } },
                None => small { "not reached" },
            }
        }
    }
}

/// The end of a sentence that says what to run.
pub fn how_to_apply() -> Markup {
    html! { code { "regent apply" } " on this report's folder, or use its " code { "changes.patch" } "." }
}
