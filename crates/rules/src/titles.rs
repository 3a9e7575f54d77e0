//! The display names that a ruleset gives its types.
//!
//! Results and stored files hold types. Like a locale, the display names of one ruleset are in use on a thread, for
//! the code that words a result and the code that reads a typed name. No game reads them.

use crate::fault::short_name;
use crate::source::{Kind, Node, Source};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::collections::BTreeMap;

/// A longer text is no name.
const MOST_LETTERS: usize = 100;

thread_local!(static IN_USE: RefCell<Titles> = RefCell::default());

/// Display names by type.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Titles(pub BTreeMap<String, String>);

impl Titles {
    /// Where records of one table share a name, only one keeps it, so that a reader can tell them apart.
    pub fn of(source: &Source) -> Self {
        let mut owners: BTreeMap<(Kind, String), (&str, String)> = BTreeMap::new();
        for &kind in Kind::ALL {
            for record in source.table(kind).iter().chain(source.real_table(kind)) {
                let Some(title) = title_of(source, record) else { continue };
                let plain = simplified(&title);
                let is_namesake = simplified(short_name(&record.name)) == plain;
                if is_namesake || !owners.contains_key(&(kind, plain.clone())) {
                    owners.insert((kind, plain), (&record.name, title));
                }
            }
        }
        Self(owners.into_values().map(|(name, title)| (name.into(), title)).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Makes these the names that this thread shows and accepts.
    pub fn put_in_use(self) {
        IN_USE.set(self);
    }

    /// A type's display name among those in use.
    pub fn in_use(type_name: &str) -> Option<String> {
        IN_USE.with_borrow(|titles| titles.0.get(type_name).cloned())
    }
}

/// The fields that may name a record, the preferred one first. Each holds a text key, or the name itself.
pub fn title_fields(record: &Node) -> impl Iterator<Item = &str> {
    let fields = ["ShortDescription", "Description"].into_iter().filter_map(|field| record.child(field));
    fields.filter(|field| !field.is_blank()).map(|field| field.text.as_str())
}

fn title_of(source: &Source, record: &Node) -> Option<String> {
    let text = |key: &str| source.texts.get(key).map(String::as_str);
    let is_key = |field: &str| field.contains('_') && !field.contains(' ');
    let described = title_fields(record).find_map(|field| text(field).or((!is_key(field)).then_some(field)));
    let title = described.or_else(|| text(&record.name))?.split_whitespace().collect::<Vec<_>>().join(" ");
    (title.chars().count() <= MOST_LETTERS && !simplified(&title).is_empty()).then_some(title)
}

/// A name without its case, spaces and punctuation.
pub(crate) fn simplified(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
