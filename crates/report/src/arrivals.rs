//! How the players' arrivals spread.

use crate::chart::{self, Axis, Series};
use crate::markup;
use maud::{Markup, html};
use regent_study::analysis::Arrival;
use regent_study::findings::Findings;
use regent_study::text::words::{percent, title};

pub fn section(findings: &Findings) -> Markup {
    let eras = &findings.summary.eras;
    let calibration = findings.calibration.as_ref();
    let before = findings.before().map_or(&[][..], |before| &before.eras);
    let aims = calibration.map_or(&[][..], |calibration| &calibration.targets);
    let turns = eras.iter().chain(before).flat_map(quantiles).flatten();
    let axis = Axis::covering(turns.chain(aims.iter().map(|aim| aim.target)).chain([0.0]));
    let rows = eras.iter().map(|era| {
        let earlier = before.iter().find(|earlier| earlier.era == era.era);
        let marks = html! {
            @if let Some(aim) = aims.iter().find(|aim| aim.era == era.era) { (chart::marker(&axis, aim.target)) }
            @if let Some(earlier) = earlier { (chart::spread(&axis, Series::Before, quantiles(earlier))) }
            (chart::spread(&axis, if earlier.is_some() { Series::After } else { Series::Only }, quantiles(era)))
        };
        (title(&era.era), marks)
    });
    html! {
        section {
            h2 { "When players arrive" }
            p {
                "The turn of arrival, for " (findings.who.describe()) ". A box holds the middle half of the players and "
                "its line the middle 80%; an end that too few players reached is left off."
                @if calibration.is_some() { " The upright line is the target." }
                @if !before.is_empty() { " The table is for the edited rules." }
            }
            @if !before.is_empty() { (chart::legend()) }
            (chart::rows("The spread of arrivals in each era, by turn", &axis, |turn| turn.to_string(), rows))
            div.scroll { table {
                thead { tr {
                    th { "Era" } th { "Median turn" } th { "Date" } th { "Arrived" } th { "Eliminated" }
                } }
                tbody {
                    @for era in eras {
                        tr {
                            th { (title(&era.era)) }
                            (markup::arrival_cell(era.arrival))
                            td { (era.date.as_deref().unwrap_or("–")) }
                            td { (percent(era.arrived)) }
                            td { (percent(era.eliminated)) }
                        }
                    }
                }
            } }
            p.note {
                "Intervals are 95%. A player who was eliminated first, or whose game stopped first, counts as waiting "
                "until then."
            }
        }
    }
}

fn quantiles(era: &Arrival) -> [Option<f64>; 5] {
    [era.spread.p10, era.spread.p25, era.arrival.estimate, era.spread.p75, era.spread.p90]
}
