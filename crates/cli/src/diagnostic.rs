//! A fault as a person reads it: the place and the cause, the line itself, and a hint.

use regent_rules::{Fault, Place};
use std::borrow::Cow;
use std::path::Path;

const MOST_QUOTED_CHARACTERS: usize = 160;
const MOST_FILE_BYTES: u64 = 64 << 20;

pub fn render(severity: &str, fault: &Fault) -> String {
    let place = fault.place.as_ref().map(|place| format!("{place}: ")).unwrap_or_default();
    let mut lines = vec![format!("{severity}: {place}{}", fault.cause)];
    lines.extend(fault.place.as_ref().and_then(quote));
    lines.extend(fault.hint.iter().map(|hint| format!("  hint: {hint}")));
    lines.iter().map(|line| printable(line)).collect::<Vec<_>>().join("\n")
}

/// The line that a place names, if it is in a file on disk.
fn quote(place: &Place) -> Option<String> {
    let (path, number) = (Path::new(&place.file), place.line?);
    path.metadata().ok().filter(|file| file.is_file() && file.len() <= MOST_FILE_BYTES)?;
    let shown = snippets(&decode(&std::fs::read(path).ok()?)).nth(number.checked_sub(1)? as usize)?;
    (!shown.is_empty()).then(|| format!("{number:>6} | {shown}"))
}

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed { encoding_rs::WINDOWS_1252.decode(bytes).0 } else { text }
}

/// Each line, trimmed and cut short.
pub fn snippets(text: &str) -> impl Iterator<Item = String> {
    text.split(if text.contains('\n') { '\n' } else { '\r' }).map(str::trim).map(|line| {
        match line.char_indices().nth(MOST_QUOTED_CHARACTERS) {
            Some((end, _)) => format!("{}...", &line[..end]),
            None => line.into(),
        }
    })
}

/// Messages quote other people's files, whose control characters must not reach the terminal.
pub fn printable(line: &str) -> String {
    line.replace(char::is_control, " ")
}
