//! Which row of a table is the human's.

use super::{Column, Row};
use crate::typed::simplified;
use regent_rules::Fault;

const HUMAN: [&str; 5] = ["human", "me", "myself", "you", "humanplayer"];
/// These say so only as a whole name, or in a column of roles.
const HUMAN_ALONE: [&str; 4] = ["player", "h", "person", "user"];
const AI: [&str; 7] = ["ai", "aiplayer", "computer", "cpu", "bot", "npc", "nonhuman"];
const YES: [&str; 6] = ["1", "y", "yes", "t", "true", "x"];
const NO: [&str; 6] = ["", "0", "n", "no", "f", "false"];

/// None if the row does not say. `names` are all its cells that name the player.
pub(super) fn is_human(row: &Row, names: &[&str]) -> Result<Option<bool>, Fault> {
    for (column, yes_is_human) in [(Column::Human, true), (Column::Ai, false)] {
        if let Some(cell) = row.get(&column) {
            let answer = yes_or_no(cell).map(|is_yes| is_yes == yes_is_human).or(role(cell));
            return answer.map(Some).ok_or_else(|| Fault::new(format!("\"{cell}\" is neither yes nor no")));
        }
    }
    if let Some(cell) = row.get(&Column::Role) {
        return role(cell)
            .map(Some)
            .ok_or_else(|| Fault::new(format!("\"{cell}\" is no role")).hint("write human or ai"));
    }
    let has_human_cell = row.iter().any(|(column, cell)| match column {
        Column::Seat => role(cell) == Some(true),
        Column::Note(_) => HUMAN.contains(&simplified(cell).as_str()),
        _ => false,
    });
    Ok((has_human_cell || names.iter().any(|name| names_the_human(name))).then_some(true))
}

fn yes_or_no(cell: &str) -> Option<bool> {
    let word = simplified(cell);
    let is_tick = cell.contains(['\u{2713}', '\u{2714}', '\u{2705}', '*', '+']);
    if is_tick || YES.contains(&word.as_str()) { Some(true) } else { NO.contains(&word.as_str()).then_some(false) }
}

fn role(cell: &str) -> Option<bool> {
    let is_ai = AI.contains(&simplified(cell).trim_end_matches(char::is_numeric));
    if is_ai { Some(false) } else { (names_the_human(cell) || is_one_of(cell, &HUMAN_ALONE)).then_some(true) }
}

/// `human`, `Me (human)`, `Rome (me)` or `Player`, but not `Player 2`.
fn names_the_human(name: &str) -> bool {
    let mut words = name.split(|letter: char| !letter.is_alphabetic());
    is_one_of(name, &["player"]) || (!is_one_of(name, &AI) && words.any(|word| is_one_of(word, &HUMAN)))
}

fn is_one_of(text: &str, words: &[&str]) -> bool {
    words.contains(&simplified(text).as_str())
}
