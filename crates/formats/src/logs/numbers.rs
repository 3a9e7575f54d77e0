//! Numbers and years in a log's lines.

use crate::typed::{self};

/// The whole number at the start of a text.
pub(super) fn leading_number(text: &str) -> Option<i32> {
    let text = text.trim_start();
    text[..text.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(text.len())].parse().ok()
}

/// `3520 BC`, `AD 100` or `100 AD`, in the first brackets of a text.
pub(super) fn year_in(text: &str) -> Option<i32> {
    let date = text.split_once('(')?.1.split_once(')')?.0;
    let words: Vec<&str> = date.split_whitespace().collect();
    // A month or a season may come first.
    words.windows(2).find_map(|pair| typed::marked_year(&pair.join(" ")))
}
