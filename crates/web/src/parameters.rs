//! Named values in a request.

use regent_app::problem::{Answer, Problem};
use std::collections::BTreeMap;
use std::str::FromStr;

pub type Parameters = BTreeMap<String, String>;

pub fn check_parameters(given: &Parameters, allowed: &[&str]) -> Answer<()> {
    match given.keys().find(|name| !allowed.contains(&name.as_str())) {
        Some(name) => Err(Problem::bad(format!("unknown parameter \"{name}\""))),
        None => Ok(()),
    }
}

pub fn number<T: FromStr>(given: &Parameters, name: &str) -> Answer<Option<T>> {
    let parse = |text: &String| text.parse().map_err(|_| Problem::bad(format!("{name} cannot be \"{text}\"")));
    given.get(name).map(parse).transpose()
}
