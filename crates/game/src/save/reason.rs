//! A reason as a save holds it.

use regent_rules::Stored;
use regent_world::Reason;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

#[derive(Serialize, Deserialize)]
pub struct SavedReason {
    text: String,
    terms: Vec<(String, i32)>,
}

impl Stored<Reason> for SavedReason {
    fn store(Reason { text, terms }: &Reason) -> Self {
        Self { text: text.to_string(), terms: terms.iter().map(|&(what, value)| (what.into(), value)).collect() }
    }

    fn restore(self) -> Reason {
        Reason {
            text: intern(self.text),
            terms: self.terms.into_iter().map(|(what, value)| (intern(what), value)).collect(),
        }
    }
}

/// Reasons are made of the program's own few phrases, so each is kept once for as long as it runs.
fn intern(phrase: String) -> &'static str {
    static PHRASES: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let mut phrases = PHRASES.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = phrases.get(phrase.as_str()).copied().unwrap_or_else(|| phrase.leak());
    phrases.insert(kept);
    kept
}
