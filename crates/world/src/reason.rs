//! Why something was decided.

use regent_rules::formula::Denial;

/// Why something was decided, with the numbers that decided it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Reason {
    pub text: &'static str,
    pub terms: Vec<(&'static str, i32)>,
}

impl Reason {
    pub fn new(text: &'static str) -> Self {
        Self { text, terms: Vec::new() }
    }

    pub fn with(mut self, what: &'static str, value: i32) -> Self {
        self.terms.push((what, value));
        self
    }
}

impl From<Denial> for Reason {
    fn from(denial: Denial) -> Self {
        Self { text: denial.grounds.reason(), terms: denial.terms.into_iter().flatten().collect() }
    }
}
