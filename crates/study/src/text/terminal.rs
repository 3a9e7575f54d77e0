//! Makes text from other people's files safe to show on one line.

const MOST_QUOTED_CHARACTERS: usize = 160;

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
