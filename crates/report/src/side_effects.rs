//! What a calibration's edits do beyond its targets.

use crate::markup;
use maud::{Markup, html};
use regent_study::analysis::calibrate::{Calibration, SideEffect};

pub fn section(calibration: &Calibration) -> Markup {
    let rows: Vec<_> = calibration.side_effects.iter().map(SideEffect::cells).collect();
    html! {
        @if !rows.is_empty() {
            section {
                h2 { "Side effects" }
                p { "The median turn of each other era, and the mean turns in a game, from whole " @if calibration.simulated_games.is_some() { "simulated " } "games. Intervals are 95%." }
                (markup::table(&SideEffect::HEADINGS, &rows, markup::text_cell))
            }
        }
    }
}
