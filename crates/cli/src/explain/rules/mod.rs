//! The rules that can be explained. Each reads its inputs and calls the game's formula; none does arithmetic itself.

mod calendar;
mod city;
mod combat;
mod empire;
mod production;
mod research;

use super::input::Input;
use super::question::Question;
use regent_rules::Fault;
use serde::Serialize;
use serde_json::Value;

pub type Values = Vec<(&'static str, Value)>;

#[derive(Serialize)]
pub struct Rule {
    pub name: &'static str,
    pub about: &'static str,
    pub inputs: &'static [Input],
    #[serde(skip)]
    pub answer: fn(&Question) -> Result<Values, Fault>,
}

impl Rule {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        [research::RULES, production::RULES, city::RULES, empire::RULES, calendar::RULES, combat::RULES]
            .into_iter()
            .flatten()
    }

    pub fn find(given: &str) -> Result<&'static Self, Fault> {
        let wanted = given.replace('-', "_");
        Self::all().find(|rule| rule.name.eq_ignore_ascii_case(&wanted)).ok_or_else(|| {
            Fault::new(format!("unknown rule \"{given}\""))
                .hint("`regent explain` lists the rules")
                .suggest(given, Self::all().map(|rule| rule.name))
        })
    }
}

/// The answer of a rule that gives one number.
fn value(number: i32) -> Result<Values, Fault> {
    Ok(vec![("value", number.into())])
}

const POP: Input = Input::positive("pop", "the city's population");
const CITIES: Input = Input::count("cities", "the player's cities");
const TURN: Input = Input::count("turn", "the turn, counted from 0");
