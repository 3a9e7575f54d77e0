//! The limits on XML, checked before it is parsed. Elements are read by recursion, and attributes are compared in pairs.

use super::Broken;
use crate::MOST_ITEMS;
use crate::text::Text;

const MOST_DEPTH: usize = 64;
const MOST_ELEMENTS: usize = 5_000_000;
const MOST_CHARACTERS: usize = 1_000_000;
const MOST_ATTRIBUTES: usize = 1000;
/// The root and its children hold records, which have limits of their own.
const RECORD_DEPTH: usize = 3;

enum Markup<'t> {
    Open { attributes: usize, is_empty: bool },
    Close,
    Data(&'t str),
    Aside,
}

pub fn check(text: &Text) -> Result<(), Broken> {
    // How many children each open element has so far.
    let (mut open, mut elements, mut rest) = (Vec::<usize>::new(), 0, text.text.as_str());
    // Tags lie a few bytes apart, where a plain loop beats the library's search.
    while let Some(at) = rest.bytes().position(|byte| byte == b'<') {
        let (mut value, tag) = (&rest[..at], &rest[at + 1..]);
        let (markup, after) = markup(tag);
        let mut breach = None;
        match markup {
            Markup::Open { attributes, is_empty } => {
                elements += 1;
                let depth = open.len();
                let siblings = open.last_mut().filter(|_| depth >= RECORD_DEPTH).map_or(0, |count| {
                    *count += 1;
                    *count
                });
                open.extend((!is_empty).then_some(0));
                breach = if open.len() > MOST_DEPTH {
                    Some(format!("elements are nested deeper than the limit of {MOST_DEPTH}"))
                } else if elements > MOST_ELEMENTS {
                    Some(format!("is over the limit of {MOST_ELEMENTS} elements in one file"))
                } else if siblings > MOST_ITEMS {
                    Some(format!("a record or a list is over the limit of {MOST_ITEMS} items"))
                } else {
                    (attributes > MOST_ATTRIBUTES)
                        .then(|| format!("a tag is over the limit of {MOST_ATTRIBUTES} attributes"))
                };
            }
            Markup::Close => drop(open.pop()),
            Markup::Data(data) => value = data,
            Markup::Aside => {}
        }
        if value.len() > MOST_CHARACTERS && value.trim().chars().count() > MOST_CHARACTERS {
            breach = Some(format!("a value is over the limit of {MOST_CHARACTERS} characters"));
        }
        if let Some(cause) = breach {
            return Err(Broken { line: text.line(text.text.len() - tag.len()), cause, is_breach: true });
        }
        rest = after;
    }
    Ok(())
}

/// What a `<` starts, and the text after its end.
fn markup(tag: &str) -> (Markup<'_>, &str) {
    let until = |start: usize, end: &str| tag[start..].split_once(end).unwrap_or_default();
    match tag.as_bytes() {
        [b'!', b'-', b'-', ..] => (Markup::Aside, until(3, "-->").1),
        [b'!', b'[', ..] => {
            let (data, after) = until(2, "]]>");
            (Markup::Data(data), after)
        }
        [b'?', ..] => (Markup::Aside, until(1, "?>").1),
        bytes => {
            let (end, attributes) = end_of_tag(bytes);
            let markup = match bytes.first() {
                Some(b'/') => Markup::Close,
                Some(b'!') => Markup::Aside,
                _ => Markup::Open { attributes, is_empty: bytes[..end].ends_with(b"/") },
            };
            (markup, tag.get(end + 1..).unwrap_or_default())
        }
    }
}

/// The place of the first `>` that is not in quotes, and the quoted values before it.
fn end_of_tag(tag: &[u8]) -> (usize, usize) {
    let (mut quote, mut values) = (None, 0);
    for (at, &byte) in tag.iter().enumerate() {
        match (quote, byte) {
            (None, b'>') => return (at, values),
            (None, b'"' | b'\'') => (quote, values) = (Some(byte), values + 1),
            (Some(opening), _) if opening == byte => quote = None,
            _ => {}
        }
    }
    (tag.len(), values)
}
