//! A TOML file that starts with the version of its format.

use crate::text::Text;
use regent_rules::Fault;
use std::ops::Range;
use toml_edit::Document;

pub const BACKSLASHES: &str = "within double quotes a \\ is not itself: write the path with /, or in 'single quotes'";

/// `kind` names the format in a message.
pub fn versioned_toml(text: &Text, file: &str, kind: &str, format: i64) -> Result<Document<String>, Fault> {
    let line = |span: Option<Range<usize>>| span.map(|span| text.line(span.start));
    let fault = |span, cause: &str| Fault::new(cause).in_file(file, line(span));
    let document = Document::parse(text.text.clone()).map_err(|error| {
        let typed = line(error.span()).and_then(|line| text.text.lines().nth(line as usize - 1)).unwrap_or_default();
        let hint = pasted_character(typed).or(typed.contains('\\').then(|| BACKSLASHES.into()));
        Fault { hint, ..fault(error.span(), &format!("broken TOML: {}", error.message().trim())) }
    })?;
    match document.get("format") {
        Some(given) if given.as_integer() == Some(format) => Ok(document),
        Some(given) if !given.is_integer() => Err(fault(given.span(), "the format version must be a whole number")
            .hint(format!("write `format = {format}`, without quotes"))),
        Some(given) => Err(fault(given.span(), &format!("this Regent reads {kind} format {format} only"))),
        None => Err(fault(Some(0..0), "no format version").hint(format!("start the file with `format = {format}`"))),
    }
}

/// Text pasted from a page brings characters that look right and are not TOML's.
fn pasted_character(line: &str) -> Option<String> {
    if line.starts_with("```") {
        return Some("delete the lines with ```, which only frame the text on a page".into());
    }
    line.chars().find_map(|letter| {
        let plain = match letter {
            '\u{2018}'..='\u{201f}' => "a straight quote",
            '\u{2010}'..='\u{2015}' | '\u{2212}' => "a plain minus",
            _ if letter == '\u{200b}' || (letter.is_whitespace() && !letter.is_ascii()) => "a plain space",
            _ => return None,
        };
        Some(format!("this line has the character U+{:04X}: write {plain}", u32::from(letter)))
    })
}
