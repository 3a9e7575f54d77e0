//! The lines of a file of knobs, and the values in them.

use std::ops::Range;

pub(super) const MARK: &str = "\u{feff}";

/// One value, without the quotes around it.
#[derive(Clone, Debug)]
pub struct Knob {
    pub key: String,
    pub span: Range<usize>,
}

/// Each line, after its place in the text.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let body = text.trim_start_matches(MARK);
    body.split_inclusive('\n').scan(text.len() - body.len(), |at, line| {
        *at += line.len();
        Some((*at - line.len(), line))
    })
}

pub(super) fn pairs(text: &str) -> Vec<Knob> {
    let mut knobs = Vec::new();
    let mut section = String::new();
    for (at, line) in lines(text).filter(|(_, line)| !line.trim_start().starts_with(['#', ';', '/'])) {
        if let Some((name, _)) = line.trim_start().strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            section = format!("{}.", name.trim());
        } else if let Some((key, value)) = line.split_once('=') {
            knobs.push(Knob { key: format!("{section}{}", key.trim()), span: value_span(at + key.len() + 1, value) });
        }
    }
    knobs
}

/// Where the value lies in the rest of a line, which begins at `at` and may end in a comment.
pub(super) fn value_span(at: usize, rest: &str) -> Range<usize> {
    let value = rest.trim_start_matches([' ', '\t', '\u{a0}']);
    let start = at + rest.len() - value.len();
    match value.strip_prefix('"').and_then(|inner| inner.find('"')) {
        Some(length) => start + 1..start + 1 + length,
        None => start..start + value.split(['#', ';']).next().unwrap_or_default().trim_end().len(),
    }
}

pub(super) fn unquoted(value: &str) -> &str {
    value.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')).unwrap_or(value)
}
