//! A comparison for the terminal.

use super::columns::{bullet, columns, grid};
use regent_study::analysis::compare::{Change, Compared, Comparison, Difference, Measure, SubjectChange};
use regent_study::setup::MeasuredSeats;
use regent_study::text::terminal::printable;

const MOST_LISTED: usize = 25;
const MOST_USED: usize = 10;
/// With more rows about edited things than this, only their changes are shown.
const MOST_ABOUT_OWNERS: usize = 8;

pub fn comparison_parts(comparison: &Comparison, who: MeasuredSeats) -> Vec<String> {
    let mut parts = Vec::new();
    if let Some(sweep) = &comparison.sweep {
        let heading = format!("The median turn of arrival for {}, with its own 95% interval:", who.describe());
        let key = "A power of 1 means that the turn is in proportion to the value, and 0 that it does not follow it.";
        parts.push(format!("{heading}\n{}\n{key}", grid(sweep.rows(), &[])));
    }
    for variant in &comparison.variants {
        let heading = format!("Before: {}\nAfter:  {}", comparison.baseline.label, variant.label);
        let edit = format!("{heading}\n{}", differences(&variant.differences));
        // Among several variants, the edit says whose changes follow.
        match comparison.variants.len() {
            1 => parts.extend(changes(variant).into_iter().chain([edit])),
            _ => parts.extend([edit].into_iter().chain(changes(variant))),
        }
        let used = SubjectChange::rows(&variant.subjects);
        let heading = (!used.is_empty()).then(|| SubjectChange::HEADINGS.map(String::from));
        parts.extend(heading.map(|it| columns([it].into_iter().chain(used.into_iter().take(MOST_USED)), &[1, 2])));
        let both = [Compared::SIMULATED_HEADINGS.map(String::from)].into_iter().chain(variant.simulated_beside_real());
        parts.extend((!variant.simulated.is_empty()).then(|| columns(both, &[])));
    }
    parts.push(format!("Arrivals are medians for {}. {}", who.describe(), Comparison::INTERVALS));
    parts
}

fn differences(all: &[Difference]) -> String {
    let row = |difference: &Difference| {
        let [key, before, after, remark] = difference.cells().map(|cell| printable(&cell));
        [key, before, "->".into(), after, remark]
    };
    let listed = columns(all.iter().take(MOST_LISTED).map(row), &[1]);
    match all.len() {
        0 => "The two differ in no value.".into(),
        count if count > MOST_LISTED => format!("{listed}\n  ... and {} more, in the report", count - MOST_LISTED),
        _ => listed,
    }
}

fn changes(variant: &Compared) -> Vec<String> {
    let row = |change: &Change| {
        let [before, after] = change.sides();
        [change.text.clone(), before, after]
    };
    let is_of_owners = |change: &&Change| matches!(change.measure, Measure::Score | Measure::Wins);
    let are_few = variant.changes.iter().filter(is_of_owners).count() <= MOST_ABOUT_OWNERS;
    let shown = variant.changes.iter().filter(|change| are_few || change.detected || !is_of_owners(change));
    let rows = [["", "Before", "After"].map(String::from)].into_iter().chain(shown.map(row));
    let checks = variant.checks.iter().map(|check| bullet(&check.sentence()));
    vec![columns(rows, &[1, 2]), [variant.ending()].into_iter().chain(checks).collect::<Vec<_>>().join("\n")]
}
