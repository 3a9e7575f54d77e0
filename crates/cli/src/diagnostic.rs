//! A fault as a person reads it: the place and the cause, the line itself, and a hint.

use regent_formats::store::{MOST_FILE_BYTES, read_text};
use regent_rules::{Fault, Place};
use std::path::Path;

const MOST_QUOTED_CHARACTERS: usize = 160;

pub fn render(severity: &str, fault: &Fault) -> String {
    lay_out(severity, fault, fault.place.as_ref().and_then(quote).as_deref())
}

/// With the `quoted` line of its place, however that was found.
pub fn lay_out(severity: &str, fault: &Fault, quoted: Option<&str>) -> String {
    let place = fault.place.as_ref().map(|place| format!("{place}: ")).unwrap_or_default();
    let number = fault.place.as_ref().and_then(|place| place.line);
    let mut lines = vec![format!("{severity}: {place}{}", fault.cause)];
    lines.extend(number.zip(quoted).map(|(number, quoted)| format!("{number:>6} | {quoted}")));
    lines.extend(fault.hint.iter().map(|hint| format!("  hint: {hint}")));
    lines.iter().map(|line| printable(line)).collect::<Vec<_>>().join("\n")
}

/// The line that a place names, if it is in a file on disk.
fn quote(place: &Place) -> Option<String> {
    let path = Path::new(&place.file);
    let number = place.line?;
    let shown = snippet(read_text(path, MOST_FILE_BYTES).ok()?.lines().nth(number.checked_sub(1)? as usize)?);
    (!shown.is_empty()).then_some(shown)
}

/// A line, trimmed and cut short.
pub fn snippet(line: &str) -> String {
    let line = line.trim();
    match line.char_indices().nth(MOST_QUOTED_CHARACTERS) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.into(),
    }
}

/// Whether a terminal would act on it: move the cursor, change colours, or turn the line around.
pub fn steers_the_terminal(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text from other people's files, as part of one line.
pub fn printable(line: &str) -> String {
    line.replace(steers_the_terminal, " ")
}
