//! The pages that a newcomer reads first have none of the engine's own words, and the others explain those that they use.

use super::{Page, pages};

const OURS: [&str; 7] = ["seat", "stand-in", "profile", "rung", "lever", "knob", "ladder"];

impl Page {
    fn words_of_ours(&self) -> Vec<String> {
        // Flags and keys keep their names, and stand between backticks. Nobody reads a link's target.
        let plain = self.prose().flat_map(|text| text.split('`').step_by(2)).flat_map(str::split_whitespace);
        let shown = plain.filter_map(|word| word.split("](").next());
        let words = shown.flat_map(|text| text.split(|letter: char| !letter.is_alphabetic() && letter != '-'));
        let singulars = words.map(|word| word.to_lowercase().trim_end_matches('s').to_owned());
        singulars.filter(|word| OURS.contains(&word.as_str())).collect()
    }
}

#[test]
fn the_readme_and_the_guides_are_in_a_modders_words() {
    for page in pages().iter().filter(|page| page.is_for_newcomers() || page.name == "docs/trust.md") {
        assert_eq!(page.words_of_ours(), [""; 0], "{}", page.name);
    }
}

#[test]
fn a_page_that_uses_a_word_of_ours_defines_it_in_bold() {
    let mut found = Vec::new();
    for page in pages().iter() {
        let undefined = page.words_of_ours().into_iter().filter(|word| !page.text.contains(&format!("**{word}**")));
        found.extend(undefined.map(|word| format!("{}: {word}", page.name)));
    }
    assert!(found.is_empty(), "{found:#?}");
}
