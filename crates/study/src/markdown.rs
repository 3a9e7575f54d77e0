//! Tables and text in Markdown.

/// The first row is the header.
pub(crate) fn table(rows: Vec<Vec<String>>) -> String {
    let line =
        |cells: &Vec<String>| format!("| {} |", cells.iter().map(|cell| plain(cell)).collect::<Vec<_>>().join(" | "));
    let mut lines: Vec<String> = rows.iter().map(line).collect();
    lines.insert(1, format!("|{}", " --- |".repeat(rows[0].len())));
    lines.join("\n")
}

/// Text from a mod's files, which must not be taken for markup.
pub(crate) fn plain(text: &str) -> String {
    let escape = |letter: char| match letter {
        '|' | '*' | '`' | '<' | '[' | '\\' | '~' | '@' => format!("\\{letter}"),
        _ if letter.is_control() => " ".into(),
        _ => letter.into(),
    };
    text.chars().map(escape).collect()
}
