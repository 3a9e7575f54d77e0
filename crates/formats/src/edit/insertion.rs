//! A new level in the middle of the ladder. It starts as a copy of the level before it.

use regent_rules::source::{Kind, Node};
use regent_rules::{Fault, Source};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Insertion {
    pub name: String,
    pub after: String,
}

impl Insertion {
    /// Puts the copy among the records, and leaves the files alone.
    pub fn set(&self, source: &mut Source) -> Result<(), Fault> {
        let name = &self.name;
        if !name.starts_with(|first: char| first.is_ascii_alphabetic())
            || !name.split('_').all(|word| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphanumeric()))
            || name.len() > 60
            || name == "NONE"
            || name.ends_with("_DEFAULTS")
        {
            return Err(
                Fault::new(format!("\"{name}\" cannot name a level")).hint("use letters, digits and underscores")
            );
        }
        let is_taken = source.table(Kind::Level).iter().any(|level| level.name.eq_ignore_ascii_case(name));
        if is_taken || source.record(name).is_some() {
            return Err(Fault::new(format!("{name} names a record already")));
        }
        let copy = Node { name: name.as_str().into(), ..self.model(source)?.clone() };
        source.insert_after(&self.after, copy);
        Ok(())
    }

    pub(super) fn model<'s>(&self, source: &'s Source) -> Result<&'s Node, Fault> {
        source.record(&self.after).ok_or_else(|| Fault::new(format!("unknown level {}", self.after)))
    }

    pub(super) fn is_in(&self, source: &Source) -> bool {
        source.position(&self.after).is_some_and(|(kind, place)| source.position(&self.name) == Some((kind, place + 1)))
    }
}
