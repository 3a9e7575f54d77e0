//! Real games, and what they advise, for the terminal.

use super::charges::charges;
use super::columns::{bullet, columns, grid, wrapped};
use super::findings::written;
use regent_study::analysis::calibrate::{Advice, TargetForecast};
use regent_study::observe::{Figures, GameFigures, Group, Observed};
use regent_study::text::words::{capitalised, counted, title};
use std::path::Path;

/// The report has every game and edit.
const MOST_SHOWN: usize = 8;

pub fn observed(observed: &Observed, folder: &Path) -> String {
    let mut parts = vec![format!("Observed: {}.", counted(observed.games, "real game"))];
    if observed.games <= MOST_SHOWN {
        parts.extend(observed.by_game.iter().map(game));
    }
    match &observed.advice {
        Some(advice) => parts.extend(advised(advice, observed)),
        None if observed.games == 1 => parts.push(Observed::ONE_GAME.into()),
        None => parts.extend(observed.groups.iter().map(|it| group(it, observed))),
    }
    if !observed.unresolved.is_empty() {
        let names = observed.unresolved.iter().map(|it| format!("{} ({})", it.name, it.count));
        parts.push(format!(
            "Names that {} does not resolve, which may hide an arrival:\n{}",
            observed.recipe.rules,
            wrapped(names)
        ));
    }
    parts.extend(observed.charges.as_ref().map(charges));
    parts.push(written(folder, false));
    parts.join("\n\n")
}

fn game(game: &GameFigures) -> String {
    let heading = format!("{} ({}): {}, to turn {}", game.name, game.log, counted(game.players, "player"), game.turns);
    if game.eras.is_empty() {
        return format!("{heading}\n  It dates no arrival.");
    }
    let header = ["Era", "Players"].into_iter().chain(Figures::HEADINGS).map(String::from).collect();
    let rows = game.eras.iter().flat_map(|era| {
        era.seats().map(|(seats, figures)| [title(&era.era), seats.into()].into_iter().chain(figures.cells()).collect())
    });
    format!("{heading}\n{}", grid([header].into_iter().chain(rows), &[2, 3, 4, 5, 6, 7, 8, 9]))
}

fn group(group: &Group, observed: &Observed) -> String {
    let setting = if group.setting.is_empty() { String::new() } else { format!(" ({})", group.setting) };
    let rows = group.eras.iter().map(|era| [title(&era.era), era.arrival.to_string(), counted(era.games, "game")]);
    format!(
        "The median turn of arrival for {}, with its 95% interval{setting}:\n{}",
        observed.who.describe(),
        columns(rows, &[2])
    )
}

fn advised(advice: &Advice, observed: &Observed) -> Vec<String> {
    let rows = [TargetForecast::HEADINGS.map(String::from)]
        .into_iter()
        .chain(advice.targets.iter().map(TargetForecast::cells));
    let arrivals =
        format!("The turn of arrival for {}, with 95% intervals:\n{}", observed.who.describe(), columns(rows, &[1]));
    let why =
        advice.targets.iter().filter_map(|it| Some(format!("{}: {}.", title(&it.era), capitalised(it.why.as_ref()?))));
    let notes = advice
        .targets
        .iter()
        .map(TargetForecast::basis)
        .chain(why)
        .chain(advice.notes.clone())
        .map(|note| bullet(&note));
    let edits = advice
        .edits
        .iter()
        .take(MOST_SHOWN)
        .map(|it| [it.key.clone(), it.old.to_string(), "->".into(), it.new.to_string()]);
    let more = advice.edits.len().checked_sub(MOST_SHOWN + 1).map(|more| format!("\n  ... and {} more", more + 1));
    let edits = (!advice.edits.is_empty())
        .then(|| format!("The next values:\n{}{}", columns(edits, &[1, 3]), more.unwrap_or_default()));
    [arrivals, notes.collect::<Vec<_>>().join("\n")].into_iter().chain(edits).chain([advice.verdict()]).collect()
}
