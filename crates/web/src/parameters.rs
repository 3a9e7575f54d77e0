//! Named values in a request.

use regent_app::problem::{Answer, Problem};
use std::collections::BTreeMap;

pub type Parameters = BTreeMap<String, String>;

pub fn check_parameters(given: &Parameters, allowed: &[&str]) -> Answer<()> {
    match given.keys().find(|name| !allowed.contains(&name.as_str())) {
        Some(name) => Err(Problem::bad(format!("unknown parameter \"{name}\""))),
        None => Ok(()),
    }
}
