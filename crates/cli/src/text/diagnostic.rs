//! A fault as a person reads it: the place and the cause, the line itself, and a hint.

use regent_formats::store::{MOST_FILE_BYTES, read_text};
use regent_rules::{Fault, Place};
use regent_study::text::terminal::{printable, snippet};
use std::path::Path;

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
