//! A new level in the middle of the ladder. It starts as a copy of the level before it, with its own name and text.

use crate::civ5::{BONUS_AMOUNT, BONUS_LISTS};
use regent_rules::source::{Kind, Node};
use regent_rules::{Fault, Source, Titles};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Insertion {
    pub name: String,
    pub after: String,
    /// Whether its bonus tables are the mean of its neighbours'. A stored run without this key played copies.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    mean_bonus: bool,
}

impl Insertion {
    pub fn new(name: impl Into<String>, after: impl Into<String>) -> Self {
        Self { name: name.into(), after: after.into(), mean_bonus: true }
    }

    /// Puts the level among the records, and leaves the files alone.
    pub fn set(&self, source: &mut Source) -> Result<(), Fault> {
        let record = self.record(source)?;
        source.insert_after(&self.after, record);
        Ok(())
    }

    /// The new level before any edit. `source` does not hold it yet.
    pub(super) fn record(&self, source: &Source) -> Result<Node, Fault> {
        self.check_name(source)?;
        let model = self.model(source)?;
        let mut record = Node { name: self.name.as_str().into(), ..model.clone() };
        for (tag, text) in self.texts(source) {
            record.children.iter_mut().filter(|it| it.name == tag).for_each(|it| it.text = text.as_str().into());
        }
        if let Some(next) = self.next(source).filter(|_| self.mean_bonus) {
            for (list, _) in BONUS_LISTS {
                mean_table([model.child(list), next.child(list)]).into_iter().for_each(|table| record.put(table));
            }
        }
        Ok(record)
    }

    /// What the game's menu shows, by the field that holds it.
    pub(super) fn texts(&self, source: &Source) -> [(&'static str, String); 2] {
        let Titles(titles) = Titles::of(source);
        let shown = |level: &str| titles.get(level).cloned().unwrap_or_else(|| display_name(level));
        let easier = shown(&self.after);
        let help = match self.next(source) {
            Some(next) => format!("Harder than {easier}, and easier than {}.", shown(&next.name)),
            None => format!("Harder than {easier}."),
        };
        [("Description", display_name(&self.name)), ("Help", help)]
    }

    fn check_name(&self, source: &Source) -> Result<(), Fault> {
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
        Ok(())
    }

    pub(super) fn model<'s>(&self, source: &'s Source) -> Result<&'s Node, Fault> {
        source.record(&self.after).ok_or_else(|| Fault::new(format!("unknown level {}", self.after)))
    }

    fn next<'s>(&self, source: &'s Source) -> Option<&'s Node> {
        source.position(&self.after).and_then(|(kind, place)| source.table(kind).get(place + 1))
    }

    pub(super) fn is_in(&self, source: &Source) -> bool {
        source.position(&self.after).is_some_and(|(kind, place)| source.position(&self.name) == Some((kind, place + 1)))
    }
}

/// `Grand Duke` for `HANDICAP_GRAND_DUKE` or `Grand_Duke`.
fn display_name(level: &str) -> String {
    if level.contains(char::is_lowercase) {
        return level.replace('_', " ");
    }
    let words = level.split_once('_').map_or(level, |(_, rest)| rest).split('_');
    let capitalised = |word: &str| word.chars().take(1).chain(word.to_lowercase().chars().skip(1)).collect::<String>();
    words.map(capitalised).collect::<Vec<_>>().join(" ")
}

/// Each row's mean amount in two bonus tables. A row that one of them lacks pays 0 there.
fn mean_table(tables: [Option<&Node>; 2]) -> Option<Node> {
    let mut totals: Vec<(&Node, i64)> = Vec::new();
    let mut places = BTreeMap::new();
    for row in tables.iter().flatten().flat_map(|table| &table.children) {
        let keys = row.children.iter().filter(|field| field.name != BONUS_AMOUNT);
        let key: BTreeMap<&str, &str> = keys.map(|field| (field.name.as_str(), field.text.as_str())).collect();
        let place = *places.entry(key).or_insert(totals.len());
        if place == totals.len() {
            totals.push((row, 0));
        }
        totals[place].1 += row.child(BONUS_AMOUNT).and_then(|it| it.text.parse::<i32>().ok()).map_or(0, i64::from);
    }
    let mean_row = |(row, total): (&Node, i64)| {
        let mut row = row.clone();
        row.put(Node::scalar(BONUS_AMOUNT, (total / 2).to_string(), row.loc));
        row
    };
    let first = tables.into_iter().flatten().next()?;
    Some(Node::list(first.name.clone(), totals.into_iter().map(mean_row).collect(), first.loc))
}
