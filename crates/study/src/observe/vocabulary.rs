//! The names of the rules that a table of games may have as headings.

use super::observer::Observer;
use regent_formats::logs::table::Vocabulary;
use regent_rules::source::DEFINES;
use regent_rules::{Fault, nearest};
use std::collections::BTreeMap;

/// Freeciv's costs. A server script need not set them, and its games can be read without one.
const FREECIV_COSTS: [&str; 3] = ["sciencebox", "shieldbox", "foodbox"];

pub struct RuleNames<'a> {
    pub observer: &'a Observer<'a>,
    /// By their keys.
    pub costs: &'a BTreeMap<String, i32>,
}

impl RuleNames<'_> {
    /// A define may go by its bare name.
    fn cost_keys(&self) -> impl Iterator<Item = &str> {
        self.costs.keys().flat_map(|key| [key, key.trim_start_matches("define.")])
    }

    /// A calibration would count the game at the files' cost, and not at the one that was typed under a misspelt key.
    pub fn check_spelling(&self, heading: &str) -> Result<(), Fault> {
        let is_like_a_key = heading.contains(['.', '_']) && heading.starts_with(char::is_uppercase);
        if !is_like_a_key || self.observer.experiment.job().goal().is_none() || self.is_key(heading) {
            return Ok(());
        }
        match nearest(heading, self.cost_keys()) {
            Some(key) => Err(Fault::new(format!("the column {heading} names no key of the rules"))
                .hint(format!("did you mean {key}? If not, head it note"))),
            None => Ok(()),
        }
    }
}

impl Vocabulary for RuleNames<'_> {
    fn is_key(&self, heading: &str) -> bool {
        let is_in_rules = self.observer.rules.is_some_and(|study| match heading.split_once('.') {
            Some((record, _)) => study.source.record(record).is_some() && study.source.get(heading).is_ok(),
            None => study.source.record(DEFINES).is_some_and(|defines| defines.child(heading).is_some()),
        });
        is_in_rules || self.cost_keys().chain(FREECIV_COSTS).any(|key| key.eq_ignore_ascii_case(heading))
    }

    fn is_era(&self, heading: &str) -> bool {
        self.observer.rules.is_some_and(|study| study.compiled.rules.eras.find(heading).is_ok())
    }
}
