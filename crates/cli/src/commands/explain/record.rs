//! A record's description, as text.

use super::steps::{caveat, heading, shortened};
use crate::text::columns;
use regent_app::explain::{Explanation, Fact, RecordSheet};
use std::collections::BTreeSet;

const TEXT_WIDTH: usize = 60;
const STATED_WIDTH: usize = 28;

pub fn text(answer: &Explanation, sheet: &RecordSheet) -> String {
    let sections = [
        ("Costs", &sheet.costs),
        ("Needs", &sheet.needs),
        ("Does", &sheet.does),
        ("Ratings", &sheet.ratings),
        ("Not played", &sheet.not_played),
    ];
    let facts = sections.iter().flat_map(|(_, facts)| facts.iter());
    let files: BTreeSet<&str> =
        facts.map(|fact| &*fact.file).chain([&*sheet.file]).filter(|&it| it != "--set").collect();
    let place = |file: &str, line: Option<u32>| {
        format!("{}{}", shortened(file, &files), line.map(|line| format!(":{line}")).unwrap_or_default())
    };
    let mut rows = Vec::new();
    for (name, facts) in sections {
        let scaled = sheet
            .cost
            .filter(|_| name == "Costs")
            .map(|cost| [format!("{cost} in this game"), String::new(), String::new()]);
        let lines =
            facts.iter().map(|fact| [broken(&fact.text), field(fact, &sheet.type_name), place(&fact.file, fact.line)]);
        for (position, [text, field, place]) in scaled.into_iter().chain(lines).enumerate() {
            rows.push([if position == 0 { name.into() } else { String::new() }, text, field, place]);
        }
    }
    let RecordSheet { name, type_name, table, file, line, .. } = sheet;
    let from: String = files.iter().map(|file| format!("\nfrom {file}")).collect();
    format!(
        "{name}: the {table} {type_name}, at {}\n{}{}\n\n{}\n{}{from}",
        place(file, *line),
        heading(answer),
        caveat(answer),
        columns(rows, &[]),
        answer.left_out.note(),
    )
}

/// The record's own fields go without its type, and a long value is left to the words beside it.
fn field(fact: &Fact, own_type: &str) -> String {
    let Some(key) = &fact.key else { return String::new() };
    match (key.strip_prefix(own_type).and_then(|rest| rest.strip_prefix('.')), &fact.stated) {
        (Some(field), Some(stated)) if stated.chars().count() <= STATED_WIDTH => format!("{field} = {stated}"),
        (field, _) => field.unwrap_or(key).into(),
    }
}

/// Broken between words, so that the columns stay narrow.
fn broken(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| line.chars().count() + word.chars().count() < TEXT_WIDTH) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.into()),
        }
    }
    lines.join("\n  ")
}
