//! A job's settings, by the names of the command line's flags.

use crate::problem::{Answer, Problem};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// Each flag's values. A switch has none. Reading a flag takes it out, so that what is left is unknown.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "BTreeMap<String, Value>")]
pub struct Flags(pub(super) BTreeMap<String, Vec<String>>);

impl From<BTreeMap<String, Value>> for Flags {
    fn from(given: BTreeMap<String, Value>) -> Self {
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), |text| text.trim().into());
        let values = |value: Value| match value {
            Value::Null | Value::Bool(false) => None,
            Value::Bool(true) => Some(Vec::new()),
            Value::Array(items) => Some(items.iter().map(text).collect()),
            one => Some(vec![text(&one)]),
        };
        Self(given.into_iter().filter_map(|(name, value)| Some((name.replace('_', "-"), values(value)?))).collect())
    }
}

impl Flags {
    pub fn set(&mut self, name: &str, values: Vec<String>) {
        self.0.insert(name.into(), values);
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub(super) fn list(&mut self, name: &str) -> Vec<String> {
        self.0.remove(name).unwrap_or_default()
    }

    /// For a flag that takes `A,B` too.
    pub(super) fn names_in(&mut self, name: &str) -> Vec<String> {
        self.list(name).iter().flat_map(|list| list.split(',')).map(|item| item.trim().into()).collect()
    }

    pub(super) fn switch(&mut self, name: &str) -> Answer<bool> {
        match self.0.remove(name) {
            Some(values) if !values.is_empty() => Err(Problem::bad(format!("{name} is on or off, and takes no value"))),
            given => Ok(given.is_some()),
        }
    }

    pub(super) fn text(&mut self, name: &str) -> Answer<Option<String>> {
        let one = |values| <[String; 1]>::try_from(values).map_err(|_| Problem::bad(format!("{name} takes one value")));
        self.0.remove(name).map(|values| one(values).map(|[value]| value)).transpose()
    }

    pub(super) fn required(&mut self, name: &str) -> Answer<String> {
        self.text(name)?.ok_or_else(|| Problem::bad(format!("this job needs a {name}")))
    }

    pub(super) fn parsed<T>(&mut self, name: &str, parse: fn(&str) -> Result<T, &'static str>) -> Answer<Option<T>> {
        let parse = |text: String| parse(&text).map_err(|how| Problem::bad(format!("{name} cannot be {text}: {how}")));
        self.text(name)?.map(parse).transpose()
    }

    pub(super) fn count<T: FromStr + PartialOrd + Display>(
        &mut self,
        name: &str,
        range: RangeInclusive<T>,
    ) -> Answer<Option<T>> {
        self.text(name)?.map(|text| whole_number(name, &text, &range)).transpose()
    }

    pub(super) fn check_all_read(&self) -> Answer<()> {
        self.names().next().map_or(Ok(()), |name| Err(Problem::bad(format!("this job has no setting \"{name}\""))))
    }
}

pub(super) fn whole_number<T: FromStr + PartialOrd + Display>(
    name: &str,
    text: &str,
    range: &RangeInclusive<T>,
) -> Answer<T> {
    let unfit =
        || Problem::bad(format!("{name} must be a whole number from {} to {}, not {text}", range.start(), range.end()));
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(unfit)
}
