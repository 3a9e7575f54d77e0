//! A ranking, and a tuned value, for the terminal.

use super::columns::{bullet, columns, grid};
use regent_study::analysis::balance::{Item, Ranking, Verdict};
use regent_study::analysis::calibrate::Calibration;
use regent_study::analysis::tune::Tuned;
use regent_study::text::words::title;

/// A longer ranking shows its two ends, and what is strong or weak.
const MOST_LISTED: usize = 60;
const LISTED_AT_EACH_END: usize = 12;
const MOST_NOTES: usize = 24;

pub fn ranking_parts(ranking: &Ranking) -> Vec<String> {
    let answer = [format!("{}.", ranking.headline())]
        .into_iter()
        .chain(ranking.sentences().iter().map(|it| bullet(it)))
        .collect::<Vec<_>>();
    let used: Vec<&Item> = ranking.items.iter().filter(|item| item.verdict != Some(Verdict::Unused)).collect();
    let is_listed = |&(place, item): &(usize, &&Item)| {
        used.len() <= MOST_LISTED
            || place.min(used.len() - 1 - place) < LISTED_AT_EACH_END
            || matches!(item.verdict, Some(Verdict::Strong | Verdict::Weak))
    };
    let listed: Vec<&Item> = used.iter().enumerate().filter(is_listed).map(|(_, &item)| item).collect();
    let mut table =
        columns([Item::HEADINGS.map(String::from)].into_iter().chain(listed.iter().map(|it| it.cells())), &[1, 2]);
    if listed.len() < used.len() {
        table += &format!("\n  ... and {} between these, in the report", used.len() - listed.len());
    }
    let unused = ranking.items.iter().filter(|item| item.verdict == Some(Verdict::Unused));
    let parts = [
        Some(answer.join("\n")),
        (!listed.is_empty()).then_some(table),
        notes("Unused:", unused),
        notes("What limits the answer:", listed.iter().copied()),
        Some(ranking.legend().join("\n")),
    ];
    parts.into_iter().flatten().collect()
}

fn notes<'r>(heading: &str, items: impl Iterator<Item = &'r Item>) -> Option<String> {
    let note = |item: &Item| Some(bullet(&format!("{}: {}.", title(&item.name), item.note.as_ref()?)));
    let mut notes: Vec<String> = items.filter_map(note).collect();
    if notes.len() > MOST_NOTES {
        let more = notes.split_off(MOST_NOTES).len();
        notes.push(format!("  ... and {more} more, in the report"));
    }
    (!notes.is_empty()).then(|| format!("{heading}\n{}", notes.join("\n")))
}

pub fn tuned_parts(tuned: &Tuned, calibration: &Calibration) -> [String; 2] {
    [tuned.verdict(calibration).replace(". ", ".\n"), grid(tuned.rows(), &[1, 2, 3, 4, 5])]
}
