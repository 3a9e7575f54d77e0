//! A calibration's edits, by the target that they serve.

use crate::markup;
use maud::{Markup, html};
use regent_study::words::{change, counted, title};
use regent_study::{Aim, Calibration, cost_name};

pub fn section(calibration: &Calibration) -> Markup {
    html! {
        section {
            h2 { "The edits" }
            @if calibration.edits.is_empty() {
                p { "There are none." }
            } @else {
                p {
                    @if calibration.edits.iter().any(|edit| cost_name(&edit.key) != edit.key) {
                        "A bare name stands for its cost. "
                    }
                    "To write them into the rules, run " (markup::how_to_apply())
                    @if !calibration.confirmed { " " b.bad { "They are not confirmed." } }
                }
                @for aim in &calibration.targets { (lever(calibration, aim)) }
            }
        }
    }
}

fn lever(calibration: &Calibration, aim: &Aim) -> Markup {
    let edits_of = |records: &[String]| -> Vec<Markup> {
        let edits = calibration.edits.iter().map(|edit| (cost_name(&edit.key), edit));
        let mut own: Vec<_> = edits.filter(|(record, _)| records.iter().any(|own| own == record)).collect();
        own.sort_by_key(|(_, edit)| edit.old);
        own.into_iter()
            .map(|(record, edit)| {
                let name = if record.contains('.') || record.contains(char::is_lowercase) {
                    record.into()
                } else {
                    title(record)
                };
                html! { li title=(edit.key) { span { (name) } span { small { (edit.old) " → " } (edit.new) } } }
            })
            .collect()
    };
    let (techs, builds) = (edits_of(&aim.lever.techs), edits_of(&aim.lever.builds));
    html! {
        h3 { "Techs that lead to " (title(&aim.era)) " " span.tag { (change(aim.lever.factor)) } }
        @if techs.is_empty() { p.note { "No edit." } } @else { ul.edits { @for edit in &techs { (edit) } } }
        @if !builds.is_empty() {
            details {
                summary {
                    (counted(builds.len(), "production cost")) " that come with them: " (change(aim.lever.build_factor))
                }
                ul.edits { @for edit in &builds { (edit) } }
            }
        }
    }
}
