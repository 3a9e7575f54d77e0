//! The pages that a newcomer reads first have none of the engine's own words.

use super::pages;

const OURS: [&str; 7] = ["seat", "stand-in", "profile", "rung", "lever", "knob", "ladder"];

#[test]
fn the_readme_and_the_guides_are_in_a_modders_words() {
    let mut found = Vec::new();
    for page in pages().iter().filter(|page| page.is_for_newcomers() || page.name == "docs/trust.md") {
        // Flags and keys keep their names, and stand between backticks. Nobody reads a link's anchor.
        let plain = page.prose().flat_map(|text| text.split('`').step_by(2));
        let words = plain.flat_map(|text| text.split(|letter: char| !letter.is_alphabetic() && !"-#".contains(letter)));
        let ours = words.filter(|word| OURS.contains(&word.to_lowercase().trim_end_matches('s')));
        found.extend(ours.map(|word| format!("{}: {word}", page.name)));
    }
    assert!(found.is_empty(), "{found:#?}");
}
