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
pub fn plain(text: &str) -> String {
    let letters: Vec<char> = text.trim_start().chars().collect();
    let is_in_a_word = |at: Option<usize>| at.and_then(|at| letters.get(at)).is_some_and(|it| it.is_alphanumeric());
    let is_space = |at: usize| letters.get(at).is_none_or(|it| it.is_whitespace());
    let digits = letters.iter().take_while(|letter| letter.is_ascii_digit()).count();
    let mut plain = String::new();
    for (at, &letter) in letters.iter().enumerate() {
        let is_markup = match letter {
            '|' | '*' | '`' | '<' | '>' | '[' | ']' | '\\' | '~' | '@' | '&' | '#' | '$' => true,
            // Within a word it is text, so a type's name stays as it is.
            '_' => !is_in_a_word(at.checked_sub(1)) || !is_in_a_word(Some(at + 1)),
            // These would start a list or a rule.
            '-' | '+' => at == 0 && letters.get(1).is_some_and(|next| next.is_whitespace() || *next == '-'),
            '.' | ')' => at > 0 && at == digits && is_space(at + 1),
            _ => false,
        };
        plain.extend(is_markup.then_some('\\'));
        plain.push(if letter.is_control() { ' ' } else { letter });
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::plain;

    #[test]
    fn markup_is_escaped_and_types_and_figures_are_not() {
        for (text, escaped) in [
            ("_old_ & <b>new</b>", r"\_old\_ \& \<b\>new\</b\>"),
            ("a__b", r"a\_\_b"),
            ("# [x](y) $1$", r"\# \[x\](y) \$1\$"),
            ("- 1. two\nlines", r"\- 1. two lines"),
            ("1. first", r"1\. first"),
        ] {
            assert_eq!(plain(text), escaped);
        }
        for text in ["TECH_BRONZE_WORKING.iCost", "-5 (-7 to -3)", "+12%", "87.6", "-"] {
            assert_eq!(plain(text), text);
        }
    }
}
