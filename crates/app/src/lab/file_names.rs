//! The names that a request may give to a run or a file.

/// Whether it can name one file or folder on any system, and nothing beyond it.
pub fn is_plain_name(name: &str) -> bool {
    let is_plain = |letter: char| letter.is_alphanumeric() || " -_.,()+".contains(letter);
    name.chars().all(is_plain)
        && (1..=100).contains(&name.len())
        && !name.starts_with(['.', ' '])
        && !name.ends_with(['.', ' '])
}
