//! A calibration's edits, by the target that they serve.

use crate::{chart, markup};
use maud::{Markup, html};
use regent_study::analysis::calibrate::{Calibration, TargetResult, TechCost};
use regent_study::experiment::cost_name;
use regent_study::text::words::{change, counted, title};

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
                (cost_curve(&calibration.cost_curve))
                @for aim in &calibration.targets { (lever(calibration, aim)) }
                (carried(calibration))
            }
        }
    }
}

pub fn cost_curve(techs: &[TechCost]) -> Markup {
    html! {
        @if !techs.is_empty() {
            h3 { "The cost curve" }
            p.note { "Each era's techs from the cheapest to the dearest, on a logarithmic scale." }
            (chart::legend())
            (chart::costs(techs))
        }
    }
}

/// The edits to the records that are meant, from the cheapest up.
fn items(calibration: &Calibration, is_meant: impl Fn(&str) -> bool) -> Vec<Markup> {
    let mut edits: Vec<_> = calibration.edits.iter().filter(|edit| is_meant(cost_name(&edit.key))).collect();
    edits.sort_by_key(|edit| edit.old);
    let items = edits.into_iter().map(|edit| {
        let record = cost_name(&edit.key);
        let is_a_type = !record.contains('.') && !record.contains(char::is_lowercase);
        let name = if is_a_type { title(record) } else { record.into() };
        html! { li title=(edit.key) { span { (name) } span { small { (edit.old) " → " } (edit.new) } } }
    });
    items.collect()
}

fn carried(calibration: &Calibration) -> Markup {
    let served = || calibration.targets.iter().flat_map(|aim| aim.lever.techs.iter().chain(&aim.lever.builds));
    let edits = items(calibration, |record| served().all(|other| other != record));
    html! {
        @if !edits.is_empty() {
            h3 { "Past the last target, carried along to keep the tree's shape" }
            ul.edits { @for edit in &edits { (edit) } }
        }
    }
}

fn lever(calibration: &Calibration, aim: &TargetResult) -> Markup {
    let techs = items(calibration, |record| aim.lever.techs.iter().any(|own| own == record));
    let builds = items(calibration, |record| aim.lever.builds.iter().any(|own| own == record));
    html! {
        h3 { "Techs that lead to " (title(&aim.era)) " " span.tag { (calibration.change_of_techs(aim)) } }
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
