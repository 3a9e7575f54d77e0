//! Names, however they were typed.

use unicode_normalization::UnicodeNormalization;

/// Letters and digits alone, in lower case.
pub fn simplified(name: &str) -> String {
    name.nfkc().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The one form of a name that was typed in several cases, or with its accents composed in several ways.
pub fn folded(name: &str) -> String {
    name.trim_end_matches('.').nfkc().flat_map(char::to_lowercase).collect()
}
