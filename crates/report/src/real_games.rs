//! What only games of the real Civ4 tell: how far the simulation is from them, and whether its arithmetic is theirs.

use crate::markup;
use maud::{Markup, html};
use regent_study::analysis::calibrate::Calibration;
use regent_study::analysis::compare::Compared;
use regent_study::record::{ChargeDifference, Charges};
use regent_study::text::words::counted;

pub fn simulated_arrivals(calibration: &Calibration) -> Markup {
    html! {
        @if let Some(games) = calibration.simulated_games {
            section {
                h2 { "Simulated beside real" }
                p {
                    (counted(games as usize, "simulated game")) " found the costs, after real games had measured how far "
                    "the simulation is off. Only real games count towards the confirmation."
                }
                (markup::table(&Calibration::SIMULATED_HEADINGS, &calibration.simulated_beside_real(), markup::text_cell))
            }
        }
    }
}

pub fn simulated_changes(variant: &Compared) -> Markup {
    html! {
        @if !variant.simulated.is_empty() {
            h3 { "Simulated beside real" }
            (markup::table(&Compared::SIMULATED_HEADINGS, &variant.simulated_beside_real(), markup::text_cell))
        }
    }
}

pub fn charges(charges: Option<&Charges>) -> Markup {
    html! {
        @if let Some(charges) = charges {
            section {
                h2 { "What the game charged" }
                p { (charges.verdict()) }
                @let rows: Vec<_> = charges.differences.iter().map(ChargeDifference::cells).collect();
                @if !rows.is_empty() { (markup::table(&ChargeDifference::HEADINGS, &rows, markup::text_cell)) }
            }
        }
    }
}
