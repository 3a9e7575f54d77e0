//! What is wrong with an input, and where.

use crate::check::Check;
use serde::Serialize;
use std::fmt;

/// A file, and a line in it where one applies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    pub file: String,
    pub line: Option<u32>,
}

impl Place {
    /// Without its folders.
    pub fn file_name(&self) -> &str {
        self.file.rsplit(['/', '\\']).next().unwrap_or_default()
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}", self.file),
            None => f.write_str(&self.file),
        }
    }
}

/// An error or a warning about the user's input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Fault {
    pub place: Option<Place>,
    pub cause: String,
    pub hint: Option<String>,
    /// The finding that lint makes of it, and the type or key that it is about.
    #[serde(skip)]
    pub topic: Option<(Check, Box<str>)>,
}

impl Fault {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { place: None, cause: cause.into(), hint: None, topic: None }
    }

    pub fn about(self, check: Check, subject: impl Into<Box<str>>) -> Self {
        Self { topic: Some((check, subject.into())), ..self }
    }

    pub fn at(self, place: Place) -> Self {
        Self { place: Some(place), ..self }
    }

    pub fn in_file(self, file: impl fmt::Display, line: Option<u32>) -> Self {
        self.at(Place { file: file.to_string(), line })
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    /// Hints at the valid name nearest to `given`, or lists the valid names if they are few and none is near.
    pub fn suggest<'a>(self, given: &str, valid: impl IntoIterator<Item = &'a str>) -> Self {
        const FEW: usize = 14;
        let valid: Vec<&str> = valid.into_iter().collect();
        match nearest(given, valid.iter().copied()) {
            Some(name) => self.hint(format!("did you mean {name}?")),
            None if (1..=FEW).contains(&valid.len()) => self.hint(format!("valid: {}", valid.join(", "))),
            None => self,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "{place}: ")?;
        }
        f.write_str(&self.cause)?;
        self.hint.iter().try_for_each(|hint| write!(f, " ({hint})"))
    }
}

impl std::error::Error for Fault {}

/// A type name without its prefix: `DEITY` for `HANDICAP_DEITY`.
pub(crate) fn short_name(name: &str) -> &str {
    name.split_once('_').map_or(name, |(_, rest)| rest)
}

/// The valid name most like `given`, in full or without its prefix, if any is close enough to be a slip.
pub fn nearest<'a>(given: &str, valid: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let given = given.to_uppercase();
    let likeness = |name: &str| {
        let name = name.to_uppercase();
        let between = strsim::normalized_damerau_levenshtein;
        // A shared prefix says nothing: every tech would be "near" every other.
        let same_prefix = given.split('_').next() == name.split('_').next();
        if same_prefix {
            between(short_name(&given), short_name(&name))
        } else {
            between(&given, &name).max(between(&given, short_name(&name)))
        }
    };
    valid
        .into_iter()
        .map(|name| (likeness(name), name))
        .filter(|(likeness, _)| *likeness >= 0.55)
        .reduce(|best, next| if next.0 > best.0 { next } else { best })
        .map(|(_, name)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_finds_its_name_and_nonsense_finds_none() {
        let levels = ["HANDICAP_NOBLE", "HANDICAP_DEITY"];
        assert_eq!(nearest("diety", levels), Some("HANDICAP_DEITY"));
        assert_eq!(nearest("HANDICAP_NOBEL", levels), Some("HANDICAP_NOBLE"));
        assert_eq!(nearest("HANDICAP_XYZZY", levels), None);
    }
}
